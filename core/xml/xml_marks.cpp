#include "xml_marks.h"

#include "text.h"

#include <algorithm>
#include <array>

namespace wallsnap {
namespace {

constexpr char kRunMark = '\xFD';

std::string withoutCommentEnds(std::string_view instruction) {
    std::string text(instruction);
    for (std::size_t at = text.find("-->"); at != std::string::npos; at = text.find("-->", at))
        text.insert(at + 2, 1, kInstructionMark);
    return text;
}

} // namespace

std::string Marks::addTo(std::string_view text) {
    std::string marked;
    while (!text.empty()) {
        const bool instruction = text.starts_with("<?");
        std::string_view closer = instruction ? "?>" : "";
        if (text.starts_with("<!--"))
            closer = "-->";
        else if (text.starts_with("<![CDATA["))
            closer = "]]>";
        const std::size_t closed = closer.empty() ? 1 : text.find(closer, 2);
        const std::string_view piece = text.substr(0, text.find('<', closed));
        const std::size_t solid = piece.find_last_not_of(" \t\n") + 1;
        if (instruction && closed != std::string_view::npos)
            (((marked += "<!--") += kInstructionMark) += withoutCommentEnds(piece.substr(0, closed + 2)))
                .append("-->")
                .append(piece.substr(closed + 2, solid - closed - 2));
        else
            append(piece.substr(0, solid), marked);
        if (solid < piece.size() && piece[solid - 1] == '>')
            marked += kSpaceMark;
        marked += piece.substr(solid);
        text.remove_prefix(piece.size());
    }
    return marked;
}

/// `piece` is a tag and the text after it. Two marks stand in for a long run of plain text. Between them are its
/// number, and its line breaks so that later lines keep theirs.
void Marks::append(std::string_view piece, std::string& marked) {
    constexpr std::size_t kShortest = 1024;
    const std::size_t tagEnd = piece.size() < kShortest ? std::string_view::npos : piece.find('>');
    const std::string_view run = tagEnd == std::string_view::npos ? "" : trimmed(piece.substr(tagEnd + 1));
    // Without these, it can end no attribute, tag or comment, wherever it lies.
    if (run.size() < kShortest || std::ranges::any_of(std::array{'"', '\'', '>'}, [run](char c) {
            return run.find(c) != std::string_view::npos;
        })) {
        marked += piece;
        return;
    }
    const auto start = static_cast<std::size_t>(run.data() - piece.data());
    ((marked += piece.substr(0, start)) += kRunMark) += std::to_string(runs_.size());
    (marked.append(static_cast<std::size_t>(countLines(run)), '\n') += kRunMark) += piece.substr(start + run.size());
    runs_.push_back(run);
}

std::string Marks::restored(std::string_view marked) const {
    std::string text;
    for (std::size_t at = 0; at < marked.size(); ++at) {
        if (marked[at] == kRunMark) {
            const std::size_t end = marked.find(kRunMark, at + 1);
            const std::string_view run = runs_.at(std::stoul(std::string(marked.substr(at + 1, end - at))));
            text.reserve(text.size() + run.size() + marked.size() - std::min(end, marked.size()));
            text += run;
            at = std::min(end, marked.size());
        } else if (marked[at] != kSpaceMark && marked[at] != kInstructionMark) {
            text += marked[at];
        }
    }
    return text;
}

} // namespace wallsnap

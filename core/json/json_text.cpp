#include "json_text.h"

#include "decoding.h"
#include "errors.h"
#include "level_limits.h"
#include "text.h"
#include "version_control.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

namespace wallsnap {

namespace {

using JsonForm = JsonValue::Form;

/// Takes apart text that is known to be valid.
class JsonScanner {
public:
    explicit JsonScanner(std::string_view text) : rest_(text) {}

    JsonValue value(int depth) {
        // Each group is an object in a list, and so is what lies in the innermost.
        if (depth > 2 * limits::kNesting + 16)
            throw ContentError(line_, "elements are nested more than " + std::to_string(limits::kNesting) + " deep");
        JsonValue read;
        read.line = line_;
        const std::size_t other = rest_[0] == '[' ? endOfNumbers() : 0;
        if (rest_[0] == '"') {
            read.text = take(endOfString());
        } else if (rest_[0] != '[' && rest_[0] != '{') {
            read.text = take(rest_.find_first_of(",]} \n\t"));
        } else if (rest_[other] == ']' && !trimmed(rest_.substr(1, other - 1)).empty()) {
            read.form = JsonForm::Numbers;
            read.text = take(other + 1).substr(1, other - 1);
        } else {
            read.form = take(1) == "{" ? JsonForm::Object : JsonForm::Array;
            readParts(read, depth);
        }
        return read;
    }

    std::string_view space() { return take(rest_.find_first_not_of(" \n\t")); }

private:
    std::string_view take(std::size_t count) {
        const std::string_view piece = rest_.substr(0, count);
        rest_.remove_prefix(piece.size());
        line_ += countLines(piece);
        return piece;
    }

    [[nodiscard]] std::size_t endOfNumbers() const {
        static constexpr auto kIsOfNumbers = [] {
            std::array<bool, 256> table{};
            for (const char c : std::string_view("0123456789, \n\t-+.eE"))
                table[static_cast<unsigned char>(c)] = true;
            return table;
        }();
        std::size_t at = 1;
        while (kIsOfNumbers[static_cast<unsigned char>(rest_[at])])
            ++at;
        return at;
    }

    [[nodiscard]] std::size_t endOfString() const {
        std::size_t at = 1;
        while (rest_[at] != '"')
            at += rest_[at] == '\\' ? 2U : 1U;
        return at + 1;
    }

    void readParts(JsonValue& parent, int depth) {
        for (parent.tail = space(); rest_[0] != ']' && rest_[0] != '}'; parent.tail = space()) {
            std::string lead = std::move(*parent.tail);
            if (rest_[0] == ',') {
                take(1);
                lead = space();
            }
            std::string key;
            std::string colon;
            if (parent.isObject()) {
                key = value(depth).plain();
                colon = space();
                colon += take(1);
                colon += space();
            }
            JsonValue& part = parent.add(std::move(key), value(depth + 1));
            part.lead = std::move(lead);
            part.colon = std::move(colon);
        }
        take(1);
    }

    std::string_view rest_;
    int line_ = 1;
};

/// The closing bracket, if a list of small whole numbers opens at `at`; else null. A zero must end the text.
const char* endOfGids(const char* at) {
    constexpr std::ptrdiff_t kMostDigits = 10;
    do {
        while (isSpace(*++at)) {
        }
        const char* const first = at;
        while (isDigit(*at))
            ++at;
        if (at == first || at - first > (*first == '0' ? 1 : kMostDigits))
            return nullptr;
        while (isSpace(*at))
            ++at;
    } while (*at == ',');
    return *at == ']' ? at : nullptr;
}

/// The library is slow over the cells of layers, so it first gets the text with a line break in their place. No
/// string may hold one, so if that is accepted, they were all lists.
bool isValidJson(const std::string& text) {
    std::string rest;
    std::size_t done = 0;
    for (std::size_t open = text.find('['); open != std::string::npos;
         open = text.find('[', std::max(done, open + 1))) {
        if (const char* const close = endOfGids(&text[open])) {
            rest.append(text, done, open + 1 - done) += '\n';
            done = static_cast<std::size_t>(close - text.data());
        }
    }
    return (done > 0 && nlohmann::json::accept(rest.append(text, done))) || nlohmann::json::accept(text);
}

[[noreturn]] void refuseJson(const std::string& text) {
    if (const std::optional<int> marker = lineOfMergeMarker(text))
        throw ContentError(*marker, std::string("the file ") + kHasMergeMarkers);
    std::size_t at = text.find('\0');
    try {
        const nlohmann::json nothing =
            nlohmann::json::parse(text, [](int, nlohmann::json::parse_event_t, nlohmann::json&) { return false; });
    } catch (const nlohmann::json::parse_error& error) {
        at = error.byte - 1;
    } catch (const nlohmann::json::exception&) {
        throw ContentError(0, "the JSON has a number that is too large");
    }
    const std::string_view before = std::string_view(text).substr(0, at);
    throw ContentError(countLines(before) + 1,
                       at >= text.size()
                           ? "the file ends before the JSON is complete"
                           : "the JSON is malformed at " +
                                 inQuotes(text.substr(at, std::min<std::size_t>(text.find('\n', at) - at, 20))));
}

/// The last line break and its indentation in some white space, which may have a colon in it; else `otherwise`.
std::string lineAfter(const std::string& space, const std::string& otherwise) {
    const std::size_t at = space.rfind('\n');
    return at != std::string::npos ? space.substr(at, space.find(':', at) - at) : otherwise;
}

/// `line` is empty in a file that is all on one line.
void printValue(const JsonValue& value, const std::string& line, std::string colon, const std::string& indent,
                const Sink& sink) {
    if (value.form == JsonForm::Scalar) {
        sink(value.text);
        return;
    }
    sink(value.isObject() ? "{" : "[");
    if (value.form == JsonForm::Numbers)
        value.produce ? value.produce(sink, line) : sink(value.text);
    std::string lead = line.empty() ? line : line + indent;
    for (const JsonValue& part : value.parts) {
        const bool isFirst = &part == &value.parts.front();
        const std::string own = part.lead.value_or(lead);
        if (!isFirst || own.find('\n') != std::string::npos)
            lead = own;
        sink(isFirst ? own : "," + own);
        std::string inner = lineAfter(own, line);
        if (value.isObject()) {
            sink(JsonValue::string(part.key).text + part.colon.value_or(colon));
            inner = lineAfter(part.colon.value_or(colon), inner);
            if (part.colon && part.colon->find('\n') == std::string::npos)
                colon = *part.colon;
        }
        printValue(part, inner, colon, indent, sink);
    }
    sink(value.tail.value_or(value.parts.empty() ? "" : line) + (value.isObject() ? "}" : "]"));
}

} // namespace

JsonValue JsonValue::string(std::string_view content) {
    return {Form::Scalar, nlohmann::json(content).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

JsonValue JsonValue::number(double value) {
    return {Form::Scalar, formatNumber(value)};
}

bool JsonValue::saysNothing() const {
    return form == Form::Scalar ? isNull() || text == "false" : form != Form::Numbers && parts.empty();
}

std::string JsonValue::plain() const {
    if (form != Form::Scalar)
        throw ContentError(line, inQuotes(key) + " is an object or a list, where one value belongs");
    if (!isString())
        return text;
    return text.find('\\') == std::string::npos ? text.substr(1, text.size() - 2)
                                                : nlohmann::json::parse(text).get<std::string>();
}

const JsonValue* JsonValue::find(std::string_view name) const {
    const auto found = std::ranges::find(parts.rbegin(), parts.rend(), name, &JsonValue::key);
    return isObject() && found != parts.rend() ? &*found : nullptr;
}

JsonValue* JsonValue::find(std::string_view name) {
    return const_cast<JsonValue*>(std::as_const(*this).find(name));
}

JsonValue& JsonValue::add(std::string name, JsonValue value) {
    value.key = std::move(name);
    return parts.emplace_back(std::move(value));
}

bool looksLikeJson(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of("\0\xEF\xBB\xBF\xFF\xFE \t\r\n"sv);
    return first != std::string_view::npos && (bytes[first] == '{' || bytes[first] == '[');
}

JsonFile readJsonText(std::string bytes) {
    if (isLfsPointer(bytes))
        throw ContentError(0, std::string("the file ") + kIsLfsPointer);
    std::string text = decodeXml(std::move(bytes), {});
    JsonFile file{{}, {.dialect = Dialect::Json}};
    file.style.crlf = unifyLineEnds(text);
    text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1); // padding, or DOS's end-of-file mark
    if (text.find('\0') != std::string::npos || !isValidJson(text))
        refuseJson(text);

    const std::size_t start = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    JsonScanner scanner(std::string_view(text).substr(start));
    const std::string lead = text.substr(0, start).append(scanner.space());
    file.root = scanner.value(0);
    file.root.lead = lead;
    file.style.epilog = scanner.space();
    if (!file.root.parts.empty())
        file.style.indent = lineAfter(file.root.parts.back().lead.value_or(""), "\n ").substr(1);
    return file;
}

void printJson(const JsonValue& root, const XmlStyle& style, const Sink& sink) {
    const bool isOneLine = root.parts.size() > 1 &&
                           std::ranges::none_of(root.parts,
                                                [](const JsonValue& part) {
                                                    return part.lead && part.lead->find('\n') != std::string::npos;
                                                }) &&
                           root.tail == "";
    sink(root.lead.value_or(""));
    printValue(root, isOneLine ? "" : "\n", ":", style.indent, sink);
}

std::string jsonToString(const JsonValue& root, const XmlStyle& style) {
    std::string text;
    printJson(root, style, [&text](std::string_view piece) { text += piece; });
    text += style.epilog;
    return style.crlf ? withCrlf(text) : text;
}

} // namespace wallsnap

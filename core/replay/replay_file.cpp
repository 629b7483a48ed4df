#include "replay.h"

#include "decoding.h"
#include "errors.h"
#include "level_limits.h"
#include "names.h"

namespace wallsnap {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::array<std::pair<std::string_view, bool sim::Input::*>, 5> kKeys{{{"up", &sim::Input::up},
                                                                                {"down", &sim::Input::down},
                                                                                {"left", &sim::Input::left},
                                                                                {"right", &sim::Input::right},
                                                                                {"action", &sim::Input::action}}};

class LineParser {
public:
    LineParser(Replay& replay, int line, std::string_view text) : replay_(replay), line_(line), text_(text) {}

    void parse(const Words& words) {
        if (words[0] == "wallsnap-replay") {
            if (words.size() != 2 || (words[1] != "1" && words[1] != "2"))
                refuse(R"(this Wallsnap reads only "wallsnap-replay 1" and "wallsnap-replay 2")");
            replay_.edition = words[1] == "1" ? Edition::One : Edition::Two;
        } else if (words[0] == "expect") {
            parseExpectation(words);
        } else if (words[0] == "stepper" || words[0] == "start") {
            parseSetting(words);
        } else {
            parseInput(words);
        }
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { throw ContentError(line_, cause); }

    [[nodiscard]] double pixelsIn(std::string_view word) const {
        const std::optional<double> value = parseNumber(word);
        if (!value || std::abs(*value) > limits::kPixelsPerSide)
            refuse(inQuotes(word) + " is not a position in pixels, such as 120 or 120.5");
        return *value;
    }

    void parseSetting(const Words& words) {
        if (replay_.inputs.ticks() > 0)
            refuse(inQuotes(words[0]) + " must come before the first tick");
        if (words[0] == "start" && words.size() == 3)
            replay_.start = Point{pixelsIn(words[1]), pixelsIn(words[2])};
        else if (words[0] == "stepper" && words.size() == 2 && fromName<sim::Stepper>(words[1]))
            replay_.stepper = fromName<sim::Stepper>(words[1]);
        else
            refuse(R"(write "stepper swept", "stepper classic" or "start X Y")");
    }

    void parseExpectation(const Words& words) {
        Expectation expectation{Expectation::Kind::Status, replay_.inputs.ticks(), line_};
        const std::string_view subject = words.size() > 1 ? words[1] : "";
        const std::int64_t count = parseWhole(words.back()).value_or(INT64_MAX);
        if (const auto status = fromName<sim::Status>(subject); status && words.size() == 2) {
            expectation.status = *status;
        } else if (const auto role = fromName<sim::Role>(subject); role && words.size() == 4) {
            expectation.kind = Expectation::Kind::Position;
            expectation.role = *role;
            expectation.centre = {pixelsIn(words[2]), pixelsIn(words[3])};
        } else if ((subject == "lives" || subject == "coins") && words.size() == 3 && std::abs(count) <= INT32_MAX) {
            expectation.kind = subject == "lives" ? Expectation::Kind::Lives : Expectation::Kind::Coins;
            expectation.count = static_cast<int>(count);
        } else if (subject == "map" && words.size() > 2) {
            expectation.kind = Expectation::Kind::Map;
            expectation.map = text_.substr(
                static_cast<std::size_t>(words[2].data() - words[0].data()) + lowerCase(text_).find("expect"),
                static_cast<std::size_t>(words.back().data() - words[2].data()) + words.back().size());
        } else {
            refuse(R"("expect" takes "won", "lost", "playing", "lives N", "coins N", "map NAME", )"
                   R"(or a character and its centre: "hero 120 88")");
        }
        replay_.expectations.push_back(expectation);
    }

    void parseInput(const Words& words) {
        const std::optional<std::int64_t> ticks = parseWhole(words[0]);
        if (!ticks || *ticks < 0)
            refuse(inQuotes(words[0]) + " is not a number of ticks. A line looks like \"12 right\" or \"expect won\"");
        if (*ticks > limits::kReplayTicks - replay_.inputs.ticks())
            refuse("the replay is longer than " + std::to_string(limits::kReplayTicks) + " ticks, the limit");
        if (words.size() == 1)
            refuse("the keys are missing; write \"none\" for no key");
        sim::Input input;
        for (std::size_t i = 1; i < words.size(); ++i) {
            if (words[i] == "pointer" && i + 1 < words.size()) {
                input.pointerX = toSubpixels(pixelsIn(words[++i]));
                continue;
            }
            for (const std::string_view word : split(words[i], "+")) {
                const auto* const key = std::ranges::find(kKeys, word == "jump" ? "action" : word,
                                                          [](const auto& each) { return each.first; });
                if (key != kKeys.end())
                    input.*key->second = true;
                else if (word != "none")
                    refuse(inQuotes(word) + " is not up, down, left, right, action, jump, none or pointer=X");
            }
        }
        replay_.inputs.add(input, static_cast<int>(*ticks));
    }

    Replay& replay_;
    int line_;
    std::string_view text_; ///< As it was written.
};

std::string formatInput(int ticks, const sim::Input& input) {
    std::string keys;
    for (const auto& [name, held] : kKeys)
        if (input.*held)
            (keys += keys.empty() ? "" : "+") += name;
    return std::to_string(ticks) + " " + (keys.empty() ? "none" : keys) +
           (input.pointerX ? " pointer=" + formatNumber(toPixels(*input.pointerX)) : "") + "\n";
}

std::string formatExpectation(const Expectation& expectation) {
    if (expectation.kind == Expectation::Kind::Status)
        return "expect " + nameOf(expectation.status) + "\n";
    if (expectation.kind == Expectation::Kind::Lives)
        return "expect lives " + std::to_string(expectation.count) + "\n";
    if (expectation.kind == Expectation::Kind::Coins)
        return "expect coins " + std::to_string(expectation.count) + "\n";
    if (expectation.kind == Expectation::Kind::Map)
        return "expect map " + expectation.map + "\n";
    return "expect " + nameOf(expectation.role) + " " + formatNumber(expectation.centre.x) + " " +
           formatNumber(expectation.centre.y) + "\n";
}

} // namespace

Replay parseReplay(std::string bytes, const std::string& name) try {
    bytes = narrowed(std::move(bytes));
    std::string_view rest = bytes;
    rest = rest.substr(0, rest.find_last_not_of('\x1A') + 1);
    Replay replay;
    for (int line = 1; !rest.empty(); ++line) {
        if (rest.starts_with(kByteOrderMark)) // Files that were joined have one in the middle too.
            rest.remove_prefix(kByteOrderMark.size());
        const std::string_view whole = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(whole.size());
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
        const std::string text = lowerCase(whole.substr(0, whole.find('#')));
        // The last two bytes are a no-break space, which comes along when lines are copied from a web page.
        if (const Words words = split(text, " \t=\xC2\xA0"); !words.empty())
            LineParser(replay, line, whole).parse(words);
    }
    return replay;
} catch (const ContentError& error) {
    throw FileError(name, error);
}

std::string formatReplay(const Replay& replay) {
    std::string text = replay.edition == Edition::One ? "wallsnap-replay 1\n" : "wallsnap-replay 2\n";
    if (replay.stepper)
        text += "stepper " + nameOf(*replay.stepper) + "\n";
    if (replay.start)
        text += "start " + formatNumber(replay.start->x) + " " + formatNumber(replay.start->y) + "\n";
    auto expectation = replay.expectations.begin();
    int tick = 0;
    for (const InputLog::Stretch& stretch : replay.inputs.stretches()) {
        while (tick < stretch.lastTick) {
            for (; expectation != replay.expectations.end() && expectation->afterTick <= tick; ++expectation)
                text += formatExpectation(*expectation);
            const int until = expectation != replay.expectations.end()
                                  ? std::min(expectation->afterTick, stretch.lastTick)
                                  : stretch.lastTick;
            text += formatInput(until - tick, stretch.input);
            tick = until;
        }
    }
    for (; expectation != replay.expectations.end(); ++expectation)
        text += formatExpectation(*expectation);
    return text;
}

} // namespace wallsnap

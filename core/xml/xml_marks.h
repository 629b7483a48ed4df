#pragma once

#include <string>
#include <string_view>
#include <vector>

// tinyxml2 drops text that is only white space, refuses processing instructions inside elements, and is slow over a
// layer's cells. Before it parses, all three are marked with bytes that UTF-8 never contains.
namespace wallsnap {

inline constexpr char kSpaceMark = '\xFF';
inline constexpr char kInstructionMark = '\xFE';

class Marks {
public:
    /// The text for tinyxml2 to parse.
    [[nodiscard]] std::string addTo(std::string_view text);
    /// Whether that text must stay for `restored`, since long runs of it were left out.
    [[nodiscard]] bool needsTheText() const { return !runs_.empty(); }
    /// A name or a value as it was before.
    [[nodiscard]] std::string restored(std::string_view marked) const;

private:
    void append(std::string_view piece, std::string& marked);

    std::vector<std::string_view> runs_;
};

} // namespace wallsnap

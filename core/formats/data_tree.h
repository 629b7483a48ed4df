#pragma once

#include "tmx_writer.h"

#include <nlohmann/json.hpp>

#include <deque>

// What the JSON and Lua exports share: a tree of plain data, and how it is written.
namespace wallsnap {

using Json = nlohmann::ordered_json;

enum class Syntax : std::uint8_t { Json, Lua };

/// Builds the cells of tile layers into a tree, and writes the tree.
class DataWriter {
public:
    DataWriter(const Level& level, const WriteOptions& options) : level_(level), options_(options) {}

    /// The cells as base64 text, or a token that `write` turns into their list. A real list would take 16 bytes a cell.
    [[nodiscard]] Json cells(const Layer& layer, const CellRect& area);
    [[nodiscard]] Encoding encodingOf(const Layer& layer) const {
        return options_.encoding.value_or(layer.data->encoding);
    }
    /// The areas that Tiled would write for an infinite layer: those of its chunk size that hold a tile.
    [[nodiscard]] std::vector<CellRect> chunksOf(const Layer& layer) const;
    void write(const Json& tree, Syntax syntax, const Sink& sink) const;

private:
    void writeValue(const Json& value, Syntax syntax, int depth, const Sink& sink) const;

    const Level& level_;
    const WriteOptions& options_;
    std::deque<std::pair<Cells, CellRect>> lists_;
};

/// The orientation, sizes and next ids, with which both formats begin a map.
[[nodiscard]] Json headOf(const Level& level);
/// A whole number stays one, so that it is not written as `16.0`.
[[nodiscard]] Json numberValue(double value);
/// An attribute as a number, or `fallback` if it is absent or is none.
[[nodiscard]] Json numberValue(const Node& element, std::string_view attribute, double fallback);
[[nodiscard]] bool flagValue(const Node& element, std::string_view attribute, bool fallback);
/// An int, float, bool or object property as its type. Anything else, and a value that is not of its type, is text.
[[nodiscard]] Json plainValue(const Property& property);
/// Alpha, red, green and blue. Nothing if the text is not a colour in hex.
[[nodiscard]] std::optional<std::array<int, 4>> colourParts(std::string_view text);

/// `object[name] = value`, for objects of any size. `places` is the caller's, and starts empty with the object.
void addMember(Json& object, const std::string& name, Json value, std::map<std::string, std::size_t>& places);

} // namespace wallsnap

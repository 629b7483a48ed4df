#include "data_tree.h"

#include "layer_edits.h"
#include "packing.h"
#include "text.h"

#include <charconv>
#include <set>

namespace wallsnap {
namespace {

std::string luaString(std::string_view text) {
    std::string out = "\"";
    for (const char c : text) {
        const int code = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\')
            (out += '\\') += c;
        else if (code < ' ' || code == 127) // Three digits, so that a digit after it is not taken in.
            out += "\\" + std::to_string(1000 + code).substr(1);
        else
            out += c;
    }
    return out + '"';
}

std::string luaKey(const std::string& key) {
    constexpr std::string_view kKeywords = " and break do else elseif end false for function goto if in local nil not "
                                           "or repeat return then true until while ";
    const bool plain = !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos &&
                       kKeywords.find(" " + key + " ") == std::string_view::npos;
    return plain ? key : "[" + luaString(key) + "]";
}

std::string scalarText(const Json& value, Syntax syntax) {
    if (syntax == Syntax::Lua && value.is_string())
        return luaString(value.get_ref<const std::string&>());
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Json DataWriter::cells(const Layer& layer, const CellRect& area) {
    report(options_.progress, 0);
    if (isBase64(encodingOf(layer)))
        return packCells(layer.cells, area, encodingOf(layer), WriteOptions::compressionLevel(level_));
    lists_.emplace_back(layer.cells, area);
    return Json::binary({}, lists_.size() - 1);
}

std::vector<CellRect> DataWriter::chunksOf(const Layer& layer) const {
    const CellRect size = chunkSizeOf(level_);
    std::set<std::pair<int, int>> places;
    forEachTile(layer.cells, [&](CellPos cell, Gid) {
        places.emplace(floorDiv(cell.row, size.rows), floorDiv(cell.col, size.cols));
    });
    std::vector<CellRect> chunks;
    chunks.reserve(places.size());
    for (const auto& [row, col] : places)
        chunks.push_back({col * size.cols, row * size.rows, size.cols, size.rows});
    return chunks;
}

void DataWriter::write(const Json& tree, Syntax syntax, const Sink& sink) const {
    constexpr std::size_t kBufferBytes = 1U << 18U;
    std::string buffer = syntax == Syntax::Lua ? "return " : "";
    writeValue(tree, syntax, 0, [&](std::string_view piece) {
        if ((buffer += piece).size() >= kBufferBytes)
            sink(std::exchange(buffer, {}));
    });
    sink(buffer + "\n");
}

void DataWriter::writeValue(const Json& value, Syntax syntax, int depth, const Sink& sink) const {
    if (!value.is_structured() && !value.is_binary()) {
        sink(scalarText(value, syntax));
        return;
    }
    const bool braces = syntax == Syntax::Lua || value.is_object();
    const std::string outer = "\n" + std::string(static_cast<std::size_t>(depth) * 2, ' ');
    const bool oneLine =
        value.is_array() && std::ranges::all_of(value, [](const Json& each) { return each.is_number(); });
    const std::string inner = oneLine ? "" : outer + "  ";
    sink(braces ? "{" : "[");
    std::string comma;
    if (value.is_binary()) {
        const auto& [cells, area] = lists_[value.get_binary().subtype()];
        std::vector<Gid> gids(static_cast<std::size_t>(area.cols));
        for (int row = area.row; row < area.bottom(); ++row) {
            report(options_.progress, 1.0 * (row - area.row) / area.rows);
            cells.readRow({area.col, row}, gids);
            std::string line = std::exchange(comma, ",") + inner;
            for (const Gid gid : gids)
                (line += std::to_string(gid)) += ',';
            sink(std::string_view(line).substr(0, line.size() - 1));
        }
    } else {
        for (const auto& entry : value.items()) {
            sink(std::exchange(comma, oneLine ? ", " : ",") + inner);
            if (value.is_object())
                sink(syntax == Syntax::Lua ? luaKey(entry.key()) + " = " : scalarText(entry.key(), syntax) + ": ");
            writeValue(entry.value(), syntax, depth + 1, sink);
        }
    }
    sink((oneLine || comma.empty() ? "" : outer) + (braces ? "}" : "]"));
}

Json numberValue(double value) {
    return std::trunc(value) == value && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json numberValue(const Node& element, std::string_view attribute, double fallback) {
    return numberValue(parseNumber(element.get(attribute)).value_or(fallback));
}

Json headOf(const Level& level) {
    const Node& xml = *level.xml;
    return {{"orientation", level.orientation},
            {"renderorder", xml.get("renderorder", "right-down")},
            {"width", numberValue(xml, "width", 0)},
            {"height", numberValue(xml, "height", 0)},
            {"tilewidth", level.tileSize.width},
            {"tileheight", level.tileSize.height},
            {"nextlayerid", numberValue(xml, "nextlayerid", 1)},
            {"nextobjectid", numberValue(xml, "nextobjectid", 1)}};
}

bool flagValue(const Node& element, std::string_view attribute, bool fallback) {
    return parseBool(element.get(attribute)).value_or(fallback);
}

Json plainValue(const Property& property) {
    const std::optional<double> number = parseNumber(property.value);
    if ((property.type == "int" || property.type == "float" || property.type == "object") &&
        (number || property.value.empty()))
        return numberValue(number.value_or(0));
    if (property.type == "bool")
        return parseBool(property.value).value_or(false);
    return property.value;
}

std::optional<std::array<int, 4>> colourParts(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const char* const last = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) || std::from_chars(text.data(), last, bits, 16).ptr != last)
        return std::nullopt;
    const auto part = [bits](unsigned shift) { return static_cast<int>((bits >> shift) & 255U); };
    return std::array{text.size() == 8 ? part(24) : 255, part(16), part(8), part(0)};
}

void addMember(Json& object, const std::string& name, Json value, std::map<std::string, std::size_t>& places) {
    // `operator[]` would look through all the members so far.
    auto& members = object.get_ref<Json::object_t&>();
    if (const auto [place, isNew] = places.try_emplace(name, members.size()); isNew)
        members.emplace_back(name, std::move(value));
    else
        (members.begin() + static_cast<std::ptrdiff_t>(place->second))->second = std::move(value);
}

} // namespace wallsnap

#include "readable_map.h"

#include "errors.h"

namespace wallsnap {

namespace {

class TooLarge : public std::exception {};

/// Spares the writing of half a gigabyte to find out.
std::int64_t fewestBytesOf(const Level& level, std::optional<Encoding> encoding) {
    const std::map<Encoding, std::int64_t> eachCell{{Encoding::Xml, 7}, {Encoding::Csv, 2}, {Encoding::Base64, 5}};
    std::int64_t bytes = 0;
    for (const PlacedLayer& placed : flatten(level.layers))
        if (const Shared<TileData>& data = placed.layer->data)
            if (const auto found = eachCell.find(encoding.value_or(data->encoding)); found != eachCell.end())
                for (const Shared<DataBlock>& block : data->blocks)
                    bytes += found->second * static_cast<std::int64_t>(block->area.count());
    return bytes;
}

} // namespace

std::string writeReadableMap(const Level& level, MapSyntax syntax, WriteOptions options, Compressing compressing,
                             const std::function<void(const Producer&)>& store, std::int64_t limitBytes) {
    const auto fits = [&] {
        if (fewestBytesOf(level, options.encoding) >= limitBytes)
            return false;
        try {
            store([&](const Sink& sink) {
                std::int64_t bytes = 0;
                (syntax == MapSyntax::Json ? writeTmj : writeTmx)(level, options, [&](std::string_view piece) {
                    if ((bytes += std::ssize(piece)) > limitBytes)
                        throw TooLarge();
                    sink(piece);
                });
            });
            return true;
        } catch (const TooLarge&) {
            return false;
        }
    };
    if (fits())
        return {};
    const std::string fault =
        "the file would be larger than " + std::to_string(limitBytes >> 20) + " MiB, and could not be opened again";
    if (compressing == Compressing::Forbidden)
        throw ContentError(0, fault + "; choose the encoding zlib, gzip or zstd");
    options.encoding = Encoding::Zlib;
    if (!fits())
        throw ContentError(0, "even compressed, " + fault + "; crop the map, or remove layers");
    return "The tiles were compressed with zlib. Otherwise " + fault + ".";
}

} // namespace wallsnap

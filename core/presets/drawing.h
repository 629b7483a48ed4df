#pragma once

#include "tileset.h"

namespace wallsnap {

/// How to make a PNG out of parts of other images, with their transparent colours applied.
struct Drawing {
    struct Piece {
        Image source;
        ImageRect part;
        int x = 0;
        int y = 0;
    };

    PixelSize size;
    std::vector<Piece> pieces;
};

/// Drawings, by the paths under which a level names them until they are written.
class Drawings {
public:
    /// Returns the `<image>` that names it. `stem` becomes the file's name, as far as a file can have it.
    [[nodiscard]] Node add(std::string_view stem, Drawing drawing);
    [[nodiscard]] const std::map<std::string, Drawing>& all() const { return all_; }
    /// Knows the drawings and the images of `tileset`.
    [[nodiscard]] ImageMeasure measureWith(const Tileset& tileset) const;

private:
    std::map<std::string, Drawing> all_;
    std::map<std::string, std::string> pathsByRecipe_;
};

/// The name of an image's file without its ending, or `fallback` for an embedded one.
[[nodiscard]] std::string stemOf(const Image& image, const std::string& fallback);
/// Text that is equal for two drawings whose pieces are cut and placed alike, with paths as seen from `folder`. The
/// images may have been repainted, and a whole one may have changed its size.
[[nodiscard]] std::string recipeOf(const Drawing& drawing, const std::string& folder);

} // namespace wallsnap

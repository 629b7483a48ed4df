#pragma once

#include "tileset_making.h"

#include <QImage>
#include <QWidget>

namespace wallsnap {

struct NamedCut {
    std::string name;
    SheetCut cut;
};

/// Asks how an image is divided into tiles, beside a preview. With `present`, about a tileset that is in use.
[[nodiscard]] std::optional<NamedCut> askHowToCut(QWidget* parent, const QImage& image, const NamedCut& start,
                                                  const Tileset* present = nullptr);

} // namespace wallsnap

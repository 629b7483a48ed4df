#pragma once

#include "current_map.h"

#include <QToolButton>

namespace wallsnap {

/// Shows what the brushes paint a surface with in this map, and offers the map's other materials.
class MaterialButton : public QToolButton {
public:
    explicit MaterialButton(CurrentMap& current);

private:
    void refresh();
    void fillMenu();
    [[nodiscard]] QIcon iconOf(const Material& material) const;
    [[nodiscard]] QIcon iconOf(const TileRef& tile) const;

    CurrentMap& current_;
    Deferred refreshing_;
};

} // namespace wallsnap

#pragma once

#include "interpretation.h"
#include "links.h"

#include <QColor>

namespace wallsnap {

/// The colours of a level's objects, and the references among them. It holds for as long as no object changes.
class ObjectLooks {
public:
    explicit ObjectLooks(const Interpretation& meaning);

    /// Its class's in the project, or that of what it means, or one that its type gets here, or else its layer's.
    [[nodiscard]] QRgb colourOf(const PlacedObject& placed) const;
    /// Its name, or else its type.
    [[nodiscard]] std::string labelOf(const Object& object) const;
    [[nodiscard]] const std::vector<Link>& links() const { return links_; }

private:
    /// Many games say by an object's name what others say by its type.
    [[nodiscard]] const std::string& sortOf(const Object& object) const;

    Level level_;
    std::unordered_map<Key, QRgb> meant_;
    std::map<std::string, QRgb> colours_;
    std::vector<Link> links_;
};

} // namespace wallsnap

#include "object_looks.h"

#include "art.h"
#include "thing_painter.h"

#include <QByteArrayView>
#include <set>

namespace wallsnap {

ObjectLooks::ObjectLooks(const Interpretation& meaning) : level_(meaning.level()), links_(linksOf(level_)) {
    // None is the red of walls.
    constexpr std::array<QRgb, 12> kColours{0xff5ad1ff, 0xff8ee06a, 0xffffc247, 0xffd58cff, 0xff3fe0c0, 0xffff8fc7,
                                            0xffff9a52, 0xff8fa6ff, 0xffe9f05e, 0xff3fbf7f, 0xffd9b38c, 0xffb8f0ff};
    for (const std::vector<WallObject>* list :
         {&meaning.meanings().walls, &meaning.meanings().otherSurfaces, &meaning.meanings().movers})
        for (const WallObject& each : *list)
            meant_[each.object->key] = kindOf(each.surface)->argb;
    const Cast& cast = meaning.cast();
    for (std::size_t i = 0; i < cast.keys.size(); ++i)
        meant_[cast.keys[i]] = cast.kinds[i]->argb;
    for (const Thing& thing : cast.things)
        meant_[thing.key] = wallsnap::colourOf(thing);
    for (const PlacedObject& placed : allObjects(level_))
        if (const std::string& sort = sortOf(*placed.object); !sort.empty() && !meant_.contains(placed.object->key))
            colours_.try_emplace(sort);
    // A type has the same colour in every map, unless another has taken it.
    std::set<std::size_t> taken;
    for (auto& [sort, colour] : colours_) {
        if (taken.size() == kColours.size())
            taken.clear();
        std::size_t index = qChecksum(sort) % kColours.size();
        while (!taken.insert(index).second)
            index = (index + 1) % kColours.size();
        colour = kColours[index];
    }
}

const std::string& ObjectLooks::sortOf(const Object& object) const {
    const std::string& type = classOf(level_, object);
    return type.empty() ? object.name : type;
}

QRgb ObjectLooks::colourOf(const PlacedObject& placed) const {
    const Object& object = *placed.object;
    if (const CustomType* type = customTypeOf(level_, object); type != nullptr && colourFrom(type->colour).isValid())
        return colourFrom(type->colour).rgb();
    if (const auto found = meant_.find(object.key); found != meant_.end())
        return found->second;
    if (const auto found = colours_.find(sortOf(object)); found != colours_.end())
        return found->second;
    const QColor own = colourFrom(placed.layer->outlineColour);
    return own.isValid() ? own.rgb() : 0xffdfe4ee;
}

std::string ObjectLooks::labelOf(const Object& object) const {
    return object.name.empty() ? classOf(level_, object) : object.name;
}

} // namespace wallsnap

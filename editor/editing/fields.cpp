#include "fields.h"

#include "caption.h"
#include "caption_painter.h"
#include "captions.h"
#include "field_list.h"
#include "names.h"
#include "object_edits.h"
#include "outline.h"
#include "picking.h"
#include "shape_commands.h"
#include "text.h"
#include "wall_objects.h"
#include <QColor>

namespace wallsnap {
namespace {

QStringList classesFor(const Level& level, const std::string& use) {
    QStringList names;
    if (level.project)
        for (const auto& entry : level.project->types)
            if (entry.second.uses.contains(use))
                names.append(qs(entry.second.name));
    return names;
}

/// Position and size, by the same rectangle as the handles. With several selected, each gets the value.
void addGeometry(FieldList& list, const Workbench& bench, const Grip& grip) {
    const auto add = [&](const QString& id, const QString& label, double Rect::*part, bool isSize) {
        Field& field =
            list.add({id, label, grip.rect.*part,
                      [keys = bench.selectedObjects(), cast = bench.document().cast(), part,
                       isSize](Level& level, const QVariant& now) {
                          for (const Key key : keys) {
                              const std::optional<PlacedObject> placed = findObject(level, key);
                              if (!placed)
                                  continue;
                              const Grip own = gripOf(level, cast, *placed);
                              Rect rect = own.rect;
                              rect.*part = now.toDouble();
                              if (own.isCharacter && isSize) // About the centre, as near as whole pixels allow.
                                  rect = rect.moved({std::trunc((own.rect.width - rect.width) / 2),
                                                     std::trunc((own.rect.height - rect.height) / 2)});
                              if (own.isCharacter)
                                  setBox(level, key, rect);
                              else if (isSize)
                                  setFrame(level, key, rect.moved(Point{} - placed->offset));
                              else
                                  moveObjects(level, {key}, rect.topLeft() - own.rect.topLeft());
                          }
                      }});
        if (isSize)
            field.low = 1;
        if (isSize && grip.isCharacter)
            field.decimals = 0;
    };
    if (grip.isSizeable()) {
        add("width", QObject::tr("Size"), &Rect::width, true);
        add("height", {}, &Rect::height, true);
    }
    add("x", grip.isSizeable() ? QObject::tr("Top left") : QObject::tr("Position"), &Rect::x, false);
    add("y", {}, &Rect::y, false);
}

void addBoxInSprite(FieldList& list, const Workbench& bench, const PlacedObject& placed, const Grip& grip) {
    const Rect own = boxInSprite(bench.level(), placed, grip.rect);
    for (const auto& [name, label, value] :
         {std::tuple{kBoxProperties[0], QObject::tr("In sprite"), own.x}, {kBoxProperties[1], QString(), own.y}}) {
        const auto set = [key = placed.object->key, box = grip.rect, property = name](Level& level,
                                                                                      const QVariant& now) {
            setBoxInSprite(level, key, box);
            addProperty(level, {.objects = {key}}, {property, "float", formatNumber(now.toDouble())});
        };
        list.add({qs(name), label, value, set, {}, -limits::kCharacterPx, limits::kCharacterPx}).tip =
            QObject::tr("The top-left corner of the box, from that of its sprite");
    }
}

void growCaptions(Level& level, const std::vector<Key>& keys) {
    for (const Key key : keys)
        if (const std::optional<PlacedObject> placed = findObject(level, key))
            if (const std::optional<Caption> caption = captionOf(*placed->object))
                setFrame(level, key, grownToHold(*caption, frameOf(level, *placed->object)));
}

void addCaptionFields(FieldList& list, const std::vector<Key>& keys, const Caption& caption) {
    constexpr double kLargestLettersPx = 4096;
    const auto add = [&](const char* attribute, const QString& label, const QVariant& value) -> Field& {
        return list.add({attribute, label, value, [keys, attribute](Level& level, const QVariant& now) {
                             QString text =
                                 now.typeId() == QMetaType::Bool ? QString::number(now.toInt()) : now.toString();
                             if (const auto colour = now.value<QColor>(); now.typeId() == QMetaType::QColor)
                                 text = colour.name(colour.alpha() < 255 ? QColor::HexArgb : QColor::HexRgb);
                             setCaptionStyle(level, keys, attribute, storable(text));
                             growCaptions(level, keys);
                         }});
    };
    list.add({"text", QObject::tr("Text"), qs(caption.text),
              [keys](Level& level, const QVariant& now) {
                  setCaptionText(level, keys, storable(now.toString()));
                  growCaptions(level, keys);
              }})
        .hasLines = true;
    Field& size = add("pixelsize", QObject::tr("Letters"), caption.sizePx);
    size.low = 1;
    size.high = kLargestLettersPx;
    size.decimals = 0;
    const QColor colour = QColor::fromString(qs(caption.colour));
    add("color", {}, colour.isValid() ? colour : QColor(Qt::black));
    const std::size_t first = list.fields.size();
    add("fontfamily", QObject::tr("Font"), qs(caption.fontFamily));
    add("halign", QObject::tr("Align"), qs(caption.across)).choices = {"left", "center", "right", "justify"};
    add("valign", {}, qs(caption.down)).choices = {"top", "center", "bottom"};
    add("bold", QObject::tr("Bold"), caption.bold);
    add("italic", QObject::tr("Italic"), caption.italic);
    add("wrap", QObject::tr("Wrap"), caption.wraps);
    for (Field& field : std::span(list.fields).subspan(first))
        field.fold = QObject::tr("Text style");
}

/// The kinds of key that the map has, and some that have a colour of their own.
QStringList keyKindsFor(const Cast& cast) {
    QStringList names{"red", "green", "blue", "silver"};
    for (const Thing& thing : cast.things)
        if (!thing.keyKind.empty())
            names.append(qs(thing.keyKind));
    names.removeDuplicates();
    return names;
}

void addThingFields(FieldList& list, const Workbench& bench, const PlacedObject& first, const Thing& thing) {
    const Cast& cast = bench.document().cast();
    const std::set<Key> selected(bench.selectedObjects().begin(), bench.selectedObjects().end());
    // A key and its gate can be given their kind together.
    const auto isAlike = [&](const Thing& other) {
        return selected.contains(other.key) && !other.kind->settings().empty() && !thing.kind->settings().empty() &&
               other.kind->settings()[0].name == thing.kind->settings()[0].name;
    };
    if (std::ranges::count_if(cast.things, isAlike) != std::ssize(selected))
        return;
    const bool isMixed = std::ranges::any_of(
        cast.things, [&](const Thing& other) { return selected.contains(other.key) && other.kind != thing.kind; });
    if (thing.role == sim::ThingRole::Warp && selected.size() == 1)
        list.command("pickDestination", QObject::tr("Leads to"), QObject::tr("Pick…"));
    list.settings(valuesOf(bench.level(), first, isMixed ? kindNamed("key") : *thing.kind));
    if (const auto field = std::ranges::find(list.fields, "key", &Field::id); field != list.fields.end())
        field->suggestions = keyKindsFor(cast);
}

/// The direction of a ledge, and the speed along a path.
void addMotionFields(FieldList& list, const Workbench& bench, const PlacedObject& first) {
    const Meanings& meanings = bench.meaning().meanings();
    for (const std::vector<WallObject>* surfaces : {&meanings.otherSurfaces, &meanings.movers})
        for (const WallObject& each : *surfaces)
            if (each.object->key == first.object->key && each.direction)
                list.setting(ledgeDirection(), nameOf(*each.direction));
    if (const sim::Rail* rail = bench.document().cast().railOf(first.object->key);
        rail != nullptr && std::ranges::count(list.fields, "speed", &Field::id) == 0)
        list.setting(pathSettings().front(), toPixels(rail->speed()));
}

void addObjectFields(FieldList& list, const Workbench& bench) {
    const std::optional<PlacedObject> first = findObject(bench.level(), bench.selectedObjects().front());
    if (!first)
        return;
    const Object& object = *first->object;
    const Cast& cast = bench.document().cast();
    const Grip grip = gripOf(bench.level(), cast, *first);
    if (const std::optional<Caption> caption = captionOf(object))
        addCaptionFields(list, bench.selectedObjects(), *caption);
    addGeometry(list, bench, grip);
    if (grip.liesInSprite && bench.selectedObjects().size() == 1)
        addBoxInSprite(list, bench, *first, grip);
    const std::optional<std::size_t> index = cast.indexOf(object.key);
    const auto playsAlike = [&](Key key) {
        const std::optional<std::size_t> other = cast.indexOf(key);
        return other && cast.kinds[*other] == cast.kinds[*index];
    };
    const bool areAlike = index && std::ranges::all_of(bench.selectedObjects(), playsAlike);
    if (areAlike && cast.isPlatformer() && cast.scene.characters[*index].role == sim::Role::Hero)
        addFeelFields(list, bench, feelValuesOf(bench.level(), *first));
    else if (areAlike)
        list.settings(valuesOf(bench.level(), *first, *cast.kinds[*index]));
    else if (const Thing* thing = cast.thing(object.key))
        addThingFields(list, bench, *first, *thing);
    else if (!index)
        list.trait("rotation", Trait::Rotation, QObject::tr("Rotation"), object.rotationDegrees);
    addMotionFields(list, bench, *first);
    if (whyNeverAWall(bench.level(), bench.meaning().meanings(), *first).empty() && cast.thing(object.key) == nullptr)
        list.add({"wall", QObject::tr("Wall"), selectionIsWalls(bench),
                  [keys = bench.selectedObjects(), rules = bench.meaning().rules()](Level& level, const QVariant& now) {
                      setWalls(level, keys, now.toBool(), *rules);
                  }});
    list.trait("name", Trait::Name, QObject::tr("Name"), qs(object.name));
    list.trait("type", Trait::Type, QObject::tr("Type"), qs(object.type)).suggestions =
        classesFor(bench.level(), "object");
    list.trait("visible", Trait::Visible, QObject::tr("Visible"), object.visible);
}

} // namespace

std::vector<Field> fieldsOf(const Workbench& bench, const Subject& subject) {
    FieldList list(subject, bench.document().cast().movement);
    const Owners& owners = subject.owners;
    if (!owners.objects.empty()) {
        addObjectFields(list, bench);
    } else if (!owners.layers.empty()) {
        const Layer& layer = *bench.level().layer(owners.layers.front());
        list.trait("name", Trait::Name, QObject::tr("Name"), qs(layer.name));
        list.trait("offsetx", Trait::OffsetX, QObject::tr("Offset"), layer.offset.x);
        list.trait("offsety", Trait::OffsetY, {}, layer.offset.y);
        list.trait("parallaxx", Trait::ParallaxX, QObject::tr("Parallax"), layer.parallax.x);
        list.trait("parallaxy", Trait::ParallaxY, {}, layer.parallax.y);
    } else if (!owners.tiles.empty()) {
        const auto& [tileset, ids] = *owners.tiles.begin();
        const Tile* tile = bench.level().tileset(tileset)->tileset->tile(ids.front());
        list.trait("type", Trait::Type, QObject::tr("Type"), tile != nullptr ? qs(tile->type) : QString()).suggestions =
            classesFor(bench.level(), "tile");
        list.trait("probability", Trait::Probability, QObject::tr("Probability"),
                   tile != nullptr ? tile->probability : 1.0)
            .low = 0;
    } else if (owners.map) {
        list.settings(valuesOf(bench.level()));
        if (bench.meaning().edition() == Edition::One)
            std::erase_if(list.fields, [](const Field& each) { return each.id == "wallsnap.movement"; });
    }
    return std::move(list.fields);
}

} // namespace wallsnap

#include "fields.h"

#include "level_limits.h"
#include "names.h"
#include "object_edits.h"
#include "outline.h"
#include "picking.h"

namespace wallsnap {
namespace {

class FieldList {
public:
    explicit FieldList(const Subject& subject) : subject_(subject) {}

    Field& add(Field field) { return fields.emplace_back(std::move(field)); }

    /// An attribute, which is left out where it has its standard value.
    Field& attribute(const char* name, const QString& label, const QVariant& value, const std::string& standard) {
        return add({name, label, value, [edit = subject_.edit, name, standard](Level& level, const QVariant& now) {
                        const std::string text =
                            now.typeId() == QMetaType::Bool ? (now.toBool() ? "1" : "0") : textOf(now);
                        // An object's standard is its template's, which only an attribute of its own overrides.
                        edit(level, [&](Node& xml) {
                            xml.setUnless(name, text, xml.has("template") ? xml.get(name) + "?" : standard);
                        });
                    }});
    }

    /// One of Wallsnap's own properties.
    Field& property(const std::string& name, const QString& label, const QVariant& value, const std::string& type) {
        return add({qs(name), label, value, [edit = subject_.edit, name, type](Level& level, const QVariant& now) {
                        edit(level, [&](Node& xml) { setProperty(xml, {name, type, textOf(now)}); });
                        claimFormat(level);
                    }});
    }

    Field& pixels(const std::string& name, const QString& label, sim::Subpixels value, double low) {
        Field& field = property(name, label, toPixels(value), "float");
        field.low = low;
        field.high = limits::kCharacterPx;
        return field;
    }

    template <typename Enum>
    void choice(const std::string& name, const QString& label, Enum value) {
        property(name, label, qs(nameOf(value)), "string").choices =
            QStringList(Names<Enum>::kAll.begin(), Names<Enum>::kAll.end());
    }

    std::vector<Field> fields;

private:
    static std::string textOf(const QVariant& value) {
        return value.typeId() == QMetaType::Double ? formatNumber(value.toDouble()) : storable(value.toString());
    }

    const Subject& subject_;
};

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

void addCharacter(FieldList& list, const sim::Character& character, const Object& object) {
    const sim::Role role = character.role;
    if (role == sim::Role::Goal)
        return;
    list.pixels("speed", QObject::tr("Speed"), character.gait.speed, 0).tip =
        QObject::tr("Pixels for each tick, 60 ticks a second");
    if (role == sim::Role::Hero) {
        list.choice("diagonal", QObject::tr("Diagonal"), character.gait.diagonal);
        list.pixels("cornerAssist", QObject::tr("Corner assist"), character.gait.cornerAssist, 0).tip =
            QObject::tr("Slides the hero round a corner that it misses by at most this many pixels");
    } else if (role == sim::Role::Patrol) {
        list.choice("direction", QObject::tr("Direction"), character.direction);
    } else if (role == sim::Role::Ball) {
        const Property* angle = findProperty(object.properties, "angle");
        list.property("angle", QObject::tr("Angle"), parseNumber(angle != nullptr ? angle->value : "").value_or(-45),
                      "float")
            .tip = QObject::tr("Degrees: 0 is right, -90 is up");
    }
    if (role == sim::Role::Patrol || role == sim::Role::Ball)
        list.property("harmful", QObject::tr("Harmful"), character.harmful, "bool");
    if (role != sim::Role::Hero && role != sim::Role::Patrol)
        return;
    for (const sim::Direction facing : kDirections) {
        const sim::Size size = character.gait.sizeFacing(facing);
        list.pixels(nameOf(facing) + "Width", QObject::tr("Facing %1").arg(qs(nameOf(facing))), size.width, 1)
            .decimals = 0;
        list.pixels(nameOf(facing) + "Height", {}, size.height, 1).decimals = 0;
    }
}

void addObjectFields(FieldList& list, const Workbench& bench, const Subject& subject) {
    const std::optional<PlacedObject> first = findObject(bench.level(), bench.selectedObjects().front());
    if (!first)
        return;
    const Object& object = *first->object;
    const Cast& cast = bench.document().cast();
    addGeometry(list, bench, gripOf(bench.level(), cast, *first));
    const std::optional<std::size_t> index = cast.indexOf(object.key);
    const auto playsAlike = [&](Key key) {
        const std::optional<std::size_t> other = cast.indexOf(key);
        return other && cast.scene.characters[*other].role == cast.scene.characters[*index].role;
    };
    if (index && std::ranges::all_of(bench.selectedObjects(), playsAlike))
        addCharacter(list, cast.scene.characters[*index], object);
    else if (!index)
        list.attribute("rotation", QObject::tr("Rotation"), object.rotationDegrees, "0");
    list.attribute("name", QObject::tr("Name"), qs(object.name), "");
    list.add({"type", QObject::tr("Type"), qs(object.type), [edit = subject.edit](Level& level, const QVariant& now) {
                  edit(level, [&](Node& xml) {
                      xml.remove("class");
                      xml.setUnless("type", storable(now.toString()), "");
                  });
              }});
    list.attribute("visible", QObject::tr("Visible"), object.visible, "1");
}

} // namespace

std::vector<Field> fieldsOf(const Workbench& bench, SubjectKind kind, const Subject& subject) {
    FieldList list(subject);
    if (subject.elements.empty())
        return {};
    const Node& first = subject.elements.front();
    const auto number = [&first](const char* name, double standard) {
        return parseNumber(first.get(name)).value_or(standard);
    };
    if (kind == SubjectKind::Objects) {
        addObjectFields(list, bench, subject);
    } else if (kind == SubjectKind::Layers) {
        list.attribute("name", QObject::tr("Name"), qs(first.get("name")), "");
        list.attribute("offsetx", QObject::tr("Offset"), number("offsetx", 0), "0");
        list.attribute("offsety", {}, number("offsety", 0), "0");
        list.attribute("parallaxx", QObject::tr("Parallax"), number("parallaxx", 1), "1");
        list.attribute("parallaxy", {}, number("parallaxy", 1), "1");
    } else if (kind == SubjectKind::Tiles) {
        list.attribute(first.has("class") ? "class" : "type", QObject::tr("Type"), qs(typeOf(first)), "");
        list.attribute("probability", QObject::tr("Probability"), number("probability", 1), "1").low = 0;
    } else {
        const sim::Scene& scene = bench.document().cast().scene;
        list.choice("wallsnap.stepper", QObject::tr("Stepper"), scene.stepper);
        Field& lives = list.property("lives", QObject::tr("Spare lives"), static_cast<double>(scene.lives), "int");
        lives.low = 0;
        lives.high = 999'999;
        lives.decimals = 0;
    }
    return std::move(list.fields);
}

} // namespace wallsnap

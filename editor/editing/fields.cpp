#include "fields.h"

#include "object_edits.h"
#include "outline.h"
#include "picking.h"

namespace wallsnap {
namespace {

QVariant variantOf(const std::string& text) {
    return qs(text);
}

QVariant variantOf(std::convertible_to<double> auto value) {
    return value;
}

Value valueOf(const QVariant& variant) {
    if (variant.typeId() == QMetaType::Bool)
        return variant.toBool();
    return variant.typeId() == QMetaType::Double ? Value(variant.toDouble()) : storable(variant.toString());
}

void describeUnit(const Setting& setting, Field& field) {
    field.tip = qs(setting.tip);
    switch (setting.unit) {
    case Unit::PixelsPerTick: field.tip = QObject::tr("Pixels for each tick, 60 ticks a second"); break;
    case Unit::Degrees: field.tip = QObject::tr("Degrees: 0 is right, -90 is up"); break;
    case Unit::Count:
    case Unit::Width:
    case Unit::Height: field.decimals = 0; break;
    case Unit::Pixels:
    case Unit::None: break;
    }
}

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

    void settings(const Values& values) {
        for (const Setting& setting : values.settings()) {
            const QVariant value = std::visit([](const auto& own) { return variantOf(own); }, values[setting.name]);
            Field& field =
                add({qs(setting.name), qs(setting.label), value,
                     [edit = subject_.edit, &setting](Level& level, const QVariant& now) {
                         edit(level, [&](Node& xml) { setProperty(xml, setting.propertyFor(valueOf(now))); });
                         claimFormat(level);
                     }});
            for (const std::string& choice : setting.choices)
                field.choices.append(qs(choice));
            field.low = setting.low;
            field.high = setting.high;
            describeUnit(setting, field);
        }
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
        return other && cast.kinds[*other] == cast.kinds[*index];
    };
    if (index && std::ranges::all_of(bench.selectedObjects(), playsAlike))
        list.settings(valuesOf(bench.level(), *first, *cast.kinds[*index]));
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
        list.settings(valuesOf(bench.level()));
    }
    return std::move(list.fields);
}

} // namespace wallsnap

#include "field_list.h"

#include "text.h"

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
    case Unit::PixelsPerTick:
        field.tip = (field.tip + '\n' + QObject::tr("Pixels for each tick, 60 ticks a second")).trimmed();
        break;
    case Unit::PixelsPerTickSquared:
        field.tip = (field.tip + '\n' + QObject::tr("Pixels for each tick, gained in each tick")).trimmed();
        field.step = 0.05;
        break;
    case Unit::Degrees: field.tip = QObject::tr("Degrees: 0 is right, -90 is up"); break;
    case Unit::Width:
    case Unit::Height: field.fold = QObject::tr("Size by facing"); [[fallthrough]];
    case Unit::Count: field.decimals = 0; break;
    case Unit::Pixels:
    case Unit::Slope:

    case Unit::None: break;
    }
}

} // namespace

Field& FieldList::trait(const QString& id, Trait trait, const QString& label, const QVariant& value) {
    return add({id, label, value, [owners = subject_.owners, trait](Level& level, const QVariant& now) {
                    setTrait(level, owners, trait, valueOf(now));
                }});
}

void FieldList::setting(const Setting& setting, const Value& value) {
    Field& field =
        add({qs(setting.name), qs(setting.label), std::visit([](const auto& own) { return variantOf(own); }, value),
             [owners = subject_.owners, &setting](Level& level, const QVariant& now) {
                 setSetting(level, owners, setting, valueOf(now));
             }});
    for (const std::string& choice : setting.choices)
        field.choices.append(qs(choice));
    field.low = setting.low;
    field.high = setting.high;
    describeUnit(setting, field);
}

void FieldList::settings(const Values& values) {
    for (const Setting& each : values.settings())
        if (each.onlyIn.value_or(movement_) == movement_)
            setting(each, values[each.name]);
}

} // namespace wallsnap

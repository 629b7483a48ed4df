#pragma once

#include "fields.h"

#include <vector>

namespace wallsnap {

/// The fields of a subject, as they are gathered.
class FieldList {
public:
    FieldList(const Subject& subject, Movement movement) : subject_(subject), movement_(movement) {}

    Field& add(Field field) { return fields.emplace_back(std::move(field)); }
    Field& trait(const QString& id, Trait trait, const QString& label, const QVariant& value);
    /// `setting` must outlive the field.
    void setting(const Setting& setting, const Value& value);
    /// Those that apply to the map's movement.
    void settings(const Values& values);
    void command(const QString& id, const QString& label, const QString& text) {
        add({id, label, text, {}}).isCommand = true;
    }

    std::vector<Field> fields;

private:
    const Subject& subject_;
    Movement movement_;
};

/// For heroes in a platformer: the jump as its height and its time, and as the figures that play reads.
void addFeelFields(FieldList& list, const Workbench& bench, const Values& values);

} // namespace wallsnap

#pragma once

#include "subject.h"

#include <QVariant>

namespace wallsnap {

/// One value that the inspector edits. Its kind follows from its value: a double, a bool, a colour, or text.
struct Field {
    QString id;
    QString label; ///< Empty to share the row of the field before it.
    QVariant value;
    std::function<void(Level&, const QVariant&)> set;
    QStringList choices = {}; ///< For text that must be one of these.
    double low = -4e6;
    double high = 4e6;
    int decimals = 2;
    QString tip = {};
    QStringList suggestions = {}; ///< For other text.
    bool hasLines = false;        ///< Text that may have several.
    QString fold = {};            ///< The title under which it is folded away.
    bool isCommand = false;       ///< A button for the window's command `id`, with `value` as its text.
    QString suffix = {};          ///< After a number.
    double step = 1;
};

/// The built-in values of a subject, as opposed to its custom properties.
[[nodiscard]] std::vector<Field> fieldsOf(const Workbench& bench, const Subject& subject);

} // namespace wallsnap

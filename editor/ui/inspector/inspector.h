#pragma once

#include "current_bench.h"
#include "fields.h"
#include "prompts.h"
#include "property_editor.h"

#include <QTabBar>

namespace wallsnap {

/// Edits the selected objects, layers or tiles, or the map: their built-in values, then their custom properties.
class Inspector : public QWidget {
    Q_OBJECT
public:
    explicit Inspector(CurrentBench& current);

signals:
    /// The user pressed Enter in a number.
    void numberEntered();

private:
    void refresh();
    void buildForm();
    [[nodiscard]] QWidget* editorFor(std::size_t index);
    void commit(std::size_t index, const QVariant& value);

    CurrentBench& current_;
    QTabBar* kinds_ = new QTabBar;
    QLabel* title_ = plainLabel({}, true);
    QFormLayout* form_ = new QFormLayout;
    PropertyEditor* properties_;
    std::vector<Field> fields_;
    std::vector<QWidget*> editors_;
    Deferred refreshing_;
};

} // namespace wallsnap

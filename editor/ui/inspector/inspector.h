#pragma once

#include "fields.h"
#include "property_editor.h"
#include "workspace.h"

#include <QTabBar>

namespace wallsnap {

/// Edits the selected objects, layers or tiles, or the map: their built-in values, then their custom properties.
class Inspector : public QWidget {
public:
    explicit Inspector(Workspace& workspace);

private:
    void refresh();
    void buildForm();
    [[nodiscard]] QWidget* editorFor(std::size_t index);
    void commit(std::size_t index, const QVariant& value);

    Workspace& workspace_;
    QTabBar* kinds_ = new QTabBar;
    QLabel* title_ = plainLabel({}, true);
    QFormLayout* form_ = new QFormLayout;
    PropertyEditor* properties_;
    std::vector<Field> fields_;
    std::vector<QWidget*> editors_;
    Deferred refreshing_;
};

} // namespace wallsnap

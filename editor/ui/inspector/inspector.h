#pragma once

#include "current_bench.h"
#include "fields.h"
#include "prompts.h"
#include "property_editor.h"

#include <QTabBar>
#include <set>

namespace wallsnap {

/// Edits the selected objects, layers or tiles, or the map: their built-in values, then their custom properties.
class Inspector : public QWidget {
    Q_OBJECT
public:
    explicit Inspector(CurrentBench& current);

signals:
    /// The user pressed Enter in a number.
    void numberEntered();
    /// The map waits for a click on an object.
    void picking();

private:
    void refresh();
    void buildForm();
    /// The row that shows and hides those of that title.
    QWidget* addFold(const QString& title);
    [[nodiscard]] QWidget* editorFor(std::size_t index);
    void commit(std::size_t index, const QVariant& value);

    CurrentBench& current_;
    QTabBar* kinds_ = new QTabBar;
    QLabel* title_ = plainLabel({}, true);
    QFormLayout* form_ = new QFormLayout;
    PropertyEditor* properties_;
    std::vector<Field> fields_;
    std::vector<QWidget*> editors_;
    std::multimap<QString, int> folded_; ///< Rows of the form.
    std::set<QString> unfolded_;
    Deferred refreshing_;
};

} // namespace wallsnap

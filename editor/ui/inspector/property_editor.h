#pragma once

#include "current_bench.h"
#include "prompts.h"
#include "subject.h"

#include <QTreeWidget>

namespace wallsnap {

/// The custom properties of a subject, with the members of classes and lists under them.
class PropertyEditor : public QWidget {
    Q_OBJECT

public:
    explicit PropertyEditor(CurrentBench& current);
    void setSubject(Subject subject);

signals:
    /// The map waits for a click on an object.
    void picking();

private:
    void rebuild();
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const PropertyEntry& entry);
    /// A list for an enum, and a row for each flag.
    void addChoices(QTreeWidgetItem* item, const CustomType& type, const std::string& value);
    /// A button for a property that names an object.
    void addPicker(QTreeWidgetItem* item, const std::string& value);
    void pick(const PropertyPath& path);
    void setValue(const PropertyPath& path, const std::string& type, const std::string& value);
    void addProperty();
    void removeCurrent();
    void commit(QTreeWidgetItem* item, int column);
    void edit(const QString& text, const std::function<void(Level&, const Owners&)>& edit);

    CurrentBench& current_;
    Subject subject_;
    QTreeWidget* tree_ = new QTreeWidget;
    Deferred rebuilding_;
};

} // namespace wallsnap

#pragma once

#include "subject.h"
#include "workspace.h"

#include <QTreeWidget>

namespace wallsnap {

/// The custom properties of a subject, with the members of classes and lists under them.
class PropertyEditor : public QWidget {
public:
    explicit PropertyEditor(Workspace& workspace);
    void setSubject(Subject subject);

private:
    void rebuild();
    void addProperty();
    void removeCurrent();
    void commit(QTreeWidgetItem* item, int column);
    void edit(const QString& text, const std::function<void(Level&, const Owners&)>& edit);

    Workspace& workspace_;
    Subject subject_;
    QTreeWidget* tree_ = new QTreeWidget;
    Deferred rebuilding_;
};

} // namespace wallsnap

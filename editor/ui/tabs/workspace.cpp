#include "workspace.h"

#include <QTabBar>

namespace wallsnap {

Workspace::Workspace() {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::tabBarClicked, this, finishTyping);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (count() > 0)
            current_.follow(canvas());
    });
}

Workspace::~Workspace() {
    // The maps use the store, the toolbox and the options, so they go first, and quietly.
    blockSignals(true);
    current_.blockSignals(true);
    while (count() > 0)
        delete widget(0);
}

void Workspace::setOption(bool ViewOptions::*option, bool on) {
    options_.*option = on;
    if (count() == 0)
        return;
    map().inspection().setWantsReach(options_.reach);
    canvas().update();
    emit current_.stateChanged();
}

Guard Workspace::guard(const Document* saved) const {
    Guard guard;
    for (int i = 0; i < count(); ++i) {
        const Document& own = canvasAt(i).map().document();
        if (&own != saved && (saved == nullptr || !own.livesAt(saved->path())))
            guard.protect(own.path(),
                          &own == &document() ? "this is the level's own file" : "this map is open in another tab");
        guard.protectFilesOf(own.committed(), own.name().toStdString() + " needs this file");
    }
    return guard;
}

OpenMap& Workspace::add(std::unique_ptr<Document> document) {
    const LongRunner runner = [this](const QString& label, const LongWork& work) {
        return runWithProgress(this, label, work);
    };
    auto* added = new Canvas(std::make_unique<OpenMap>(std::move(document), toolbox_, runner), options_);
    const Document& own = added->map().document();
    const auto retitle = [this, added, &own] {
        setTabText(indexOf(added), withoutMnemonics(own.name()) + (own.isModified() ? " •" : ""));
        setTabToolTip(indexOf(added), asToolTip(own.path().isEmpty() ? tr("Not saved yet") : own.path()));
    };
    connect(&own, &Document::fileStateChanged, added, retitle);
    setCurrentIndex(addTab(added, {}));
    retitle();
    return added->map();
}

void Workspace::remove(int index) {
    const std::unique_ptr<QWidget> page(widget(index));
    removeTab(index);
}

} // namespace wallsnap

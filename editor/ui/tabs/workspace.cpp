#include "workspace.h"
#include "edit_questions.h"

#include <QTabBar>

namespace wallsnap {

Workspace::Workspace() {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::tabBarClicked, this, finishTyping);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (const Ink ink = toolbox_.kit().ink; ink != kArt && ink->title.empty()) // It was one of that map's own.
            toolbox_.change([](Kit& kit) { kit.ink = &kindNamed("wall"); });
        if (count() > 0)
            current_.follow(canvas());
    });
}

Workspace::~Workspace() {
    // The maps use the store, the toolbox and the options, so they go first, and quietly.
    blockSignals(true);
    current_.blockSignals(true);
    known_.blockSignals(true);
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
    known_.add(*document);
    const LongRunner runner = [this](const QString& label, const LongWork& work) {
        return runWithProgress(this, label, work);
    };
    auto* added = new Canvas(std::make_unique<OpenMap>(std::move(document), known_, toolbox_, runner), options_);
    Document& own = added->map().document();
    own.vet = [this, &bench = added->map().bench()](const Level& before, Level& after) {
        return askAboutEdit(this, bench, before, after);
    };
    connect(&own, &Document::fileStateChanged, added, [this] { retitle(); });
    setCurrentIndex(addTab(added, {}));
    retitle();
    return added->map();
}

void Workspace::remove(int index) {
    const std::unique_ptr<QWidget> page(widget(index));
    removeTab(index);
    retitle();
}

void Workspace::retitle() {
    std::multimap<QString, QString> paths; // By name.
    for (int i = 0; i < count(); ++i)
        paths.emplace(canvasAt(i).map().document().name(), canvasAt(i).map().document().path());
    for (int i = 0; i < count(); ++i) {
        const Document& own = canvasAt(i).map().document();
        // As many of its last folders as tell it from each namesake.
        QString folders;
        const auto [first, last] = paths.equal_range(own.name());
        const auto isConfusable = [&](const auto& other) {
            return other.second != own.path() && other.second.endsWith(folders + '/' + own.name());
        };
        for (int depth = 2; depth <= own.path().count('/') && std::any_of(first, last, isConfusable); ++depth)
            folders = '/' + own.path().section('/', -depth, -2);
        const QString title = own.name() + (folders.isEmpty() ? "" : " – " + folders.mid(1));
        if (const QString text = withoutMnemonics(title) + (own.isModified() ? " •" : ""); text != tabText(i))
            setTabText(i, text);
        setTabToolTip(i, asToolTip(own.path().isEmpty() ? tr("Not saved yet") : own.path()));
    }
}

} // namespace wallsnap

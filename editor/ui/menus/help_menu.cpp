#include "menus.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolBar>
#include <QTreeWidget>

namespace wallsnap {
namespace {

/// A list of commands that typing narrows, while the arrow keys move through it.
class CommandList : public QDialog {
public:
    CommandList(QWidget* parent, const QString& title) : QDialog(parent) {
        setWindowTitle(title);
        resize(560, 460);
        filter_->setPlaceholderText(tr("Type to search"));
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(filter_);
        layout->addWidget(list_);
        connect(filter_, &QLineEdit::textChanged, this, &CommandList::narrow);
        connect(filter_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemActivated, this, &QDialog::accept);
    }

    void add(const QString& text, const QString& keys, const QString& id = {}) {
        (new QTreeWidgetItem(list_, {text, keys}))->setData(0, Qt::UserRole, id);
    }
    void add(const Actions::Entry& entry) {
        add(entry.menu + ": " + QString(entry.command.text).remove('&'), entry.command.keys.join("  or  "),
            entry.command.id);
    }
    /// The id of the command that was chosen, or nothing.
    QString choose() {
        narrow();
        const QTreeWidgetItem* item = exec() == QDialog::Accepted ? list_->currentItem() : nullptr;
        return item != nullptr ? item->data(0, Qt::UserRole).toString() : QString();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const QTreeWidgetItem* now = list_->currentItem();
        if (now == nullptr || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
            QDialog::keyPressEvent(event);
        else if (QTreeWidgetItem* next = event->key() == Qt::Key_Up ? list_->itemAbove(now) : list_->itemBelow(now))
            list_->setCurrentItem(next);
    }

private:
    void narrow() {
        const QStringList words = filter_->text().split(' ', Qt::SkipEmptyParts);
        list_->setCurrentItem(nullptr);
        for (int row = 0; row < list_->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = list_->topLevelItem(row);
            const QString text = item->text(0) + " " + item->text(1);
            item->setHidden(!std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }));
            if (!item->isHidden() && list_->currentItem() == nullptr)
                list_->setCurrentItem(item);
        }
    }

    QLineEdit* filter_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

void searchCommands(const MenuContext& context) {
    CommandList list(&context.workspace, QMenu::tr("Search Commands"));
    for (const Actions::Entry& entry : context.actions.all())
        if (entry.action->isEnabled() && entry.command.id != "searchCommands")
            list.add(entry);
    if (const QString id = list.choose(); !id.isEmpty())
        context.actions[id]->trigger();
}

void showShortcuts(const MenuContext& context) {
    CommandList list(&context.workspace, QMenu::tr("Keyboard Shortcuts"));
    list.add(QMenu::tr("Canvas: Pan"), QMenu::tr("Space+drag, middle button, wheel"));
    list.add(QMenu::tr("Canvas: Zoom about the pointer"), QMenu::tr("Ctrl+wheel"));
    list.add(QMenu::tr("Canvas: Nudge the selection"), QMenu::tr("Arrows; with Shift by a tile"));
    list.add(QMenu::tr("Canvas: Move the pointer"), QMenu::tr("Ctrl+arrows"));
    list.add(QMenu::tr("Canvas: Left and right button"), QMenu::tr("Enter, Shift+Enter"));
    list.add(QMenu::tr("Canvas: Cancel a drag"), "Esc");
    list.add(QMenu::tr("Canvas: Jumps from the pointer"), QMenu::tr("Hold J"));
    list.add(QMenu::tr("Play: Move"), QMenu::tr("Arrows or WASD"));
    list.add(QMenu::tr("Play: Jump"), QMenu::tr("Space, Z or Up"));
    list.add(QMenu::tr("Play: Launch the ball"), QMenu::tr("Space or click"));
    for (const Actions::Entry& entry : context.actions.all())
        if (!entry.command.keys.isEmpty())
            list.add(entry);
    list.choose();
}

/// Pictures in the manual are as wide as a window, and a text browser does not shrink them itself.
class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int kWidestPx = 760;
        QVariant resource = QTextBrowser::loadResource(type, name);
        QImage image = type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray()) : QImage();
        if (image.width() <= kWidestPx)
            return resource;
        image = image.scaledToWidth(qRound(kWidestPx * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().placeholderText());
                format.setCellPadding(4);
                table->setFormat(format);
            }
        }
    }
};

void showManual(QWidget* parent) {
    auto* window = new QDialog(parent);
    window->setObjectName("manual");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(QMenu::tr("Wallsnap Manual"));
    window->resize(940, 640);
    auto* browser = new ManualBrowser;
    browser->setOpenExternalLinks(true);
    auto* bar = new QToolBar;
    for (const auto& [title, page] : {std::pair{QMenu::tr("Editing"), "editing"},
                                      {QMenu::tr("Art"), "art"},
                                      {QMenu::tr("Your Own Game"), "your-game"},
                                      {QMenu::tr("Playing"), "playing"},
                                      {QMenu::tr("Adventures"), "adventures"},
                                      {QMenu::tr("Platformers"), "platformers"},
                                      {QMenu::tr("Checking"), "checking"},
                                      {QMenu::tr("Exporting"), "exporting"},
                                      {QMenu::tr("Library"), "library"},
                                      {QMenu::tr("Movement"), "movement"},
                                      {QMenu::tr("Level Format"), "level-format"},
                                      {QMenu::tr("Command Line"), "command-line"}})
        bar->addAction(title, [browser, name = page] { browser->setSource(QString("qrc:/docs/%1.md").arg(name)); });
    bar->actions().first()->trigger();
    auto* layout = new QVBoxLayout(window);
    layout->addWidget(bar);
    layout->addWidget(browser);
    window->show();
}

} // namespace

void fillHelpMenu(QMenu* menu, const MenuContext& context) {
    Actions& actions = context.actions;
    actions.add(menu, {"manual", QMenu::tr("&Manual"), {"F1"}, {}, [&] { showManual(&context.workspace); }});
    actions.add(menu, {"searchCommands", QMenu::tr("&Search Commands…"), {"Ctrl+Shift+P"}, {}, [&] {
                           searchCommands(context);
                       }});
    actions.add(menu,
                {"shortcuts", QMenu::tr("&Keyboard Shortcuts"), {"Shift+F1"}, {}, [&] { showShortcuts(context); }});
    actions
        .add(menu, {"about",
                    QMenu::tr("&About Wallsnap"),
                    {},
                    {},
                    [&] {
                        QMessageBox::about(&context.workspace, QMenu::tr("About Wallsnap"),
                                           QMenu::tr("<h3>Wallsnap %1</h3><p>A level editor with a live collision "
                                                     "sandbox.</p><p>MIT licence. Built with Qt %2.</p>")
                                               .arg(QApplication::applicationVersion(), qVersion()));
                    }})
        ->setMenuRole(QAction::AboutRole);
}

} // namespace wallsnap

#include "welcome_view.h"

#include "thumbnail.h"

#include <QDir>
#include <QFileInfo>
#include <QPushButton>
#include <QShortcut>

namespace wallsnap {

namespace {

constexpr QSize kPictureSize(160, 116);

QPixmap pictureOfExample(const Example& example, double ratio) {
    const Interpretation meaning = openLevel(example.file).meaning;
    const Rect bounds = meaning.level().pixelBounds();
    Camera camera;
    camera.setViewport(kPictureSize, ratio);
    camera.zoomAbout({}, std::max(kPictureSize.width() / bounds.width, kPictureSize.height() / bounds.height));
    camera.centreOn({bounds.centre().x, kPictureSize.height() / camera.zoom() / 2});
    LevelPainter art;
    return QPixmap::fromImage(thumbnailOf(meaning, camera, art));
}

QLabel* heading(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

} // namespace

WelcomeView::WelcomeView(const MenuContext& context) {
    setObjectName("welcome");
    const Actions& actions = context.actions;
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    QLabel* logo = plainLabel();
    logo->setPixmap(icon("wallsnap").pixmap(44));
    column->addWidget(sideBySide({logo, heading(" Wallsnap", 2), new QWidget}));
    column->addWidget(plainLabel(tr("Paint a level, play it at once, and know whether it can be won. To start from a "
                                    "sheet of tiles, drop it here.")));

    auto* buttons = new QHBoxLayout;
    for (const auto& [id, text] :
         {std::pair{"new", tr("New Map")}, {"open", tr("Open…")}, {"play", tr("Play the Dungeon  (F5)")}}) {
        auto* button = new QPushButton(actions[id]->icon(), text);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, actions[id], &QAction::trigger);
        buttons->addWidget(button);
        if (focusProxy() == nullptr)
            setFocusProxy(button);
    }
    buttons->addStretch();
    column->addSpacing(6);
    column->addLayout(buttons);

    column->addSpacing(12);
    column->addWidget(heading(tr("Examples"), 1.1));
    auto* pictures = new QHBoxLayout;
    for (const Example& example : examples()) {
        QToolButton* button = examples_.emplace_back(iconButton({}, {}, example.title));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize(kPictureSize);
        connect(button, &QToolButton::clicked, this, [&context, example] { context.files.openExample(example); });
        pictures->addWidget(button);
    }
    column->addLayout(pictures);

    recent_->setObjectName("recent");
    recent_->setAccessibleName(tr("Recent maps"));
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setCursor(Qt::PointingHandCursor);
    recent_->setMaximumHeight(190);
    const auto open = [&context](const QListWidgetItem* item) {
        context.files.open(item->data(Qt::UserRole).toString());
    };
    connect(recent_, &QListWidget::itemClicked, this, open);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(
            key, recent_,
            [this, open] {
                if (const QListWidgetItem* item = recent_->currentItem())
                    open(item);
            },
            Qt::WidgetShortcut);
    auto* recent = new QVBoxLayout(recentBox_);
    recent->setContentsMargins(0, 8, 0, 0);
    recent->addWidget(heading(tr("Recent"), 1.1));
    recent->addWidget(recent_);
    column->addWidget(recentBox_);

    auto* layout = new QGridLayout(this);
    layout->addLayout(column, 1, 1);
    for (const int side : {0, 2}) {
        layout->setRowStretch(side, 2 + side / 2);
        layout->setColumnStretch(side, 1);
    }
}

void WelcomeView::showEvent(QShowEvent* /*event*/) {
    setStyleSheet(R"(
QListWidget { background: transparent; border: none; }
QListWidget::item { padding: 5px; border-radius: 5px; }
QListWidget::item:hover, QListWidget::item:selected { background: rgba(128, 138, 156, 56); color: palette(text); }
QPushButton { padding: 8px 18px; })");
    for (std::size_t i = 0; i < examples_.size(); ++i)
        examples_[i]->setIcon(pictureOfExample(examples()[i], devicePixelRatio()));
    recent_->clear();
    for (const QString& path : FileCommands::recentFiles())
        if (const QFileInfo file(path); file.exists())
            (new QListWidgetItem(icon("tiles"), file.fileName() + "   –   " + QDir::toNativeSeparators(file.path()),
                                 recent_))
                ->setData(Qt::UserRole, path);
    recentBox_->setVisible(recent_->count() > 0);
}

} // namespace wallsnap

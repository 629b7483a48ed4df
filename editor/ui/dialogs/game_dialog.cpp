#include "game_dialog.h"

#include "errors.h"
#include "figures_dialog.h"
#include "game_draft.h"
#include "jump_figures.h"
#include "map_dialogs.h"
#include "theme.h"
#include "wheelless.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace wallsnap {

namespace {

QIcon swatchOf(const Kind* kind) {
    QPixmap picture(12, 12);
    picture.fill(kind != nullptr ? QColor(kind->argb) : QColor(Qt::transparent));
    return picture;
}

/// "(wall)", or "(some wall)" if others mean nothing.
QString presentMeaningOf(const Topic& topic) {
    QStringList names;
    for (const Kind* kind : topic.meanings)
        if (kind != nullptr)
            names.append(qs(kind->name));
    if (names.isEmpty() || names.size() > 2)
        return names.isEmpty() ? "–" : QObject::tr("(several)");
    return (topic.meanings.size() > 1 && names.size() == 1 ? QObject::tr("(some %1)") : QString("(%1)"))
        .arg(names.join(", "));
}

class GameDialog : public QDialog {
public:
    GameDialog(Canvas& canvas, GameDraft& draft) : QDialog(&canvas), canvas_(canvas), draft_(draft) {
        setWindowTitle(tr("Set Up This Game"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(tr("Say what each of these means in your game. What is in brackets was recognised "
                                        "already. No map is changed."),
                                     true));
        layout->addWidget(tree_, 1);
        layout->addLayout(makeForm());
        layout->addWidget(buttons);
        fillTree();
        refresh();

        // Over the panels, so that the map shows what each choice does.
        constexpr int kWidthPx = 400;
        const QRect window = canvas.window()->geometry();
        const QRect view(canvas.mapToGlobal(QPoint()), canvas.size());
        resize(kWidthPx, window.height() - 80);
        move(window.right() - kWidthPx - 4, window.top() + 40);
        canvas.fit(std::max(0, view.right() - (window.right() - kWidthPx)));
    }

    void accept() override {
        try {
            draft_.save(folder_->currentData().toString());
            QDialog::accept();
        } catch (const FileError& error) {
            showError(this, tr("The game file could not be saved."), qs(error.what()));
        }
    }

private:
    struct Row {
        QTreeWidgetItem* item = nullptr;
        QComboBox* meaning = nullptr;
    };

    [[nodiscard]] QFormLayout* makeForm() {
        for (const auto& [box, setting] : {std::pair{width_, "boxWidth"}, {height_, "boxHeight"}, {speed_, "speed"}}) {
            box->setObjectName(setting);
            box->setRange(box == speed_ ? 0 : 1, limits::kCharacterPx);
            box->setDecimals(box == speed_ ? 3 : 1);
            connect(box, &QDoubleSpinBox::valueChanged, this, [this, own = setting](double value) {
                if (std::string_view(own) != "speed") { // One side alone would leave the other to each map's tiles.
                    draft_.setHero("boxWidth", width_->value());
                    draft_.setHero("boxHeight", height_->value());
                } else {
                    draft_.setHero(own, value);
                }
                refresh();
                if (findProperty(draft_.game().hero, own) != nullptr && std::abs(valueOfHero(own) - value) > 0.01)
                    canvas_.tell(tr("This map's hero has a %1 of its own, which beats the game's.").arg(own));
            });
        }
        speed_->setToolTip(tr("Pixels for each tick, 60 ticks a second"));

        auto* guess = new QCheckBox(tr("Know the rest by the &usual names"));
        guess->setObjectName("conventions");
        guess->setToolTip(tr("Such as a layer called Collision, or a tile with collides = true"));
        guess->setChecked(draft_.game().conventions);
        connect(guess, &QCheckBox::toggled, this, [this](bool on) {
            draft_.setConventions(on);
            refresh();
        });

        QComboBox* view = viewBox(draft_.movement());
        connect(view, &QComboBox::currentIndexChanged, this, [this](int index) {
            draft_.setMovement(static_cast<Movement>(index));
            if (draft_.movement() == Movement::Platformer && findProperty(draft_.game().hero, "jumpSpeed") == nullptr)
                for (const Property& each : usualFeel(canvas_.map().document().level().tileSize))
                    if (findProperty(draft_.game().hero, each.name) == nullptr)
                        draft_.setHero(each.name, parseNumber(each.value).value_or(0));
            refresh();
            if (canvas_.map().document().cast().movement != draft_.movement())
                canvas_.tell(tr("This map has a wallsnap.movement of its own, which beats the game's."));
        });

        folder_->setObjectName("folder");
        folder_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const QString& folder :
             draft_.isNew() ? draft_.folders() : QStringList{QFileInfo(qs(draft_.game().path)).path()}) {
            folder_->addItem("…/" + folder.section('/', -2) + '/' + qs(kGameFileName), folder);
            folder_->setItemData(folder_->count() - 1, asToolTip(folder), Qt::ToolTipRole);
        }
        folder_->setToolTip(tr("It holds for all maps in and below its folder"));
        folder_->setEnabled(folder_->count() > 1);

        form_->addRow(guess);
        form_->addRow(tr("&View"), view);
        form_->addRow(tr("&Hero"), sideBySide({width_, plainLabel("×"), height_, plainLabel(tr("Speed")), speed_}));
        form_->addRow(tr("&Jump"), jumpRow_ = makeJumpRow());
        form_->addRow(tr("&File"), folder_);
        return form_;
    }

    [[nodiscard]] QWidget* makeJumpRow() {
        const PixelSize tile = canvas_.map().document().level().tileSize;
        const auto take = [this](const std::vector<Property>& properties) {
            for (const Property& each : properties)
                draft_.setHero(each.name, parseNumber(each.value).value_or(0));
            refresh();
        };
        for (const auto& [box, name, suffix, step] :
             {std::tuple{jumpHeight_, "jumpHeight", tr(" tiles"), 0.25}, {jumpTime_, "jumpTime", tr(" s"), 0.05}}) {
            box->setObjectName(name);
            box->setRange(0.01, 100);
            box->setSingleStep(step);
            box->setSuffix(suffix);
            box->setToolTip(tr("A full jump's height, and its time to the top"));
            connect(box, &QDoubleSpinBox::valueChanged, this, [this, tile, take] {
                take(propertiesFor(
                    {jumpHeight_->value() * tile.height, qRound(jumpTime_->value() * sim::kTicksPerSecond)},
                    feelFrom(draft_.game().hero)));
            });
        }
        auto* paste = new QPushButton(tr("Paste…"));
        paste->setObjectName("pasteFigures");
        paste->setAutoDefault(false);
        paste->setToolTip(tr("The figures of your game's code"));
        connect(paste, &QPushButton::clicked, this,
                [this, tile, take] { take(askForFigures(this, tile).value_or(std::vector<Property>())); });
        return sideBySide({jumpHeight_, jumpTime_, paste});
    }

    void fillTree() {
        constexpr int kMostInASection = 300;
        const std::map<Topic::Sort, QString> titles{{Topic::Sort::Layer, tr("Layers")},
                                                    {Topic::Sort::Object, tr("Objects")},
                                                    {Topic::Sort::Property, tr("Properties")},
                                                    {Topic::Sort::TileClass, tr("Classes of tiles")}};
        tree_->setObjectName("topics");
        tree_->setColumnCount(3);
        tree_->setHeaderHidden(true);
        tree_->setIndentation(12);
        tree_->setSelectionMode(QAbstractItemView::NoSelection);
        tree_->setFocusPolicy(Qt::NoFocus);
        tree_->header()->setStretchLastSection(false);
        tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        tree_->setColumnWidth(1, 56);
        tree_->setColumnWidth(2, 136);

        std::map<Topic::Sort, QTreeWidgetItem*> sections;
        QTreeWidgetItem* last = nullptr;
        QTreeWidgetItem* firstIgnored = nullptr;
        for (const Topic& topic : draft_.topics()) {
            QTreeWidgetItem*& section = sections[topic.sort];
            if (section == nullptr) {
                section = new QTreeWidgetItem(tree_, {titles.at(topic.sort)});
                QFont bold = font();
                bold.setBold(true);
                section->setFont(0, bold);
                section->setExpanded(true);
            }
            if (section->childCount() > kMostInASection)
                continue;
            QTreeWidgetItem* item = addRow(topic.isDetail ? last : section, topic);
            last = topic.isDetail ? last : item;
            if (topic.isDetail && (topic.sort == Topic::Sort::Layer || last == firstIgnored ||
                                   !draft_.meaningGivenTo(topic.selector).empty()))
                last->setExpanded(true);
            firstIgnored = firstIgnored == nullptr && topic.isIgnored ? item : firstIgnored;
        }
        // With no walls yet, the layers are the place to start.
        if (const sim::Space& walls = canvas_.map().document().terrain();
            firstIgnored != nullptr && (walls.wallCount() > 0 || !walls.shapes().empty()))
            QTimer::singleShot(0, this, [this, firstIgnored] {
                tree_->scrollToItem(firstIgnored, QAbstractItemView::PositionAtCenter);
            });
    }

    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const Topic& topic) {
        auto* item = new QTreeWidgetItem(
            parent, {topic.name.empty() ? tr("(no name)") : qs(topic.name), QString::number(topic.count)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, asToolTip(qs(topic.selector.text())));
        item->setToolTip(1, tr("Placed tiles and objects in this map"));

        auto* box = new Wheelless<QComboBox>;
        box->setAccessibleName(qs(topic.selector.text()));
        box->setMaxVisibleItems(20);
        box->addItem({});
        box->addItem(swatchOf(nullptr), qs(GameRule::kNothing), qs(GameRule::kNothing));
        for (const auto& isOfSort : std::array<std::function<bool(const Kind&)>, 2>{
                 [](const Kind& kind) { return kind.surface() != Surface::None; },
                 [](const Kind& kind) { return kind.object() != nullptr || kind.isThing(); }})
            for (const Kind& kind : kinds())
                if (isOfSort(kind))
                    box->addItem(swatchOf(&kind), qs(kind.name), qs(kind.name));
        box->setCurrentIndex(std::max(0, box->findData(qs(draft_.meaningGivenTo(topic.selector)))));
        connect(box, &QComboBox::activated, this, [this, box, selector = topic.selector] {
            draft_.setMeaning(selector, box->currentData().toString().toStdString());
            refresh();
        });
        tree_->setItemWidget(item, 2, box);
        rows_[topic.selector.text()] = {item, box};
        return item;
    }

    [[nodiscard]] double valueOfHero(const std::string& setting) const {
        const sim::Character& hero = draft_.hero();
        return toPixels(setting == "speed" ? hero.gait.speed
                                           : (setting == "boxWidth" ? hero.start.width : hero.start.height));
    }

    void refresh() {
        const Level& level = canvas_.map().document().level();
        for (const Topic& topic : draft_.topics()) {
            const auto found = rows_.find(topic.selector.text());
            if (found == rows_.end())
                continue;
            const Row& row = found->second;
            const std::string given = draft_.meaningGivenTo(topic.selector);
            const bool isShadowed = !given.empty() && topic.count > 0 && !topic.meanings.contains(meaningNamed(given));
            row.meaning->setItemText(0, given.empty() ? presentMeaningOf(topic) : tr("(leave it)"));
            row.meaning->setToolTip(isShadowed ? tr("An earlier rule of the game file decides these.") : QString());
            if (topic.isIgnored || isShadowed)
                row.item->setIcon(0, icon("warning"));
            else if (topic.gid != 0 && (topic.sort != Topic::Sort::Layer || topic.isDetail))
                row.item->setIcon(0, QPixmap::fromImage(canvas_.art().tile(level.tile(topic.gid), level.tileSize)));
            else
                row.item->setIcon(0, {});
        }
        form_->setRowVisible(jumpRow_, draft_.movement() == Movement::Platformer);
        const JumpShape jump = jumpOf(feelFrom(draft_.game().hero)).value_or(JumpShape{});
        for (const auto& [box, value] : {std::pair{jumpHeight_, jump.heightPx / level.tileSize.height},
                                         {jumpTime_, 1.0 * jump.ticksToTop / sim::kTicksPerSecond}}) {
            const QSignalBlocker quiet(box);
            box->setValue(value);
        }
        for (QDoubleSpinBox* box : {width_, height_, speed_}) {
            const QSignalBlocker quiet(box);
            const Property* given = findProperty(draft_.game().hero, box->objectName().toStdString());
            if (!box->hasFocus())
                box->setValue(parseNumber(given != nullptr ? given->value : "")
                                  .value_or(valueOfHero(box->objectName().toStdString())));
        }
    }

    Canvas& canvas_;
    GameDraft& draft_;
    QTreeWidget* tree_ = new QTreeWidget;
    QDoubleSpinBox* width_ = new NumberBox;
    QDoubleSpinBox* height_ = new NumberBox;
    QDoubleSpinBox* speed_ = new NumberBox;
    QDoubleSpinBox* jumpHeight_ = new NumberBox;
    QDoubleSpinBox* jumpTime_ = new NumberBox;
    QWidget* jumpRow_ = nullptr;
    QFormLayout* form_ = new QFormLayout;
    QComboBox* folder_ = new QComboBox;
    std::map<std::string, Row> rows_; ///< By the text of the selector.
};

} // namespace

void setUpGame(Canvas& canvas) try {
    Document& document = canvas.map().document();
    if (document.path().isEmpty()) {
        canvas.tell(QObject::tr("Save this map into your game's folder first: the game file goes there."));
        return;
    }
    canvas.finishDrag();
    canvas.map().stopPlay();
    canvas.map().setShowsWalls(true);
    document.store().look();
    GameDraft draft(document);
    if (GameDialog(canvas, draft).exec() == QDialog::Accepted && document.level().game)
        canvas.confirm(QObject::tr("Saved %1").arg(qs(document.level().game->path)));
    canvas.fit();
} catch (const FileError& error) {
    showError(&canvas, QObject::tr("The game file could not be opened."), qs(error.what()));
}

} // namespace wallsnap

#include "problems_panel.h"

#include "jump_overlay.h"
#include "map_dialogs.h"
#include "muting.h"
#include "paths.h"
#include "theme.h"
#include "upgrade_dialog.h"

#include <QPushButton>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace wallsnap {
namespace {

QString verdictOf(const Inspection& inspection) {
    if (!inspection.isCurrent())
        return QObject::tr("Checking…");
    if (!inspection.failure().isEmpty())
        return QObject::tr("The level could not be checked. %1").arg(inspection.failure());
    if (const QString file = inspection.awaitedFile(); !file.isEmpty())
        return QObject::tr("There is no telling whether it can be won while %1 is missing.").arg(file);
    if (const Replay* route = inspection.route()) {
        const bool missesAGoal = std::ranges::any_of(
            inspection.problems(), [](const Problem& problem) { return infoOf(problem.code).explainsNoWin; });
        if (inspection.report().livesLostOnRoute > 0)
            return QObject::tr("Can be won, but the route that was found costs a life or more.");
        if (const std::string& home = inspection.report().home; !home.empty() && !missesAGoal)
            return QObject::tr("Can be won from %1, in %2 s.")
                .arg(qs(fileNameOf(home)), QString::number(1.0 * route->inputs.ticks() / sim::kTicksPerSecond, 'f', 1));
        return (missesAGoal ? QObject::tr("Can be won, in %1 s, but not at every goal.")
                            : QObject::tr("Can be won in %1\u00a0s."))
            .arg(1.0 * route->inputs.ticks() / sim::kTicksPerSecond, 0, 'f', 1);
    }
    if (!inspection.report().hasGoalsToJudge)
        return QObject::tr("With a hero and a goal, this says whether the level can be won.");
    return std::ranges::count(inspection.problems(), Code::Undecided, &Problem::code) > 0
               ? QObject::tr("Undecided.")
               : QObject::tr("No goal can be reached.");
}

QString hardestJumpOf(const Inspection& inspection) {
    const std::vector<Report::Jump>& jumps = inspection.report().jumps;
    const auto hardest = std::ranges::min_element(jumps, {}, &RouteJump::window);
    return inspection.route() != nullptr && hardest != jumps.end() && hardest->window < RouteJump::kAmpleWindow
               ? QObject::tr(" One jump allows only %1.").arg(ticksText(hardest->window))
               : QString();
}

QString rowTextOf(const Problem& problem) {
    return qs((problem.map.empty() ? "" : fileNameOf(problem.map) + ": ") + problem.message);
}

constexpr int kProblemRole = Qt::UserRole; ///< The index of a row's problem, or of the first of its group.
constexpr int kIsGroupRole = Qt::UserRole + 1;

/// Only the current row wraps. Qt measures wrapped text as if the icon took no room, and then cuts off the last line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListView* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kMarginsPx = 22;
        const int width = list_->viewport()->width() - option.decorationSize.width() - kMarginsPx;
        return {width,
                4 + (index == list_->currentIndex()
                         ? option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, index.data().toString())
                               .height()
                         : option.fontMetrics.height())};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features.setFlag(QStyleOptionViewItem::WrapText, index == list_->currentIndex());
        option->textElideMode = index == list_->currentIndex() ? Qt::ElideNone : Qt::ElideRight;
    }

private:
    const QListView* list_;
};

} // namespace

ProblemsPanel::ProblemsPanel(CurrentMap& current, const Actions& actions, std::function<bool(const QString&)> open)
    : current_(current), open_(std::move(open)),
      showMe_(actions.buttons(Shelf::Verdict, Qt::ToolButtonTextBesideIcon)) {
    verdict_->setObjectName("verdict");

    list_->setAccessibleName(tr("Problems"));
    list_->setWordWrap(true);
    list_->setItemDelegate(new WrappingDelegate(list_));
    list_->setResizeMode(QListView::Adjust);

    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setSpacing(1);
    list_->setMinimumHeight(40);
    setFocusProxy(list_);
    (new QGridLayout(fixes_))->setContentsMargins({});
    fixes_->layout()->setSpacing(2);
    auto* head = new QHBoxLayout;
    head->addWidget(verdict_, 1);
    head->addWidget(showMe_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(list_, 1);
    layout->addWidget(fixes_);

    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::offerFixes);
    // At the press, since the row may have moved by the release: the one that was current shrinks.
    connect(list_, &QListWidget::pressed, this, &ProblemsPanel::activate);
    connect(list_, &QListWidget::currentRowChanged, list_, &QListWidget::doItemsLayout);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(
            key, list_, [this] { activate(); }, Qt::WidgetShortcut);
    connect(&current, &CurrentMap::switched, this, [this] { shownRevision_ = -1; });
    connect(&current, &CurrentMap::stateChanged, this, &ProblemsPanel::refresh);
}

const Problem* ProblemsPanel::chosen() const {
    const std::vector<Problem>& problems = current_.map().inspection().problems();
    const QVariant index = list_->currentItem() != nullptr ? list_->currentItem()->data(kProblemRole) : QVariant();
    return index.isValid() && index.toULongLong() < problems.size() ? &problems[index.toULongLong()] : nullptr;
}

void ProblemsPanel::refresh() {

    const Inspection& inspection = current_.map().inspection();
    verdict_->setText(verdictOf(inspection) + hardestJumpOf(inspection));
    showMe_->setVisible(current_.document().cast().first(sim::Role::Goal) || inspection.report().hasGoalsToJudge ||
                        inspection.route() != nullptr);
    fixes_->setEnabled(inspection.isCurrent());
    if (std::exchange(shownRevision_, inspection.revision()) != inspection.revision())
        rebuild();
}

void ProblemsPanel::rebuild() {
    const Inspection& inspection = current_.map().inspection();
    const std::vector<Problem>& problems = inspection.problems();
    list_->clear();
    if (std::ranges::all_of(problems, &Problem::isMuted) && inspection.failure().isEmpty())
        (new QListWidgetItem(tr("No problems"), list_))->setFlags({});
    for (const bool muted : {false, true}) {
        for (std::size_t first = 0, end = 0; first < problems.size(); first = end) {
            while (end < problems.size() && problems[end].code == problems[first].code)
                ++end;
            if (problems[first].isMuted == muted)
                addGroup(first, end);
        }
    }
    list_->setCurrentRow(list_->count() > 0 && list_->item(0)->flags() != Qt::NoItemFlags ? 0 : -1);
    offerFixes();
}

void ProblemsPanel::addGroup(std::size_t first, std::size_t end) {
    constexpr std::size_t kMostShown = 500;
    const std::vector<Problem>& problems = current_.map().inspection().problems();
    const Problem& head = problems[first];
    const QIcon severity = icon(head.isMuted ? "mute" : (head.isError() ? "error" : "warning"));
    const auto addRow = [&](const QIcon& picture, const QString& text, std::size_t index) {
        auto* item = new QListWidgetItem(picture, text, list_);
        item->setData(kProblemRole, qulonglong{index});
        item->setToolTip(asToolTip(text + "\n" + qs(nameOf(head.code))));
        return item;
    };
    if (end - first == 1 && !head.isMuted) {
        addRow(severity, rowTextOf(head), first);
        return;
    }
    const bool isUnfolded = unfolded_.contains(head.code);
    QListWidgetItem* title = addRow(
        severity, QString("%1 (%2)  %3").arg(tr(infoOf(head.code).title)).arg(end - first).arg(isUnfolded ? "▾" : "▸"),
        first);
    title->setData(kIsGroupRole, true);
    if (head.isMuted)
        title->setForeground(palette().placeholderText());
    QPixmap indent(16, 16);
    indent.fill(Qt::transparent);
    for (std::size_t i = first; isUnfolded && i < std::min(end, first + kMostShown); ++i)
        addRow(indent, rowTextOf(problems[i]), i);
    if (isUnfolded && end - first > kMostShown)
        (new QListWidgetItem(indent, tr("and %1 more").arg(end - first - kMostShown), list_))->setFlags({});
}

void ProblemsPanel::activate() {
    const Problem* problem = chosen();
    if (problem == nullptr || !list_->currentItem()->data(kIsGroupRole).toBool()) {
        goToCurrent();
        return;
    }
    const int row = list_->currentRow();
    if (unfolded_.erase(problem->code) == 0)
        unfolded_.insert(problem->code);
    rebuild();
    list_->setCurrentRow(row);
}

void ProblemsPanel::offerFixes() {
    for (QAbstractButton* old : fixes_->findChildren<QAbstractButton*>()) {
        old->hide();
        old->deleteLater(); // It may be the one that was just clicked.
    }
    const Problem* problem = chosen();
    if (problem == nullptr)
        return;
    auto* grid = static_cast<QGridLayout*>(fixes_->layout());
    int rows = 0;
    const auto add = [this, grid](QAbstractButton* button, int row, int column, const std::function<void()>& run) {
        connect(button, &QAbstractButton::clicked, this, [this, run] { QTimer::singleShot(0, this, run); });
        grid->addWidget(button, row, column);
    };
    const auto offer = [&](const QString& label, const std::function<void()>& run) {
        auto* button = new QPushButton(withoutMnemonics(label));
        button->setToolTip(asToolTip(label));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        add(button, rows++, 0, run);
    };
    const bool isGroup = list_->currentItem()->data(kIsGroupRole).toBool();
    for (const Fix& fix : problem->fixes)
        if (!isGroup || fix.isUpgrade)
            offer(qs(fix.label), [this, fix] {
                if (fix.isUpgrade)
                    upgradeDialog(this, current_.bench());
                else
                    current_.bench().applyLarge(qs(fix.label), [&fix](Level& level, Progress*) { fix.apply(level); });
            });
    if (problem->replay)
        offer(tr("Show Me"), [this] { emit current_.commandWanted("showDeadEnd"); });
    if (!problem->missingFile.empty() && !isGroup)
        offer(tr("Locate the file…"),
              [this, path = problem->missingFile] { locateFileDialog(this, current_.bench(), path); });
    grid->setColumnStretch(0, 1);
    if (!canBeMuted(problem->code))
        return;
    QToolButton* mute = iconButton("mute", "mute", problem->isMuted ? tr("Unmute") : tr("Mute This Kind"));
    mute->setToolButtonStyle(rows > 0 ? Qt::ToolButtonIconOnly
                                      : Qt::ToolButtonTextBesideIcon); // The fixes need the room.
    mute->setToolTip(mute->text() + '\n' +
                     tr("Turns this kind of warning off or on for this map, here and in wallsnap check"));
    add(mute, std::max(rows - 1, 0), 1, [this, code = problem->code, muted = !problem->isMuted] {
        current_.document().apply(muted ? tr("Mute Warning") : tr("Unmute Warning"),
                                  [&](Level& level) { setMuted(level, code, muted); });
    });
}

void ProblemsPanel::goToCurrent() {
    const Problem* problem = chosen();
    if (problem == nullptr || !problem->cell)
        return;
    const auto show = [this, file = qs(problem->map), cell = *problem->cell, object = problem->object] {
        if (!file.isEmpty() && !open_(file))
            return;
        if (findObject(current_.level(), object))
            current_.bench().selectObjects({object});
        current_.canvas().reveal(pixelsOf(CellRect::spanning(cell, cell), current_.level().tileSize));
    };
    problem->map.empty() ? show() : QTimer::singleShot(0, this, show); // Another map rebuilds the list.
}

} // namespace wallsnap

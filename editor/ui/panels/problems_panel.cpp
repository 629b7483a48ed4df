#include "problems_panel.h"

#include "map_dialogs.h"
#include "theme.h"
#include "upgrade_dialog.h"

#include <QPushButton>
#include <QStyledItemDelegate>

namespace wallsnap {
namespace {

QString verdictOf(const Inspection& inspection, const Cast& cast) {
    if (!inspection.isCurrent())
        return QObject::tr("Checking…");
    if (!inspection.failure().isEmpty())
        return QObject::tr("The level could not be checked. %1").arg(inspection.failure());
    if (const QString file = inspection.awaitedFile(); !file.isEmpty())
        return QObject::tr("There is no telling whether it can be won while %1 is missing.").arg(file);
    if (const Replay* route = inspection.route()) {
        const bool missesAGoal = std::ranges::any_of(
            inspection.problems(), [](const Problem& problem) { return infoOf(problem.code).explainsNoWin; });
        return (missesAGoal ? QObject::tr("Can be won, in %1 s, but not at every goal.")
                            : QObject::tr("Can be won, in %1 s."))
            .arg(1.0 * route->inputs.ticks() / sim::kTicksPerSecond, 0, 'f', 1);
    }
    if (!cast.first(sim::Role::Hero) || !cast.first(sim::Role::Goal))
        return QObject::tr("With a hero and a goal, this says whether the level can be won.");
    return std::ranges::count(inspection.problems(), Code::Undecided, &Problem::code) > 0
               ? QObject::tr("Undecided.")
               : QObject::tr("No goal can be reached.");
}

/// Qt measures wrapped text as if the icon took no room, and then cuts off the last line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListView* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kMarginsPx = 22;
        const int width = list_->viewport()->width() - option.decorationSize.width() - kMarginsPx;
        const QRect text = option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + 4};
    }

private:
    const QListView* list_;
};

} // namespace

ProblemsPanel::ProblemsPanel(CurrentMap& current, const Actions& actions) : current_(current) {
    verdict_->setObjectName("verdict");

    list_->setAccessibleName(tr("Problems"));
    list_->setWordWrap(true);
    list_->setItemDelegate(new WrappingDelegate(list_));
    list_->setResizeMode(QListView::Adjust);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setSpacing(2);
    list_->setMinimumHeight(40);
    setFocusProxy(list_);
    (new QVBoxLayout(fixes_))->setContentsMargins({});
    fixes_->layout()->setSpacing(2);
    auto* head = new QHBoxLayout;
    head->addWidget(verdict_, 1);
    head->addWidget(actions.buttons(Shelf::Verdict, Qt::ToolButtonTextBesideIcon));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(list_, 1);
    layout->addWidget(fixes_);

    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::offerFixes);
    connect(list_, &QListWidget::clicked, this, &ProblemsPanel::goToCurrent);
    connect(list_, &QListWidget::activated, this, &ProblemsPanel::goToCurrent);
    connect(&current, &CurrentMap::switched, this, [this] { shownRevision_ = -1; });
    connect(&current, &CurrentMap::stateChanged, this, &ProblemsPanel::refresh);
}

const Problem* ProblemsPanel::chosen() const {
    const std::vector<Problem>& problems = current_.map().inspection().problems();
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(problems) ? &problems[static_cast<std::size_t>(row)] : nullptr;
}

void ProblemsPanel::refresh() {
    constexpr std::size_t kMostShown = 500;
    const Inspection& inspection = current_.map().inspection();
    verdict_->setText(verdictOf(inspection, current_.document().cast()));
    fixes_->setEnabled(inspection.isCurrent());
    if (std::exchange(shownRevision_, inspection.revision()) == inspection.revision())
        return;
    list_->clear();
    const std::vector<Problem>& problems = inspection.problems();
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), kMostShown)))
        (new QListWidgetItem(icon(problem.isError() ? "error" : "warning"), qs(problem.message), list_))
            ->setToolTip(qs(nameOf(problem.code)));
    if ((problems.empty() && inspection.failure().isEmpty()) || problems.size() > kMostShown)
        (new QListWidgetItem(problems.empty() ? tr("No problems") : tr("and %1 more").arg(problems.size() - kMostShown),
                             list_))
            ->setFlags({});
    if (!problems.empty())
        list_->setCurrentRow(0);
    offerFixes();
}

void ProblemsPanel::offerFixes() {
    for (QPushButton* old : fixes_->findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater(); // It may be the one that was just clicked.
    }
    const Problem* problem = chosen();
    if (problem == nullptr)
        return;
    const auto offer = [this](const QString& label, const std::function<void()>& run) {
        auto* button = new QPushButton(withoutMnemonics(label));
        connect(button, &QPushButton::clicked, this, [this, run] { QTimer::singleShot(0, this, run); });
        fixes_->layout()->addWidget(button);
    };
    for (const Fix& fix : problem->fixes)
        offer(qs(fix.label), [this, fix] {
            if (fix.isUpgrade)
                upgradeDialog(this, current_.bench());
            else
                current_.bench().applyLarge(qs(fix.label), [&fix](Level& level, Progress*) { fix.apply(level); });
        });
    if (!problem->missingFile.empty())
        offer(tr("Locate the file…"),
              [this, path = problem->missingFile] { locateFileDialog(this, current_.bench(), path); });
}

void ProblemsPanel::goToCurrent() {
    const Problem* problem = chosen();
    if (problem == nullptr || !problem->cell)
        return;
    const Rect place = pixelsOf(CellRect::spanning(*problem->cell, *problem->cell), current_.level().tileSize);
    if (findObject(current_.level(), problem->object))
        current_.bench().selectObjects({problem->object});
    current_.canvas().reveal(place);
}

} // namespace wallsnap

#include "banner.h"

#include "game_dialog.h"
#include "map_dialogs.h"
#include "paths.h"
#include "save_questions.h"
#include "upgrade_dialog.h"

#include <QPushButton>

namespace wallsnap {

Banner::Banner(CurrentMap& current, std::function<void()> pickTiles)
    : current_(current), pickTiles_(std::move(pickTiles)) {
    setObjectName("banner");
    setStyleSheet("QFrame#banner { background: rgba(255, 176, 32, 56); }");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(text_, 1);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        layout->addWidget(buttons_[i] = new QPushButton);
        connect(buttons_[i], &QPushButton::clicked, this, [this, i] {
            const Offer offer = notice_.offers.at(i); // Running it replaces the notice.
            current_.canvas().setFocus();             // Or it would jump into a panel as the button goes.
            offer.run();
            refresh();
        });
    }
    connect(&current, &CurrentMap::stateChanged, this, &Banner::refresh);
    connect(&current, &CurrentMap::pointerMoved, this, [this] {
        if (heldBack_)
            refresh();
    });
    hide();
}

Banner::Notice Banner::aboutFiles() {
    Store& store = current_.store();
    const Document& document = current_.document();
    if (document.isDeleted())
        return {tr("Another program has deleted %1. Save to keep this copy.").arg(document.name())};
    if (document.isSpoilt())
        return {
            tr("%1 can no longer be read, so its last good version is shown until it is mended.").arg(document.name())};
    for (const Trouble& trouble : document.troubles()) {
        const std::string& path = trouble.path;
        if (trouble.kind == Trouble::Kind::Conflict && trouble.isWhole)
            continue; // Mending the file or putting it back loses nothing, so only a save offers more.
        if (trouble.kind == Trouble::Kind::Conflict)
            return {trouble.text,
                    {{tr("Keep Mine"), [&store, path] { store.keepMine(path); }},
                     {tr("Take Theirs"), [&store, path] { store.takeTheirs(path); }}}};
        if (trouble.kind == Trouble::Kind::Damaged)
            return {tr("%1 cannot be read. Once it is mended it reloads, and unsaved marks are kept. %2")
                        .arg(qs(fileNameOf(path)), trouble.text)};
        if (!isDismissed(path))
            return {trouble.text,
                    {{tr("Put It Back"), [this, &store, path] { putBack(this, store, path); }},
                     locating(path),
                     dismissing(path)}};
    }
    return {};
}

Banner::Notice Banner::aboutProblems() {
    // The last finished check, so that the banner does not flicker, and move the map, while the next one runs.
    const std::vector<Problem>& problems = current_.map().inspection().problems();
    for (const Problem& problem : problems)
        if (!problem.missingFile.empty() && !isDismissed(problem.missingFile))
            return {tr("%1 %2. Placeholders are shown, and saving loses nothing.")
                        .arg(qs(fileNameOf(problem.missingFile)), qs(problem.whyMissing)),
                    {locating(problem.missingFile), dismissing(problem.missingFile)}};
    const auto asksForUpgrade = [](const Problem& problem) {
        return !problem.isMuted && std::ranges::any_of(problem.fixes, &Fix::isUpgrade);
    };
    if (current_.document().meaning().edition() == Edition::One && !isDismissed("upgrade") &&
        std::ranges::any_of(problems, asksForUpgrade))
        return {tr("This map is of an older format, which rounds its walls to whole cells."),
                {{tr("Upgrade…"), [this] { upgradeDialog(this, current_.bench()); }}, dismissing("upgrade")}};
    const bool hasFile = !current_.document().path().isEmpty();
    const Offer setUp{tr("Set Up This Game…"), [this] { setUpGame(current_.canvas()); }};
    if (std::ranges::any_of(problems,
                            [](const Problem& problem) { return problem.code == Code::NoWalls && !problem.isMuted; }) &&
        !isDismissed(nameOf(Code::NoWalls)))
        return {tr("No walls were recognised in this map. Which of its layers or tiles are solid?"),
                {hasFile ? setUp : Offer{tr("Pick Layers…"), [this] { solidLayersDialog(this, current_.bench()); }},
                 {tr("Pick Tiles"), pickTiles_},
                 dismissing(nameOf(Code::NoWalls))}};
    if (const std::string& property = current_.map().inspection().ignoredProperty();
        hasFile && !property.empty() && !isDismissed("ignored"))
        return {tr("The property %1 looks like a rule of movement, and is being ignored.").arg(qs(inQuotes(property))),
                {setUp, dismissing("ignored")}};
    return {};
}

Banner::Offer Banner::locating(const std::string& path) {
    return {tr("Locate…"), [this, path] { locateFileDialog(this, current_.bench(), path); }};
}

Banner::Offer Banner::dismissing(const std::string& subject) {
    return {tr("Not Now"), [this, subject] {
                std::set<std::string>& dismissed = current_.map().dismissedNotices;
                dismissed.insert(subject);
                for (const Problem& problem :
                     current_.map().inspection().problems()) // Files tend to go missing by the folder.
                    dismissed.insert(problem.missingFile);
            }};
}

void Banner::refresh() {
    heldBack_ = current_.canvas().isDragging(); // Coming or going would move the map under the brush.
    if (heldBack_)
        return;
    notice_ = aboutFiles();
    if (notice_.text.isEmpty())
        notice_ = aboutProblems();
    text_->setText(notice_.text);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setVisible(i < notice_.offers.size());
        if (i < notice_.offers.size())
            buttons_[i]->setText(notice_.offers[i].label);
    }
    setVisible(!notice_.text.isEmpty());
}

} // namespace wallsnap

#include "game_draft.h"

#include "errors.h"
#include "game_file.h"
#include "paths.h"
#include "writing.h"

#include <QDir>

namespace wallsnap {

GameDraft::GameDraft(Document& document)
    : document_(document),
      path_(document.level().game ? document.level().game->path : resolvePath(document.level().folder, kGameFileName)),
      tiles_(countTiles(document.level())), hold_(document.store().hold()), preview_(document) {
    for (const Trouble& trouble : document.troubles())
        if (trouble.kind == Trouble::Kind::Damaged && fileNameOf(trouble.path) == kGameFileName)
            throw FileError(trouble.path, "it cannot be read; mend it first");
    startFrom(path_);
}

QStringList GameDraft::folders() const {
    constexpr int kMostAbove = 5;
    const Level& level = document_.level();
    QStringList all;
    QDir folder(qs(level.folder));
    do
        all.append(folder.path());
    while (all.size() <= kMostAbove && folder.cdUp() && !folder.isRoot() && folder != QDir::home());

    // A game's folder is its project's, or else the one that has both the map and its art.
    const auto holdsAll = [&level](const QString& each) {
        return level.project ? each == qs(level.project->folder)
                             : std::ranges::all_of(dependenciesOf(level), [&each](const Dependency& file) {
                                   return qs(file.path).startsWith(each + '/');
                               });
    };
    if (const auto best = std::ranges::find_if(all, holdsAll); best != all.end())
        std::rotate(all.begin(), best, std::next(best));
    return all;
}

std::string GameDraft::meaningGivenTo(const Selector& selector) const {
    const auto rule = std::ranges::find_if(
        game_->rules, [&selector](const GameRule& each) { return each.selector.isLike(selector); });
    return rule != game_->rules.end() ? rule->is : "";
}

Movement GameDraft::movement() const {
    const Property* given = findProperty(game_->map, "wallsnap.movement");
    return fromName<Movement>(given != nullptr ? given->value : "").value_or(document_.cast().movement);
}

const sim::Character& GameDraft::hero() const {
    const Cast& cast = document_.cast();
    const std::optional<std::size_t> index = cast.first(sim::Role::Hero);
    return index ? cast.scene.characters[*index] : cast.standIn;
}

void GameDraft::setMeaning(const Selector& selector, const std::string& is) {
    choose([selector, is](const std::string& text) { return withMeaning(text, selector, is); });
}

void GameDraft::setHero(const std::string& setting, double value) {
    choose([setting, value](const std::string& text) { return withHeroSetting(text, setting, value); });
}

void GameDraft::setMovement(Movement movement) {
    choose([movement](const std::string& text) { return withMapSetting(text, "wallsnap.movement", nameOf(movement)); });
}

void GameDraft::setConventions(bool apply) {
    choose([apply](const std::string& text) { return withConventions(text, apply); });
}

void GameDraft::save(const QString& folder) {
    const QString target = isNew() ? QDir(folder).filePath(qs(kGameFileName)) : qs(path_);
    if (FileVersion::now(target, onDisk_) != onDisk_)
        startFrom(target.toStdString());
    std::vector<std::string> ignored = game_->ignored;
    for (const Topic& topic : topics())
        if (topic.isIgnored)
            ignored.push_back(topic.name);
    const std::string text = ignored != game_->ignored ? withIgnored(text_, ignored) : text_;
    (void)Guard().replace(target, onDisk_, [&text](const Sink& sink) { sink(text); });
    hold_.reset();
    document_.store().look();
}

void GameDraft::startFrom(const std::string& path) try {
    const FileStamp stamp = FileStamp::of(qs(path));
    std::string text = stamp.exists() ? DiskFiles().read(path) : emptyGameText();
    const FileVersion version = stamp.exists() ? FileVersion::of(text, stamp) : FileVersion();
    (void)readGame(text, path);
    for (const Choice& choice : choices_)
        text = choice(text);
    path_ = path;
    take(std::move(text));
    onDisk_ = version;
} catch (const ContentError& error) {
    throw FileError(path, error);
}

void GameDraft::choose(Choice choice) {
    take(choice(text_));
    choices_.push_back(std::move(choice));
}

void GameDraft::take(std::string text) try {
    game_ = share(readGame(text, path_));
    text_ = std::move(text);
    preview_.preview([this](Level& level) { level.game = game_; });
} catch (const ContentError& error) {
    throw FileError(path_, error);
}

} // namespace wallsnap

#include "open_map.h"

#include "collision_layer.h"
#include "dressing.h"
#include "painted_surfaces.h"

namespace wallsnap {
namespace {

/// Whether the walls cannot be told from the picture: the map has art, which may or may not block.
bool needsOverlay(const Level& level) {
    return !std::ranges::all_of(level.tilesets, [](const TilesetUse& use) { return isCollisionTileset(*use.tileset); });
}

} // namespace

OpenMap::OpenMap(std::unique_ptr<Document> document, const KnownMaps& known, Toolbox& toolbox, LongRunner runner)
    : document_(std::move(document)), known_(known), bench_(*document_, toolbox, std::move(runner)),
      lastRun_(*document_, known), inspection_(*document_, known),
      showsWalls_((needsOverlay(document_->level()) && !dressingOf(document_->level()) &&
                   !isResource(qs(document_->level().folder))) ||
                  !document_->terrain().shapes().empty() || hasSurfacesElsewhere(document_->meaning())) {
    connect(document_.get(), &Document::fileStateChanged, this, &OpenMap::stateChanged);
    connect(document_.get(), &Document::fileStateChanged, this, [this] {
        if (!document_->changedOnDisk())
            declined_ = {};
    });
    connect(document_.get(), &Document::edited, this, &OpenMap::stateChanged);
    connect(&bench_, &Workbench::layerChosen, this, &OpenMap::stateChanged);
    connect(&bench_, &Workbench::objectsChosen, this, &OpenMap::stateChanged);
    connect(&bench_, &Workbench::cellsChosen, this, &OpenMap::stateChanged);
    connect(&bench_, &Workbench::materialChosen, this, &OpenMap::stateChanged);
    connect(&bench_, &Workbench::wallsMarked, this, [this] { setShowsWalls(true); });
    connect(&bench_, &Workbench::wallsDressed, this, &OpenMap::setShowsWalls);
    connect(&lastRun_, &LastRun::changed, this, &OpenMap::stateChanged);
    connect(&inspection_, &Inspection::changed, this, &OpenMap::stateChanged);
    connect(&bench_, &Workbench::objectsChosen, this, [this] {
        inspection_.setSubject(bench_.selectedObjects().empty() ? Key::None : bench_.selectedObjects().front());
    });
}

void OpenMap::startPlay(Replay script) {
    stopPlay();
    auto play = std::make_unique<PlaySession>(*document_, known_, std::move(script));
    play->keepRecording = [own = QPointer(&lastRun_)](Replay run) {
        if (own)
            own->set(std::move(run));
    };
    if (const std::vector<Key>& chosen = bench_.selectedObjects();
        chosen.size() == 1 && showsObjects(bench_.kit().tool))
        if (const std::optional<std::size_t> index = document_->cast().indexOf(chosen.front());
            index && document_->cast().scene.characters[*index].role == sim::Role::Hero)
            play->watch(chosen.front());
    adoptPlay(std::move(play));
}

void OpenMap::adoptPlay(std::unique_ptr<PlaySession> play) {
    play_ = std::move(play);
    play_->showIn(*document_);
    connect(play_.get(), &PlaySession::ticked, this, &OpenMap::ticked);
    connect(play_.get(), &PlaySession::stateChanged, this, &OpenMap::stateChanged);
    connect(play_.get(), &PlaySession::cellsChanged, this, &OpenMap::cellsPlayed);
    connect(play_.get(), &PlaySession::wentAway, this, &OpenMap::runLeft);
    announcePlay();
}

std::unique_ptr<PlaySession> OpenMap::releasePlay() {
    play_->disconnect(this);
    return std::move(play_);
}

void OpenMap::announcePlay() {
    emit playStartedOrStopped();
    emit stateChanged();
}

void OpenMap::stopPlay() {
    const std::unique_ptr<PlaySession> ended = std::move(play_);
    if (!ended)
        return;
    Replay run = ended->recording();
    // Part of a replay that was only watched is no run of the user's.
    if (!ended->isWatching() && std::ranges::any_of(run.inputs.stretches(), [](const InputLog::Stretch& each) {
            return each.input != sim::Input{};
        }))
        ended->keepRecording(std::move(run));
    announcePlay();
}

void OpenMap::setShowsWalls(bool shown) {
    if (std::exchange(showsWalls_, shown) != shown)
        emit stateChanged();
}

void OpenMap::keepMine() {
    declined_ = document_->onDisk();
    document_->markUnsaved();
}

} // namespace wallsnap

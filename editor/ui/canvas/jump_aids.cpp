#include "jump_aids.h"

#include "jump_overlay.h"

namespace wallsnap {

JumpAids::JumpAids(OpenMap& map, const ViewOptions& options) : map_(map), options_(options) {
    connect(&map.document(), &Document::changed, this, [this] { venue_.reset(); });
}

std::optional<JumpAids::Tuned> JumpAids::tuned() const {
    const Cast& cast = map_.document().cast();
    const PlaySession* play = map_.play();
    Key hero = Key::None;
    std::optional<sim::Box> box;
    if (!cast.isPlatformer())
        return std::nullopt;
    if (play == nullptr) {
        const std::optional<PlacedObject> placed =
            map_.bench().kit().tool == ToolId::Select ? handledObject(map_.bench()) : std::nullopt;
        hero = placed ? placed->object->key : Key::None;
    } else if (const std::optional<std::size_t> body = play->watchedBody();
               body && !play->isAway() && !play->isOver() && !play->isWatching()) {
        const Frame& frame = play->run().frame();
        hero = frame.cast->falls(*body) && frame.grounded[*body] ? frame.cast->keys[*body] : Key::None;
        box = frame.state.bodies[*body].box;
    }
    const std::optional<std::size_t> index =
        hero != Key::None && !isKeyOfCell(hero) ? cast.indexOf(hero) : std::nullopt;
    if (!index || cast.scene.characters[*index].role != sim::Role::Hero)
        return std::nullopt;
    return Tuned{hero, feetOf(box.value_or(cast.scene.characters[*index].start)), cast.partOf(*index).feel};
}

void JumpAids::paint(QPainter& painter, const Camera& camera, std::optional<Point> pointer, bool isInUse) {
    const Interpretation& meaning = map_.document().meaning();
    const Cast& cast = meaning.cast();
    if (cast.isPlatformer() && (isKeyHeld || options_.jumpPreview) && pointer && isInUse &&
        meaning.level().pixelBounds().contains(*pointer)) {
        const sim::Venue& venue =
            venue_ ? *venue_ : venue_.emplace(meaning.exact(), sim::Stepper::Swept, share(meaning.fixtures()));
        paintJumpsFrom(painter, camera, venue, cast.heroFeel(), takeOffPlace(venue, cast.heroSize(), *pointer));
    }
    const std::optional<Tuned> own = isInUse && (pointer || map_.play() == nullptr) ? tuned() : std::nullopt;
    if (const std::optional<FreeArc> arc = own ? freeArcOf(own->feel, own->feet) : std::nullopt; own && arc)
        paintFreeArc(painter, camera, *arc, jumpOf(own->feel).value_or(JumpShape{}), meaning.level().tileSize);
}

bool JumpAids::hasKnobAt(const Pointer& pointer) const {
    const std::optional<Tuned> own = tuned();
    const std::optional<FreeArc> arc = own ? freeArcOf(own->feel, own->feet) : std::nullopt;
    return arc && distanceBetween(arc->top, pointer.position) <= 1.5 * pointer.grabRadius();
}

std::unique_ptr<Drag> JumpAids::pullKnob(const Pointer& pointer) const {
    const std::optional<Tuned> own = hasKnobAt(pointer) ? tuned() : std::nullopt;
    return own ? pullJump(map_.bench(), own->hero, own->feet, pointer) : nullptr;
}

} // namespace wallsnap

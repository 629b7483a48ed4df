#include "body_painter.h"

#include "marks.h"
#include "outline.h"
#include "text.h"
#include "thing_painter.h"

#include <unordered_map>

namespace wallsnap {

namespace {

/// What is greater is drawn later.
struct DrawDepth {
    std::size_t layer = SIZE_MAX;
    double order = 0;

    [[nodiscard]] bool isBeneath(const DrawDepth& other) const {
        return std::tie(layer, order) < std::tie(other.layer, other.order);
    }
};

/// A hero that is no object of its own goes beneath the first layer whose name says that it lies overhead.
DrawDepth depthOfStandIn(const std::vector<PlacedLayer>& layers) {
    const Rules::Words overhead{"above", "over", "overhead", "foreground", "canopy", "roofs"};
    for (std::size_t i = 0; i < layers.size(); ++i)
        if (std::ranges::any_of(wordsIn(layers[i].layer->name),
                                [&](const std::string& word) { return isAmong(word, overhead); }))
            return {i, -std::numeric_limits<double>::infinity()};
    return {};
}

class BodyPainter {
public:
    BodyPainter(const Camera& camera, const Backdrop& backdrop, const Run& run, LevelPainter& art, Figures& figures)
        : camera_(camera), backdrop_(backdrop), level_(backdrop.meaning->level()), frame_(run.frame()), art_(art),
          figures_(figures), layers_(flatten(level_.layers)), reach_(tileReach(level_)),
          actors_(frame_.state.bodies.size()) {
        std::unordered_map<Key, std::size_t> indexes;
        const DrawDepth standIn = depthOfStandIn(layers_);
        for (std::size_t i = 0; i < actors_.size(); ++i)
            actors_[indexes[frame_.cast->keys[i]] = i] = {
                .box = toRect(frame_.state.bodies[i].box), .body = i, .depth = standIn};
        for (const sim::Event& event : frame_.trace.events)
            actors_[event.body].isInWall = actors_[event.body].isInWall || event.kind == sim::EventKind::InWall;
        const Rect seen = camera.visible();
        addThingsAndMovers(run, indexes);
        std::set<Key> absent(backdrop.hiddenObjects.begin(), backdrop.hiddenObjects.end());
        for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
            const PlacedLayer& own = layers_[layer];
            for (std::size_t i = 0; i < own.layer->objects.size(); ++i) {
                const Object& object = *own.layer->objects[i];
                const DrawDepth depth{layer, own.layer->drawsByIndex ? static_cast<double>(i) : object.position.y};
                if (const auto index = indexes.find(object.key); index != indexes.end())
                    cast(actors_[index->second], PlacedObject::on(own, object), depth);
                else if (own.visible && object.visible && !absent.contains(object.key) &&
                         (object.gid != 0 || object.shape == Shape::Text))
                    if (const Rect span = spanOf(level_, object).moved(own.offset); span.touches(seen))
                        props_.push_back({&object, depth, span});
            }
        }
        dressTraveller(run);
        std::erase_if(actors_, [&](const Actor& actor) { return !spanOfActor(actor).touches(seen); });
        std::ranges::stable_sort(actors_, [](const Actor& a, const Actor& b) { return a.depth.isBeneath(b.depth); });
    }

    void paint(QPainter& painter) {
        for (const Actor& actor : actors_)
            isCovered(actor) ? paintCovered(painter, actor) : paintAlone(painter, actor);
    }

private:
    struct Actor {
        Rect box;
        // It is one of these three.
        std::optional<std::size_t> body = std::nullopt;
        const Thing* thing = nullptr;
        const Mover* mover = nullptr;
        DrawDepth depth = {};
        bool isActive = true; ///< For a checkpoint.
        bool isInWall = false;
        const Object* worn = nullptr;
        const Level* wornIn = nullptr;
        Point middle = {}; ///< Of its box, where its object lies in its layer.
    };
    struct Prop {
        const Object* object = nullptr;
        DrawDepth depth;
        Rect span;
    };

    void addThingsAndMovers(const Run& run, std::unordered_map<Key, std::size_t>& indexes) {
        const sim::GameState& state = frame_.state;
        const auto add = [&](Key key, const Actor& actor) {
            indexes[key] = actors_.size();
            actors_.push_back(actor);
        };
        for (std::size_t i = 0; i < run.cast().things.size(); ++i)
            if (const Thing& thing = run.cast().things[i]; !isKeyOfCell(thing.key) && !run.venue().isGone(i))
                add(thing.key, {.box = toRect(sim::movedBy(thing.box, thing.rail.offsetAt(state.clock))),
                                .thing = &thing,
                                .isActive = thing.role != sim::ThingRole::Checkpoint ||
                                            std::ranges::count(state.restarts, i, &sim::Restart::checkpoint) > 0});
        for (const Mover& mover : run.cast().movers)
            add(mover.key, {.box = toRect(sim::movedBy(mover.box, mover.rail.offsetAt(state.clock))), .mover = &mover});
    }

    /// Away from the first map, the hero wears what it wore there.
    void dressTraveller(const Run& run) {
        const Level& home = run.atlas().meaning(run.firstMap()).level();
        if (const std::optional<PlacedObject> placed =
                frame_.map != run.firstMap() ? findObject(home, frame_.traveller) : std::nullopt;
            placed && placed->object->gid != 0) {
            actors_[0].worn = placed->object;
            actors_[0].wornIn = &home;
            actors_[0].middle = toRect(boxOf(home, *placed)).centre() - placed->offset;
        }
    }

    void cast(Actor& actor, const PlacedObject& placed, DrawDepth depth) const {
        const Object& object = *placed.object;
        const Rect box = actor.box.moved(Point{} - placed.offset);
        if (object.gid != 0) {
            actor.worn = &object;
            actor.wornIn = &level_;
            if (!actor.body)
                actor.middle =
                    toRect(actor.thing != nullptr ? actor.thing->box : actor.mover->box).centre() - placed.offset;
            else
                actor.middle = backdrop_.meaning->edition() == Edition::One
                                   ? boundsOf(outlineOf(level_, object)).centre()
                                   : toRect(boxOf(level_, placed)).centre() - placed.offset;
        } else if (object.key == frame_.cast->guessedHero) {
            return; // It only marks a place.
        }
        // A figure stands on its lower side, but a goal or a thing lies on the floor.
        const bool isGoal = !actor.body || frame_.cast->scene.characters[*actor.body].role == sim::Role::Goal;
        if (!placed.layer->drawsByIndex)
            depth.order =
                object.gid != 0 ? depth.order + box.centre().y - actor.middle.y : (isGoal ? box.y : box.bottom());
        else if (object.gid == 0 && !actor.body)
            depth.order = -1;
        actor.depth = depth;
    }

    /// A sprite may face either way.
    [[nodiscard]] Rect spanOfActor(const Actor& actor) const {
        const Rect& box = actor.box;
        if (actor.worn == nullptr)
            return box;
        const Rect sprite = spanOf(*actor.wornIn, *actor.worn).moved(Point{} - actor.middle);
        const double half = std::max({-sprite.x, sprite.right(), box.width / 2});
        return Rect::spanning({-half, std::min(sprite.y, -box.height / 2)},
                              {half, std::max(sprite.bottom(), box.height / 2)})
            .moved(box.centre());
    }

    [[nodiscard]] bool isCovered(const Actor& actor) const {
        const Rect span = spanOfActor(actor);
        for (std::size_t i = actor.depth.layer; i < layers_.size(); ++i) {
            const PlacedLayer& placed = layers_[i];
            if (!placed.visible || placed.layer->kind == LayerKind::Objects || placed.layer->kind == LayerKind::Group)
                continue;
            bool any = placed.layer->kind == LayerKind::Image || placed.parallax != Point{1, 1};
            forEachCell(cellsAround(span.moved(Point{} - placed.offset), level_.tileSize)
                            .grown(reach_)
                            .intersected(level_.extent),
                        [&](CellPos cell) { any = any || placed.layer->cells.at(cell) != 0; });
            if (any)
                return true;
        }
        return std::ranges::any_of(
            props_, [&](const Prop& prop) { return actor.depth.isBeneath(prop.depth) && prop.span.touches(span); });
    }

    void paintAlone(QPainter& painter, const Actor& actor) {
        const sim::Direction facing = actor.body ? frame_.state.bodies[*actor.body].facing : sim::Direction::Down;
        const QRectF box = camera_.toView(actor.box);
        if (actor.worn == nullptr) {
            if (actor.body)
                figures_.paint(painter, camera_, *frame_.cast->kinds[*actor.body], actor.box, facing, actor.isInWall);
            else if (actor.mover != nullptr)
                paintMover(painter, camera_, *actor.mover, actor.mover->rail.offsetAt(frame_.state.clock));
            else if (actor.thing->leadsOn)
                paintThing(painter, box, *actor.thing, actor.isActive);
            return;
        }
        painter.save();
        painter.translate(box.center());
        painter.scale(facing == sim::Direction::Left ? -camera_.zoom() : camera_.zoom(), camera_.zoom());
        painter.translate(-toQt(actor.middle));
        painter.setRenderHint(QPainter::Antialiasing, false);
        art_.paintObject(painter, *actor.wornIn, *actor.worn, Qt::white, backdrop_.timeMs);
        painter.restore();
        if (actor.isInWall)
            paintLine(painter, box, colours::kBlocked, 2);
    }

    /// The backdrop has all the art already, so what lies over the character is drawn again, onto it alone.
    void paintCovered(QPainter& painter, const Actor& actor) {
        constexpr int kPenPx = 4;
        const QRect view = camera_.deviceArea();
        const QRect area =
            toDevice(spanOfActor(actor), camera_.scale()).adjusted(-kPenPx, -kPenPx, kPenPx, kPenPx) & view;
        if (area.isEmpty())
            return;
        const double ratio = camera_.devicePixelRatio();
        const QPointF corner = QPointF(area.topLeft() - view.topLeft()) / ratio;
        QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        image.setDevicePixelRatio(ratio);
        QPainter inner(&image);
        inner.translate(-corner);
        paintAlone(inner, actor);

        std::set<const Layer*> layers;
        std::set<const Object*> objects;
        for (std::size_t i = actor.depth.layer; i < layers_.size(); ++i)
            layers.insert(layers_[i].layer);
        const Rect span = toMap(area, camera_.scale());
        for (const Prop& prop : props_)
            if (actor.depth.isBeneath(prop.depth) && prop.span.touches(span))
                objects.insert(prop.object);
        Pass pass = backdrop_.passOver(camera_.scale(), area, camera_.centre());
        pass.covers = [&](const Layer& layer, const Object* object) {
            return object != nullptr ? objects.contains(object) : layers.contains(&layer);
        };
        inner.setRenderHint(QPainter::Antialiasing, false);
        inner.setTransform(QTransform().scale(1 / ratio, 1 / ratio).translate(-area.x(), -area.y()));
        art_.paint(inner, level_, pass);
        inner.end();
        painter.drawImage(corner, image);
    }

    const Camera& camera_;
    const Backdrop& backdrop_;
    const Level& level_;
    const Frame& frame_;
    LevelPainter& art_;
    Figures& figures_;
    std::vector<PlacedLayer> layers_;
    int reach_;
    std::vector<Actor> actors_;
    std::vector<Prop> props_; ///< The other objects in view that show something.
};

} // namespace

void paintBodies(QPainter& painter, const Camera& camera, const Backdrop& backdrop, const Run& run, LevelPainter& art,
                 Figures& figures) {
    BodyPainter(camera, backdrop, run, art, figures).paint(painter);
}

std::vector<Key> wornTiles(const Level& level, const Cast& cast) {
    std::vector<Key> keys;
    for (const PlacedLayer& placed : flatten(level.layers))
        for (const Shared<Object>& object : placed.layer->objects)
            if (object->gid != 0)
                keys.push_back(object->key);
    if (keys.empty())
        return keys;
    std::vector<Key> played = cast.keys;
    for (const Thing& thing : cast.things)
        played.push_back(thing.key);
    for (const Mover& mover : cast.movers)
        played.push_back(mover.key);
    std::ranges::sort(played);
    std::erase_if(keys, [&played](Key key) { return !std::ranges::binary_search(played, key); });
    return keys;
}

} // namespace wallsnap

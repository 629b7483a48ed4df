#include "event_log.h"

#include "disk.h"
#include "names.h"

namespace wallsnap {
namespace {

QString describe(const sim::Event& event) {
    const QString side = qs(nameOf(event.side));
    const QString cell = QString("(%1, %2)").arg(event.cell.col).arg(event.cell.row);

    switch (event.kind) {
    case sim::EventKind::Snap: return QObject::tr("snap %1 at %2").arg(side, cell);
    case sim::EventKind::Assist: return QObject::tr("slid %1 round %2").arg(side, cell);
    case sim::EventKind::InWall: return QObject::tr("inside the wall at %1").arg(cell);
    case sim::EventKind::Launch: return QObject::tr("launched");
    case sim::EventKind::Bounce: return QObject::tr("bounce %1 at %2").arg(side, cell);
    case sim::EventKind::Paddle: return QObject::tr("off the paddle");
    case sim::EventKind::Break: return QObject::tr("broke %1").arg(cell);
    case sim::EventKind::LifeLost: return QObject::tr("lost a life");
    case sim::EventKind::Goal: break;
    }
    return QObject::tr("reached the goal");
}

QString describe(const sim::Deed& deed) {
    switch (deed.role) {
    case sim::ThingRole::Checkpoint: return QObject::tr("reached a checkpoint");
    case sim::ThingRole::Coin: return QObject::tr("took a coin");
    case sim::ThingRole::Key: return QObject::tr("took a key");
    case sim::ThingRole::Gate: return QObject::tr("opened a gate");
    case sim::ThingRole::Spring: return QObject::tr("hit a spring");
    case sim::ThingRole::Warp: break;
    }
    return QObject::tr("went through a warp");
}

QString describe(sim::TakeOff takeOff) {
    switch (takeOff) {
    case sim::TakeOff::WallJump: return QObject::tr("jumped off a wall");
    case sim::TakeOff::AirJump: return QObject::tr("jumped in the air");
    case sim::TakeOff::Drop: return QObject::tr("dropped through");
    case sim::TakeOff::None:
    case sim::TakeOff::Jump: break;
    }
    return QObject::tr("jumped");
}

QString describe(const EventLog::Entry& entry) {
    if (entry.takeOff != sim::TakeOff::None)
        return describe(entry.takeOff);
    return entry.deed ? describe(*entry.deed) : describe(entry.event);
}

} // namespace

void EventLog::add(const Frame& frame, Key watched) {
    const int tick = frame.state.tick;
    forgetFrom(tick);
    const auto addOwn = [&](std::uint32_t body, std::optional<sim::Deed> deed, sim::TakeOff takeOff) {
        beginInsertRows({}, rowCount({}), rowCount({}));
        entries_.push_back({.firstTick = tick,
                            .lastTick = tick,
                            .body = frame.cast->keys[body],
                            .kind = frame.cast->kinds[body],
                            .event = {body, sim::EventKind::Goal},
                            .deed = deed,
                            .takeOff = takeOff});
        endInsertRows();
    };
    for (const auto& [body, takeOff] : frame.trace.takeOffs)
        addOwn(body, std::nullopt, takeOff);
    for (const sim::Event& event : frame.trace.events) {
        const sim::Character& who = frame.cast->scene.characters[event.body];
        Entry entry{tick, tick, frame.cast->keys[event.body], frame.cast->kinds[event.body], event};
        if ((who.role == sim::Role::Patrol && entry.body != watched) || extend(entry))
            continue;
        entry.id = std::ranges::count(frame.cast->kinds, entry.kind) > 1 ? who.id : 0;
        beginInsertRows({}, rowCount({}), rowCount({}));
        entries_.push_back(entry);
        endInsertRows();
    }
    for (const sim::Deed& deed : frame.trace.deeds) {
        if (Entry* last = entries_.empty() ? nullptr : &entries_.back();
            deed.role == sim::ThingRole::Spring && last != nullptr && last->deed == deed && last->lastTick + 1 == tick)
            last->lastTick = tick;
        else
            addOwn(deed.body, deed, sim::TakeOff::None);
    }
}

bool EventLog::extend(const Entry& entry) {
    constexpr int kRowsThatMayStillRun = 16;
    const sim::EventKind kind = entry.event.kind;
    if (kind != sim::EventKind::Snap && kind != sim::EventKind::Assist && kind != sim::EventKind::InWall)
        return false;
    for (int row = rowCount({}) - 1; row >= std::max(0, rowCount({}) - kRowsThatMayStillRun); --row) {
        Entry& open = entries_[static_cast<std::size_t>(row)];
        if (open.lastTick + 1 == entry.firstTick && open.body == entry.body && open.event.kind == kind &&
            (open.event.side == entry.event.side || kind == sim::EventKind::InWall) &&
            (kind != sim::EventKind::Snap || open.lastTick == open.firstTick ||
             open.laterDistance == entry.event.distance)) {
            open.lastTick = entry.firstTick;
            open.laterDistance = entry.event.distance;
            emit dataChanged(index(row), index(row));
            return true;
        }
    }
    return false;
}

void EventLog::forgetFrom(int tick) {
    const auto from = std::ranges::lower_bound(entries_, tick, {}, &Entry::firstTick);
    const bool rewound = from != entries_.end() || (!entries_.empty() && entries_.back().lastTick >= tick);
    if (!rewound)
        return;
    beginResetModel();
    entries_.erase(from, entries_.end());
    for (Entry& entry : entries_)
        entry.lastTick = std::min(entry.lastTick, tick - 1);
    endResetModel();
}

void EventLog::forgetBefore(int tick) {
    while (!entries_.empty() && entries_.front().lastTick < tick) {
        beginRemoveRows({}, 0, 0);
        entries_.pop_front();
        endRemoveRows();
    }
}

void EventLog::clear() {
    forgetFrom(0);
}

int EventLog::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant EventLog::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Entry& entry = entries_[static_cast<std::size_t>(index.row())];
    const QString ticks = entry.lastTick > entry.firstTick ? QString("%1–%2").arg(entry.firstTick).arg(entry.lastTick)
                                                           : QString::number(entry.firstTick);
    const QString who = qs(entry.kind->name) + (entry.id != 0 ? QString(" %1").arg(entry.id) : QString());
    const auto px = [](sim::Subpixels distance) { return QString::number(toPixels(distance), 'g', 4); };
    QString cut;
    if (entry.event.kind == sim::EventKind::Snap || entry.event.kind == sim::EventKind::Bounce)
        cut = entry.lastTick > entry.firstTick && entry.laterDistance != entry.event.distance
                  ? tr(": %1, then %2 px cut").arg(px(entry.event.distance), px(entry.laterDistance))
                  : tr(": %1 px cut").arg(px(entry.event.distance));
    // With a cut there is no room for the word.
    const QString when = entry.lastTick > entry.firstTick ? tr("ticks %1") : tr("tick %1");
    return QString("%1 %2\n%3").arg(who, describe(entry), cut.isEmpty() ? when.arg(ticks) : ticks + cut);
}

QString describe(Parting parting) {
    switch (parting) {
    case Parting::WallBetweenCorners:
        return QObject::tr("Classic missed a wall between the corners: the hero is larger than a tile.");
    case Parting::JumpOverWall:
        return QObject::tr("Classic made a jump over a wall: it looks only at where the hero arrives.");
    case Parting::BackwardsSnap:
        return QObject::tr("Classic made a backwards snap, to the cell that held the hero's centre.");
    case Parting::SunkPixel: return QObject::tr("Classic has a sunk pixel: its far corners lie 1 px inside the hero.");
    case Parting::GrewIntoWall: return QObject::tr("Classic let the hero grow into a wall when it turned.");
    case Parting::RoundedShape: return QObject::tr("Classic knows only cells, so it rounds the shapes.");
    case Parting::InsideWall: break;
    }
    return QObject::tr("The hero was inside a wall, which swept lets it walk out of.");
}

} // namespace wallsnap

#pragma once

#include "run.h"

#include <QAbstractListModel>

namespace wallsnap {

/// What happened in a run. Leaning on a wall is one entry, for as long as the cut stays the same after its first tick.
class EventLog : public QAbstractListModel {
public:
    struct Entry {
        int firstTick = 0;
        int lastTick = 0;
        Key body = Key::None;
        const Kind* kind = nullptr;
        sim::Event event;
        int id = 0;                                   ///< The object's, where the kind alone does not say who it is.
        sim::Subpixels laterDistance = 0;             ///< At each tick after the first, whose own is the event's.
        std::optional<sim::Deed> deed = std::nullopt; ///< In place of the event. So is the next.
        sim::TakeOff takeOff = sim::TakeOff::None;
    };

    /// Adds a frame's events, in place of any at or after its tick. Patrols count only while they are `watched`.
    void add(const Frame& frame, Key watched);
    void forgetBefore(int tick);
    void clear();

    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void forgetFrom(int tick);
    bool extend(const Entry& entry);

    std::deque<Entry> entries_;
};

/// Why the steppers parted, in plain words.
[[nodiscard]] QString describe(Parting parting);

} // namespace wallsnap

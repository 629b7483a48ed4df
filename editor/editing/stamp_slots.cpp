#include "stamp_slots.h"

#include "clip.h"

#include <QSettings>

namespace wallsnap {

namespace {

QString settingOfSlot(std::size_t slot) {
    return QString("stamps/%1").arg(slot + 1);
}

} // namespace

bool StampSlots::has(std::size_t slot) const {
    if (!stamps_[slot] && !QSettings().contains(settingOfSlot(slot)))
        stamps_[slot].emplace();
    const std::optional<Stamp>& stamp = stamps_[slot];
    return !stamp || !stamp->empty();
}

const Stamp& StampSlots::at(std::size_t slot) const {
    std::optional<Stamp>& stamp = stamps_[slot];
    if (stamp)
        return *stamp;
    const QByteArray text = qUncompress(QSettings().value(settingOfSlot(slot)).toByteArray());
    return stamp.emplace(clipFrom(text.toStdString(), "stamp " + std::to_string(slot + 1)).tiles);
}

void StampSlots::keep(std::size_t slot, const Stamp& stamp) {
    stamps_[slot] = stamp;
    QSettings().setValue(settingOfSlot(slot), qCompress(QByteArray::fromStdString(textOfClip({stamp}))));
}

} // namespace wallsnap

#pragma once

#include "level.h"

namespace wallsnap {

using Objects = std::vector<Shared<Object>>;

/// Whether a `<property>`, or a member of it, names an object.
[[nodiscard]] bool holdsReference(const Node& property);

/// Gives copies of some objects their keys and ids, and makes the references among them follow.
class Copier {
public:
    enum class Ids : std::uint8_t {
        New,
        KeptWhereFree, ///< An object that was cut comes back as itself.
        OfAnotherMap   ///< New, and a reference to an object that is not copied is cleared.
    };

    /// Takes the ids from `level`.
    Copier(Level& level, const Objects& originals, Ids ids = Ids::New);

    /// Of one of the originals.
    [[nodiscard]] Shared<Object> copyOf(const Object& original);
    void followReferences(Node& xml);
    [[nodiscard]] int clearedReferences() const { return cleared_; }

private:
    Level& level_;
    Ids ids_;
    std::map<const Object*, int> newIds_;
    std::map<std::int64_t, int> byOldId_;
    int cleared_ = 0;
};

/// Adds copies of `objects` on top of an object layer.
std::vector<Key> addObjects(Level& level, Key layer, const Objects& objects);
std::vector<Key> duplicateObjects(Level& level, const std::vector<Key>& keys, Point offset);

struct Pasted {
    std::vector<Key> keys;
    int clearedReferences = 0;
};

/// `addObjects` for objects of `source`, whose tilesets come along and whose paths are rebased.
Pasted pasteObjects(Level& level, Key layer, const Level& source, Objects objects, Copier::Ids ids);

} // namespace wallsnap

#pragma once

#include "progress.h"

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <deque>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace wallsnap {

/// How many more states the searches for one level may visit.
struct Budget {
    static constexpr std::int64_t kUsualStates = 3'000'000;
    std::int64_t total = kUsualStates;
    std::int64_t spent = 0;
    Progress* progress = nullptr;
};

enum class SearchEnd : std::uint8_t { Found, Exhausted, OutOfBudget };

/// A game as the search sees it. A state says how it was reached from the one before, so a list of them is a route.
template <typename Model>
concept SearchModel = requires(const Model& model, const typename Model::State& state,
                               std::vector<typename Model::State>& successors) {
    { model.start() } -> std::same_as<typename Model::State>;
    /// Adds the states that follow. Returns its work, in states, where that is more than listing them.
    { model.follow(state, successors) } -> std::same_as<std::int64_t>;
    { model.isGoal(state) } -> std::same_as<bool>;
    /// An array of integers. States with equal keys count as one, so the search is as exact as the key is.
    model.keyOf(state);
    /// Whether a state is worth following although another with its key has been.
    { model.supersedes(state, state) } -> std::same_as<bool>;
    /// The cost so far and the cost to go, for a state and the one before it. The lowest is followed first.
    { model.estimate(state, state) } -> std::same_as<float>;
};

/// Best first over a model. It can be left when its budget is spent, and go on with another.
template <SearchModel Model>
class Search {
public:
    using State = typename Model::State;

    explicit Search(Model model) : model_(std::move(model)) { add({model_.start(), 0}); }

    [[nodiscard]] SearchEnd run(Budget& budget) {
        while (!goal_ && !open_.empty()) {
            if (budget.spent >= budget.total)
                return SearchEnd::OutOfBudget;
            const std::uint32_t index = open_.top().second;
            open_.pop();
            successors_.clear();
            budget.spent += model_.follow(nodes_[index].state, successors_);
            for (const State& next : successors_) {
                if (model_.isGoal(next) && !goal_)
                    goal_ = Node{next, index};
                else if (add({next, index}))
                    ++budget.spent;
            }
        }
        return goal_ ? SearchEnd::Found : SearchEnd::Exhausted;
    }

    /// The states after the start, up to the goal. Empty until that is found.
    [[nodiscard]] std::vector<State> route() const {
        std::vector<State> states;
        for (const Node* node = goal_ ? &*goal_ : &nodes_[0]; node != &nodes_[0]; node = &nodes_[node->parent])
            states.push_back(node->state);
        std::ranges::reverse(states);
        return states;
    }

    template <typename Visit>
    void forEachState(const Visit& visit) const {
        for (const Node& node : nodes_)
            visit(node.state);
    }

    [[nodiscard]] const Model& model() const { return model_; }

private:
    struct Node {
        State state;
        std::uint32_t parent = 0;
    };
    /// Millions of states fit because their keys are not kept, but worked out again where hashes agree.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t node = 0; ///< From 1.
    };

    template <typename Matches>
    [[nodiscard]] Slot& slotFor(std::uint32_t hash, const Matches& matches) {
        for (std::size_t at = hash;; ++at)
            if (Slot& slot = slots_[at & (slots_.size() - 1)]; slot.node == 0 || (slot.hash == hash && matches(slot)))
                return slot;
    }

    bool add(const Node& node) {
        if (nodes_.size() * 2 >= slots_.size())
            for (const Slot& slot :
                 std::exchange(slots_, std::vector<Slot>(std::max<std::size_t>(256, slots_.size() * 2))))
                if (slot.node != 0)
                    slotFor(slot.hash, [](const Slot&) { return false; }) = slot;
        const auto key = model_.keyOf(node.state);
        std::uint64_t mixed = 0;
        for (const auto part : key)
            mixed = ((mixed ^ (mixed >> 31U)) + static_cast<std::uint32_t>(part)) * 0x9E37'79B9'7F4A'7C15U;
        const auto hash = static_cast<std::uint32_t>(mixed >> 32U);
        Slot& slot =
            slotFor(hash, [&](const Slot& other) { return model_.keyOf(nodes_[other.node - 1].state) == key; });
        if (slot.node != 0 && !model_.supersedes(node.state, nodes_[slot.node - 1].state))
            return false;
        nodes_.push_back(node);
        slot = {hash, static_cast<std::uint32_t>(nodes_.size())};
        open_.emplace(model_.estimate(node.state, nodes_[node.parent].state), slot.node - 1);
        return true;
    }

    using Entry = std::pair<float, std::uint32_t>;

    Model model_;
    std::deque<Node> nodes_;
    std::vector<Slot> slots_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
    std::vector<State> successors_;
    std::optional<Node> goal_;
};

} // namespace wallsnap

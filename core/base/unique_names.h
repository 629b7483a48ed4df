#pragma once

#include <map>
#include <set>
#include <string>

namespace wallsnap {

/// Gives out names that all differ, by putting a number after one that is taken.
class UniqueNames {
public:
    void reserve(const std::string& name) { taken_.insert(name); }

    [[nodiscard]] std::string take(const std::string& base) {
        std::string name = base;
        int& last = lastNumbers_.try_emplace(base, 1).first->second;
        while (!taken_.insert(name).second)
            name = base + " " + std::to_string(++last);
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> lastNumbers_;
};

} // namespace wallsnap

#pragma once

#include "disk.h"

#include <map>
#include <string>
#include <vector>

namespace wallsnap {

/// For many maps that share tilesets, images and a game file, at a time when none of those changes.
class FilesReadOnce : public Files {
public:
    /// `files` must outlive this.
    explicit FilesReadOnce(const Files& files) : files_(files) {}

    [[nodiscard]] bool exists(const std::string& path) const override;
    [[nodiscard]] std::string read(const std::string& path) const override;
    [[nodiscard]] std::vector<std::string> projectsIn(const std::string& folder) const override;
    [[nodiscard]] Measured measureImage(const std::string& path) const override;

private:
    const Files& files_;
    mutable std::map<std::string, bool> existing_;
    mutable std::map<std::string, std::string> texts_;
    mutable std::map<std::string, std::vector<std::string>> projects_;
    mutable std::map<std::string, Measured> images_;
};

} // namespace wallsnap

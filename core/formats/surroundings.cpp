#include "surroundings.h"

#include "errors.h"
#include "game_file.h"
#include "paths.h"
#include "project_file.h"
#include <utility>

namespace wallsnap {

Surroundings surroundingsOf(const std::string& folder, const Files& files) {
    Surroundings found;
    const auto isThere = [&](const std::string& path) { return files.exists(*found.paths.insert(path).first); };
    Project project;
    for (std::string at = folder, below; at != below && !at.empty(); below = std::exchange(at, folderOf(at))) {
        if (const std::string path = resolvePath(at, kGameFileName); !found.game && isThere(path)) {
            try {
                found.game = share(readGame(files.read(path), path));
            } catch (const ContentError& error) {
                throw FileError(path, error);
            }
        }
        if (!project.files.empty())
            continue;
        project.folder = at;
        std::vector<std::string> paths = files.projectsIn(at);
        paths.push_back(resolvePath(at, kObjectTypesName));
        for (const std::string& path : paths)
            if (isThere(path))
                addProjectFile(project, path, files);
    }
    for (const auto& file : project.files)
        found.paths.insert(file.first);
    if (!project.files.empty())
        found.project = share(std::move(project));
    return found;
}

} // namespace wallsnap

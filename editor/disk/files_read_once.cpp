#include "files_read_once.h"

namespace wallsnap {
namespace {

template <typename Answer, typename Ask>
const Answer& remembered(std::map<std::string, Answer>& answers, const std::string& path, const Ask& ask) {
    const auto found = answers.find(path);
    return found != answers.end() ? found->second : answers.emplace(path, ask()).first->second;
}

} // namespace

bool FilesReadOnce::exists(const std::string& path) const {
    return remembered(existing_, path, [&] { return files_.exists(path); });
}

std::string FilesReadOnce::read(const std::string& path) const {
    return remembered(texts_, path, [&] { return files_.read(path); });
}

std::vector<std::string> FilesReadOnce::projectsIn(const std::string& folder) const {
    return remembered(projects_, folder, [&] { return files_.projectsIn(folder); });
}

Measured FilesReadOnce::measureImage(const std::string& path) const {
    return remembered(images_, path, [&] { return files_.measureImage(path); });
}

} // namespace wallsnap

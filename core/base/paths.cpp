#include "paths.h"

#include <algorithm>
#include <filesystem>

namespace wallsnap {
namespace {

std::filesystem::path toPath(std::string_view text) {
    std::u8string utf8(text.begin(), text.end());
    std::ranges::replace(utf8, u8'\\', u8'/');
    return utf8;
}

std::string fromPath(const std::filesystem::path& path) {
    const std::u8string utf8 = path.generic_u8string();
    return {utf8.begin(), utf8.end()};
}

} // namespace

bool isAbsolutePath(std::string_view path) {
    const std::size_t slash = path.find_first_of("/\\");
    return slash == 0 || (slash != std::string_view::npos && path[slash - 1] == ':') || path.starts_with("ext:");
}

std::string resolvePath(std::string_view folder, std::string_view reference) {
    return fromPath(
        (isAbsolutePath(reference) ? toPath(reference) : toPath(folder) / toPath(reference)).lexically_normal());
}

std::string relativePath(std::string_view folder, std::string_view path) {
    const std::filesystem::path relative = toPath(path).lexically_relative(toPath(folder));
    return relative.empty() ? std::string(path) : fromPath(relative);
}

std::string folderOf(std::string_view path) {
    return fromPath(toPath(path).parent_path());
}

std::string fileNameOf(std::string_view path) {
    return fromPath(toPath(path).filename());
}

} // namespace wallsnap

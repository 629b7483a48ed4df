#include "errors.h"
#include "world_file.h"

#include <QTemporaryDir>

#include <algorithm>
#include <cstdlib>
#include <fstream>

/// Whatever is read must take one more map, and be written as something that reads with that map in its place.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace wallsnap;
    static const QTemporaryDir kFolder;
    const QString path = kFolder.filePath("map-1-2.world"); // A name for patterns to fit.
    std::ofstream(path.toStdString()).write(data, static_cast<std::streamsize>(size));
    std::optional<WorldFile> world;
    try {
        world = WorldFile::read(path);
        (void)world->entries();
    } catch (const FileError&) {
        return 0;
    }
    world->place(kFolder.filePath("added.tmx"), {3, 4, 5, 6});
    world->write({});
    if (std::ranges::count(WorldFile::read(path).entries(), QPoint(3, 4), &WorldFile::Entry::corner) == 0)
        std::abort();
    return 0;
}

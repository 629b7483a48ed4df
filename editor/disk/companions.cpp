#include "companions.h"

#include "collision_art.h"
#include "collision_layer.h"
#include "paths.h"

#include <QFileInfo>

namespace wallsnap {
namespace {

void writeNew(const std::string& path, const Producer& produce) {
    (void)Guard().replace(qs(path), FileVersion{}, produce);
}

std::string copyInto(const std::string& folder, const std::string& source, const DiskFiles& files) {
    const std::string bytes = files.read(source);
    const QFileInfo name(qs(source));
    for (int n = 1;; ++n) {
        const QString file =
            n == 1 ? name.fileName() : name.completeBaseName() + QString("-%1.").arg(n) + name.suffix();
        std::string target = folder + "/" + file.toStdString();
        if (!QFileInfo::exists(qs(target)))
            writeNew(target, [&bytes](const Sink& sink) { sink(bytes); });
        else if (!files.exists(target) || files.read(target) != bytes)
            continue;
        return target;
    }
}

} // namespace

WriteOptions writeCompanions(const Level& level, const std::string& folder, Companions which) {
    const DiskFiles files;
    WriteOptions options{folder};
    if (!QFileInfo(qs(options.folder)).isDir())
        return options; // Writing the map itself will say so.
    for (const Dependency& file : dependenciesOf(level)) {
        if (file.kind != Dependency::Kind::Image || file.missing)
            continue;
        const std::optional<PixelSize> builtIn = collisionImageTileSize(file.path);
        const bool moves = which == Companions::Collision && builtIn && options.folder != level.folder;
        if (builtIn && (moves || !files.exists(file.path))) {
            const std::string target = resolvePath(options.folder, fileNameOf(file.path));
            if (!files.exists(target))
                writeNew(target, pngOf(collisionImage(*builtIn)));
            options.copies[file.path] = target;
        } else if (isResource(qs(file.path))) {
            options.copies[file.path] = copyInto(options.folder, file.path, files);
        }
    }
    return options;
}

} // namespace wallsnap

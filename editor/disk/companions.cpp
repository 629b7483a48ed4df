#include "companions.h"

#include "collision_art.h"
#include "collision_layer.h"
#include "paths.h"

#include <QFileInfo>

namespace wallsnap {
namespace {

std::string copyInto(const std::string& folder, const std::string& source, const DiskFiles& files) {
    const std::string bytes = files.read(source);
    const QFileInfo name(qs(source));
    for (int n = 1;; ++n) {
        const QString file =
            n == 1 ? name.fileName() : name.completeBaseName() + QString("-%1.").arg(n) + name.suffix();
        std::string target = folder + "/" + file.toStdString();
        if (!QFileInfo::exists(qs(target)))
            writeFile(qs(target), bytes);
        else if (!files.exists(target) || files.read(target) != bytes)
            continue;
        return target;
    }
}

} // namespace

WriteOptions writeCompanions(const Level& level, const QString& mapPath, Companions which) {
    const DiskFiles files;
    WriteOptions options{realFolderOf(mapPath)};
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
                writePng(qs(target), collisionImage(*builtIn));
            options.copies[file.path] = target;
        } else if (which == Companions::All || isResource(qs(file.path))) {
            options.copies[file.path] = copyInto(options.folder, file.path, files);
        }
    }
    return options;
}

} // namespace wallsnap

#include "export_images.h"

#include "art.h"
#include "companions.h"
#include "errors.h"
#include "image_folder.h"
#include "paths.h"

#include <QFileInfo>
#include <QPainter>

namespace wallsnap {
namespace {

std::string pngFrom(const Drawing& drawing, Art& art) {
    QImage image(drawing.size.width, drawing.size.height, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const auto& [source, part, x, y] : drawing.pieces) {
        const QImage& pixels = art.image(source);
        if (pixels.isNull() && !source.missing && source.fault.empty())
            throw ContentError(0, (source.path.empty() ? "an embedded image" : source.path) + " cannot be read");
        painter.drawImage(QPoint(x, y), pixels, {part.x, part.y, part.width, part.height});
    }
    painter.end();
    std::string bytes;
    pngOf(std::move(image))([&bytes](std::string_view piece) { bytes += piece; });
    return bytes;
}

/// A drawing of one file is known by that file, and so all maps share it. Any other is known by the map that shows it.
std::string originOf(const Drawing& drawing, const ExportOptions& options, const QString& name,
                     const std::string& folder) {
    const bool isOfOneFile = drawing.pieces.size() == 1 && !drawing.pieces[0].source.base64;
    return options.preset->name +
           (isOfOneFile ? recipeOf(drawing, folder) : (QFileInfo(options.path).fileName() + '/' + name).toStdString());
}

} // namespace

WriteOptions writeImages(const Baked& map, const ExportOptions& options, Notes& notes, Progress* progress) {
    const std::string folder = options.inPlace ? map.level.folder : realFolderOf(options.path);
    WriteOptions write = writeCompanions(map.level, folder, Companions::Needed);
    const std::map<std::string, Drawing>& drawings = map.drawings.all();
    std::vector<Dependency> images = dependenciesOf(map.level);
    std::erase_if(images, [&](const Dependency& file) {
        const bool isCopied =
            options.bundle && file.kind == Dependency::Kind::Image && !write.copies.contains(file.path);
        return !isCopied && !drawings.contains(file.path);
    });
    if (images.empty() || !QFileInfo(qs(folder)).isDir())
        return write; // Writing the map itself will say what is wrong with the folder.

    ImageFolder target(qs(folder), options.guard);
    Art art;
    try {
        for (double done = 0; const Dependency& image : images) {
            report(progress, done++ / static_cast<double>(images.size()));
            const QString name = qs(fileNameOf(image.path));
            const auto drawing = drawings.find(image.path);
            const QString copy =
                drawing == drawings.end()
                    ? target.place(name, relativePath(folder, image.path), DiskFiles().read(image.path))
                    : target.place(name, originOf(drawing->second, options, name, folder),
                                   pngFrom(drawing->second, art));
            write.copies[image.path] = copy.toStdString();
            if (const std::string own = fileNameOf(copy.toStdString());
                own != name.toStdString() && !target.hasPlaced(name))
                notes.push_back("The folder has another " + name.toStdString() + ", which is left alone. This one is " +
                                own + ".");
        }
    } catch (...) {
        target.record();
        throw;
    }
    target.record();
    return write;
}

} // namespace wallsnap

#include "thumbnail.h"

#include "backdrop.h"
#include "body_painter.h"
#include "figures.h"
#include "forms.h"
#include "thing_painter.h"

namespace wallsnap {

QImage thumbnailOf(const Interpretation& meaning, const Camera& camera, LevelPainter& art) {
    const QRect area = camera.deviceArea();
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    Backdrop{&meaning, &meaning.terrain(), false, false, true}.paint(painter, art, camera.scale(), area);
    painter.setTransform(QTransform::fromScale(camera.devicePixelRatio(), camera.devicePixelRatio()));
    painter.setRenderHint(QPainter::Antialiasing);
    paintThings(painter, camera, meaning);
    Figures figures;
    const Cast& cast = meaning.cast();
    const std::vector<Key> worn = wornTiles(meaning.level(), cast);
    for (std::size_t i = 0; i < cast.kinds.size(); ++i)
        if (std::ranges::count(worn, cast.keys[i]) == 0)
            figures.paint(painter, camera, *cast.kinds[i], toRect(cast.scene.characters[i].start), sim::Direction::Down,
                          false);
    painter.end();
    image.setDevicePixelRatio(camera.devicePixelRatio());
    return image;
}

} // namespace wallsnap

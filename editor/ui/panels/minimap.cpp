#include "minimap.h"

#include "marks.h"
#include "theme.h"

#include <QMouseEvent>

namespace wallsnap {

Minimap::Minimap(CurrentMap& current)
    : current_(current), painter_(picturesOf(current.store())), outdating_([this] { forgetPicture(); }, 150) {
    setMinimumSize(80, 60);
    setCursor(Qt::PointingHandCursor);
    connect(&current, &CurrentMap::levelChanged, this, [this] { outdating_.request(); });
    for (const auto signal : {&CurrentMap::viewChanged, &CurrentMap::ticked, &CurrentMap::playStartedOrStopped})
        connect(&current, signal, this, qOverload<>(&QWidget::update));
    for (const auto signal : {&CurrentMap::artChanged, &CurrentMap::switched})
        connect(&current, signal, this, [this] {
            painter_.forgetImages();
            outdating_.request();
        });
}

void Minimap::forgetPicture() {
    picture_ = {};
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Document& document = current_.document();
    const Backdrop backdrop{&document.meaning(), &document.terrain(), true, false, isDark(palette())};
    camera_.setViewport(size(), devicePixelRatio());
    camera_.fit(document.level().pixelBounds());
    const QRect area = camera_.deviceArea();
    if (picture_.size() != area.size() || picture_.pixel(0, 0) != backdrop.outside().rgb()) {
        picture_ = QImage(area.size(), QImage::Format_RGB32);
        QPainter inner(&picture_);
        inner.translate(-area.topLeft());
        backdrop.paint(inner, painter_, camera_.scale(), area);
    }
    QPainter painter(this);
    painter.drawImage(rect(), picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1));
    const PlaySession* play = current_.play();
    const Cast& cast = play != nullptr ? *play->run().frame().cast : document.cast();
    for (std::size_t i = cast.kinds.size(); i-- > 0;) { // The hero usually comes first, and so on top.
        const sim::Box box = play != nullptr ? play->run().frame().state.bodies[i].box : cast.scene.characters[i].start;
        painter.setBrush(QColor(cast.kinds[i]->argb));
        painter.drawEllipse(camera_.toView(toRect(box).centre()), 3, 3);
    }
    paintLine(painter, camera_.toView(current_.canvas().camera().visible()) & QRectF(rect().adjusted(1, 1, -1, -1)),
              colours::kAccent);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    current_.canvas().centreOn(camera_.toMap(event->position()));
}

} // namespace wallsnap

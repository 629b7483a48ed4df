#pragma once

#include "current_map.h"

namespace wallsnap {

/// The whole map, small, with the canvas's part framed. A click or drag goes there.
class Minimap : public QWidget {
public:
    explicit Minimap(CurrentMap& current);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void forgetPicture();

    CurrentMap& current_;
    Camera camera_;
    LevelPainter painter_;
    QImage picture_;
    Deferred outdating_;
};

} // namespace wallsnap

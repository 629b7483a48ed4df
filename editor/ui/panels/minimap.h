#pragma once

#include "workspace.h"

namespace wallsnap {

/// The whole map, small, with the canvas's part framed. A click or drag goes there.
class Minimap : public QWidget {
public:
    explicit Minimap(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Workspace& workspace_;
    Camera camera_;
    LevelPainter painter_;
    QImage picture_;
    Deferred outdating_;
};

} // namespace wallsnap

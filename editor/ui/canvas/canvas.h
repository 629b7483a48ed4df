#pragma once

#include "canvas_painter.h"
#include "jump_aids.h"
#include "prompts.h"

class QSinglePointEvent;

namespace wallsnap {

/// The view of one map, for editing and for playing. It turns Qt's events into camera moves, tool drags and keys.
class Canvas : public QWidget {
    Q_OBJECT
public:
    Canvas(std::unique_ptr<OpenMap> map, const ViewOptions& options);

    [[nodiscard]] OpenMap& map() const { return *map_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] Art& art() { return painter_.art(); }
    /// In map pixels, while the mouse is over the canvas.
    [[nodiscard]] std::optional<Point> pointerPosition() const;

    /// Leaves so many pixels free at the right.
    void fit(int marginPx = 0);
    /// From now on, fitting shows just this, however small it is.
    void keepCloseTo(const Rect& subject);
    void zoomTo(double zoom);
    void centreOn(Point point);
    /// Brings a place into view, near enough to see it, and marks it until the mouse moves.
    void reveal(const Rect& place);
    /// Shows a message over the map for a few seconds.
    void tell(const QString& message);
    /// The same for good news.
    void confirm(const QString& message);
    [[nodiscard]] bool isDragging() const { return drag_ != nullptr; }
    /// Whether a shape is being drawn point by point, and no button is down.
    [[nodiscard]] bool awaitsClick() const { return drag_ && dragButton_ == Qt::NoButton; }
    void finishDrag();

signals:
    void viewChanged();
    void pointerMoved();
    /// For the selected objects.
    void menuWanted(QPoint onScreen);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] Pointer pointer() const;
    void notePointer(const QSinglePointEvent& event);
    void refreshHint();
    void cancelDrag();
    void cameraMoved();
    void enterOrLeavePlay();
    void followPlay();
    [[nodiscard]] bool pressInPlay(PlaySession& play, Qt::MouseButton button);

    std::unique_ptr<OpenMap> map_;
    Camera camera_;
    std::optional<Camera> editingCamera_; ///< To return to after play.
    bool fitted_ = true;                  ///< The user has not moved the view, so it goes on fitting the window.
    std::optional<Rect> subject_;
    CanvasPainter painter_;
    JumpAids jumpAids_;
    Deferred preparing_;

    std::optional<QPointF> mouse_;
    Qt::KeyboardModifiers modifiers_;
    std::unique_ptr<Drag> drag_;
    ToolId dragTool_ = ToolId::Select;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    Qt::MouseButton panButton_ = Qt::NoButton;
    bool spaceHeld_ = false;
    bool brushHidden_ = false; ///< In play, until the mouse moves: its square would pass for a probe.
    Hint hint_;

    QString message_;
    QRgb messageColour_ = 0;
    QTimer messageTimer_;
};

} // namespace wallsnap

#pragma once

#include "camera.h"
#include "world_survey.h"

#include <QWidget>

#include <optional>

namespace wallsnap {

/// The maps of a survey as pictures that can be dragged, with an arrow for each warp.
class WorldView : public QWidget {
    Q_OBJECT

public:
    WorldView();

    void show(WorldSurvey survey);
    [[nodiscard]] const WorldSurvey& survey() const { return survey_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// Null if none is.
    [[nodiscard]] const WorldSurvey::Map* chosen() const;
    void choose(const QString& file);
    void fit();

signals:
    void choiceChanged();
    void activated();
    /// The chosen map, which is shown there already.
    void dragged(const QRect& from);
    void refused(const QString& why);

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

private:
    struct Drag {
        QPointF from;
        std::optional<QRect> place; ///< Of the chosen map when it began. Nothing while the view is panned.
        bool hasMoved = false;
    };

    [[nodiscard]] QRectF viewOf(const WorldSurvey::Map& map) const;
    [[nodiscard]] QPointF viewOf(const WorldSurvey::Map& map, Point inMap) const;
    [[nodiscard]] const WorldSurvey::Map* mapAt(QPointF at) const;
    [[nodiscard]] QString tipAt(QPointF at) const;
    [[nodiscard]] QPoint snappedToOthers(const QRect& place) const;
    void paintMap(QPainter& painter, const WorldSurvey::Map& map) const;

    WorldSurvey survey_;
    Camera camera_;
    QString chosen_;
    std::optional<Drag> drag_;
    bool isFitted_ = true;
};

} // namespace wallsnap

#include "current_map.h"

namespace wallsnap {

CurrentMap::CurrentMap(Store& store, Toolbox& toolbox, const ViewOptions& options)
    : CurrentBench(store, toolbox), options_(options) {}

void CurrentMap::follow(Canvas& canvas) {
    if (canvas_ == &canvas)
        return;
    listenTo(canvas.map().bench());
    if (const QPointer<Canvas> before = std::exchange(canvas_, &canvas))
        before->map().stopPlay();
    relay(map(), &OpenMap::stateChanged, &CurrentBench::stateChanged);
    relay(map(), &OpenMap::playStartedOrStopped, &CurrentMap::playStartedOrStopped);
    relay(map(), &OpenMap::ticked, &CurrentMap::ticked);
    relay(map(), &OpenMap::runLeft, &CurrentMap::runLeft);
    relay(canvas, &Canvas::viewChanged, &CurrentMap::viewChanged);
    relay(canvas, &Canvas::pointerMoved, &CurrentMap::pointerMoved);
    connect(&canvas, &Canvas::menuWanted, this, &CurrentMap::menuWanted, Qt::UniqueConnection);
    map().inspection().setWantsReach(options_.reach);
    canvas.setFocus();
    emit switched();
    emit levelChanged({{true, true, {}, {}}});
    emit playStartedOrStopped();
    emit stateChanged();
    emit viewChanged();
}

} // namespace wallsnap

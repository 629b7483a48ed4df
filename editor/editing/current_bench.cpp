#include "current_bench.h"

namespace wallsnap {

CurrentBench::CurrentBench(Store& store, Toolbox& toolbox) : store_(store), toolbox_(toolbox) {}

void CurrentBench::listenTo(Workbench& bench) {
    bench_ = &bench;
    listener_ = std::make_unique<QObject>();

    connect(&document(), &Document::changed, listener_.get(),
            [this](const Change& change) { emit levelChanged(change); });
    relay(bench, &Workbench::objectsChosen, &CurrentBench::objectsChosen);
    connect(&bench, &Workbench::fieldWanted, listener_.get(), [this](const QString& id) { emit fieldWanted(id); });
    connect(&bench, &Workbench::commandWanted, listener_.get(), [this](const QString& id) { emit commandWanted(id); });
    relay(bench, &Workbench::tilesetChosen, &CurrentBench::stateChanged);
    relay(store_, &Store::imagesChanged, &CurrentBench::artChanged);
    relay(toolbox_, &Toolbox::changed, &CurrentBench::stateChanged);
}

} // namespace wallsnap

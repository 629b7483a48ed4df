#include "bench.h"

#include <QApplication>
#include <QProcess>

namespace wallsnap::bench {

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

Cost costOf(const QStringList& command, int runs) {
    Cost cost;
    cost.milliseconds = medianMilliseconds(runs, [&] {
        QProcess process;
        process.start("/usr/bin/time", QStringList{"-f", "\n%M"} + command);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(command.join(' ')), process.readAllStandardError().constData());
        cost.peakMib = process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024;
    });
    return cost;
}

bool add(const char* name, const std::function<void(benchmark::UserCounters&)>& measure) {
    return benchmark::RegisterBenchmark(name,
                                        [measure](benchmark::State& state) {
                                            try {
                                                while (state.KeepRunning())
                                                    measure(state.counters);
                                            } catch (const std::runtime_error& error) {
                                                state.SkipWithError(error.what());
                                            }
                                        })
               ->Iterations(1)
               ->Unit(benchmark::kSecond) != nullptr;
}

} // namespace wallsnap::bench

int main(int argc, char** argv) {
    const QTemporaryDir home;
    wallsnap::test::isolateFromUser(home.path());
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("wallsnap-tests");
    benchmark::RunSpecifiedBenchmarks();
}

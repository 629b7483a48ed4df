#pragma once

#include "scenes.h"

#include <benchmark/benchmark.h>

#include <chrono>

// Each benchmark measures Wallsnap and its yardstick in one run, and reports both and their ratio as counters.
namespace wallsnap::bench {

template <typename Work>
[[nodiscard]] double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// 0.5 is the median.
[[nodiscard]] double quantile(std::vector<double> values, double share);

template <typename Work>
[[nodiscard]] double medianMilliseconds(int runs, const Work& work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    return quantile(times, 0.5);
}

struct Cost {
    double milliseconds = 0;
    double peakMib = 0;
};

/// The median time and peak memory of a whole process.
[[nodiscard]] Cost costOf(const QStringList& command, int runs);

/// Runs `measure` once.
bool add(const char* name, const std::function<void(benchmark::UserCounters&)>& measure);

} // namespace wallsnap::bench

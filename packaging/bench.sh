#!/usr/bin/env bash
# Runs the benchmarks beside their peers. Arguments go to Google Benchmark.
source "$(dirname "$0")/common.sh"
need "${build_packages[@]}" tiled time xvfb libbox2d-dev libbenchmark-dev
cmake -E touch_nocreate "$build/CMakeCache.txt"
build_targets wallsnap wallsnap_bench
exec "$build/bin/wallsnap_bench" "$@"

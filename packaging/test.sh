#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Arguments go to CTest.
source "$(dirname "$0")/common.sh"
need "${build_packages[@]}" python3 tiled luajit zstd libbox2d-dev libsdl2-dev
cmake -E touch_nocreate "$build/CMakeCache.txt" # Looks again for the packages that only the tests use.
build_targets all
exec ctest --test-dir "$build" --parallel "$(cores)" --output-on-failure --no-tests=error "$@"

#!/usr/bin/env bash
# Installs what is missing, builds Wallsnap, and starts it with the given arguments.
source "$(dirname "$0")/common.sh"
need "${build_packages[@]}"
build_targets wallsnap
exec "$build/bin/wallsnap" "$@"

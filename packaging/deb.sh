#!/usr/bin/env bash
# Builds the Debian package, and prints its path.
source "$(dirname "$0")/common.sh"
need "${build_packages[@]}" dpkg-dev file
build_targets package
ls "$build"/wallsnap_*.deb

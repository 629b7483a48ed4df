# Shared by the scripts that build Wallsnap. Source it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${WALLSNAP_BUILD_DIR:-$root/build}
build_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core
    libtinyxml2-dev libdeflate-dev libzstd-dev libpolyclipping-dev nlohmann-json3-dev libsdl2-2.0-0)

# Installs those of the named Debian packages that are missing. On other systems it lists them and goes on.
need() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        [[ -f $build/CMakeCache.txt ]] || echo "Install your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and sudo is not installed. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # Standard input and output are the caller's: `run.sh play MAP --inputs -` uses both.
    "${as_root[@]}" apt-get update </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" \
        </dev/null >&2
}

# Builds the named targets. CI makes warnings errors.
build_targets() {
    if [[ ! -f $build/build.ninja ]]; then
        echo "Building Wallsnap in $build. The first time takes a few minutes." >&2
        local strict=OFF
        [[ ${CI:-} == true ]] && strict=ON
        cmake -S "$root" -B "$build" -G Ninja -DWALLSNAP_WERROR=$strict </dev/null >&2
    fi
    cmake --build "$build" --parallel "$(cores)" --target "$@" </dev/null | { grep --line-buffered -v '^ninja: no work' || true; } >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}

#!/usr/bin/env bash
# Fuzzes a reader under ASan and UBSan: run.sh tmx|tmj|game|world|replay|sim [SECONDS]. What it finds stays in build/fuzz.
source "$(dirname "$0")/../../packaging/common.sh"
need "${build_packages[@]}" clang libclang-rt-dev
reader=${1:?Usage: run.sh tmx|tmj|game|world|replay|sim [SECONDS]}
fuzzer=${reader/tmj/tmx}_fuzzer
cmake -S "$root" -B "$build/fuzz" -G Ninja -DWALLSNAP_FUZZ=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=clang++ \
    -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all" >/dev/null
cmake --build "$build/fuzz" --parallel "$(cores)" --target "$fuzzer"
mkdir -p "$build/fuzz/$reader"
cd "$build/fuzz"
if [[ $reader == game ]]; then
    cp "$root"/tests/data/games/* "$root"/tests/data/cases/games/*/{wallsnap.json,*.tiled-project} game/
else
    find "$root/tests" -name "*.$reader" -exec cp {} "$reader/" \;
fi
exec "bin/$fuzzer" -max_total_time="${2:-600}" -max_len=8192 -timeout=10 "$reader"

#!/usr/bin/env bash
# Fuzzes a reader under ASan and UBSan: run.sh tmx|tmj|game|replay [SECONDS]. What it finds stays in build/fuzz.
source "$(dirname "$0")/../../packaging/common.sh"
need clang libclang-rt-dev libtinyxml2-dev libdeflate-dev libzstd-dev libpolyclipping-dev nlohmann-json3-dev qt6-base-dev pkgconf
reader=${1:?Usage: run.sh tmx|tmj|game|replay [SECONDS]}
mkdir -p "$build/fuzz/$reader"
cd "$build/fuzz"
printf '#include "%s"\n' "$root"/core/{sim,base,model,rules,edit,xml,json}/*.cpp "$root"/core/formats/{tm[xj]_*,node_files,project_file,surroundings,library,tile_data_*,packing}.cpp \
    "$root"/core/replay/replay*.cpp "$root/tests/fuzz/${reader/tmj/tmx}_fuzzer.cpp" >"$reader.cpp"
clang++ -std=c++20 -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -I"$root"/core/{sim/include,base,model,rules,edit,xml,json,formats,replay} "$reader.cpp" -ltinyxml2 -ldeflate -lzstd -lpolyclipping \
    -fPIC $(pkgconf --cflags --libs Qt6Core) -o "$reader-fuzzer"
if [[ $reader == game ]]; then
    cp "$root"/tests/data/games/* "$root"/tests/data/cases/games/*/{wallsnap.json,*.tiled-project} game/
else
    cp "$root"/tests/data/*/*."$reader" "$reader/"
fi
exec "./$reader-fuzzer" -max_total_time="${2:-600}" -max_len=4096 -timeout=10 "$reader"

#include "layouts.h"

namespace wallsnap {

const std::vector<WangLayout>& wangLayouts() {
    // clang-format off
    static const std::vector<WangLayout> kLayouts{
        {"box", "3 × 3", WangType::Mixed, 3, {
           28, 124, 112,
           31, 255, 241,
            7, 199, 193}},
        {"hole", "Inner corners", WangType::Mixed, 2, {
          247, 223,
          253, 127}},
        {"ring", "3 × 3 fence", WangType::Edge, 3, {
           20,  68,  80,
           17,   0,  17,
            5,  68,  65}},
        {"edge", "16 edges", WangType::Edge, 4, {
           16,  20,  84,  80,
           17,  21,  85,  81,
            1,   5,  69,  65,
            0,   4,  68,  64}},
        {"corner", "16 corners", WangType::Corner, 4, {
           32,  10, 168,  40,
          136,  42, 170, 162,
            2, 130, 138, 160,
           -1,   8,  34, 128}},
        {"blob", "47 blob, 12 × 4", WangType::Mixed, 12, {
           16,  20,  84,  80, 213,  92, 116,  87,  28, 125, 124, 112,
           17,  21,  85,  81,  29, 127, 253, 113,  31, 119,  -1, 245,
            1,   5,  69,  65,  23, 223, 247, 209,  95, 255, 221, 241,
            0,   4,  68,  64, 117,  71, 197,  93,   7, 199, 215, 193}},
        {"squareBlob", "47 blob, 7 × 7", WangType::Mixed, 7, {
            0,   4,  92, 124, 116,  80,  -1,
           16,  20,  87, 223, 241,  21,  64,
           29, 117,  85,  71, 221, 125, 112,
           31, 253, 113,  28, 127, 247, 209,
           23, 199, 213,  95, 255, 245,  81,
            5,  84,  93, 119, 215, 193,  17,
           -1,   1,   7, 197,  69,  68,  65}},
    };
    // clang-format on
    return kLayouts;
}

WangId coloursOfMask(int mask, std::uint8_t colour) {
    WangId colours{};
    for (std::size_t i = 0; mask != WangLayout::kUnused && i < colours.size(); ++i)
        colours[i] = (mask >> i & 1) != 0 ? colour : 0;
    return colours;
}

} // namespace wallsnap

#include "errors.h"
#include "replay.h"

#include <cstdlib>

/// Whatever is read must be written as something that reads as the same inputs.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace wallsnap;
    Replay replay;
    try {
        replay = parseReplay({data, size}, "replay");
    } catch (const FileError&) {
        return 0;
    }
    const Replay again = parseReplay(formatReplay(replay), "saved");
    if (again.inputs != replay.inputs || again.expectations.size() != replay.expectations.size())
        std::abort();
    return 0;
}

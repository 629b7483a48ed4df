#pragma once

namespace wallsnap {

/// What all canvases show.
struct ViewOptions {
    bool grid = true;
    bool dimOthers = false;
    bool reach = false;
    bool lastRun = true;
    bool probes = true;
    bool trail = true;
    bool ghost = false;
    bool pixelGrid = false;
    bool jumpPreview = false;
    bool routeJumps = true;
};

} // namespace wallsnap

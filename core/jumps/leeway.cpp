#include "leeway.h"

#include <algorithm>

namespace wallsnap {
namespace {

class Retake {
public:
    Retake(Runway& runway, const Signposts& signposts, std::span<const Stride> run, std::size_t at)
        : runway_(runway), signposts_(signposts), run_(run), at_(static_cast<std::ptrdiff_t>(at)), landing_(at_) {
        while (landing_ + 1 < std::ssize(run) && !strideAt(landing_).after.hasFooting)
            ++landing_;
    }

    [[nodiscard]] bool works(std::ptrdiff_t shift) const {
        if (at_ + shift < 0)
            return false;
        const Runner& runner = strideAt(at_ + std::min<std::ptrdiff_t>(shift, 0)).before;
        return works(runner, shift, true) || works(runner, shift, false);
    }

    /// A hero that waits before the jump may wait for any time, so what counts is where: the ticks of running, up to
    /// `most`, that it may be off its spot by.
    [[nodiscard]] int placesThatWork(int most) const {
        const Runner& own = strideAt(at_).before;
        const auto stepped = [&](Runner runner, int way) {
            runner.jumper.vx = way * runway_.feel().speed;
            const bool isLost = runway_.step(runner, {{way, 0}}).isLost;
            runner.hasFooting = runner.hasFooting && !isLost;
            runner.jumper.vx = own.jumper.vx;
            runner.clock = own.clock;
            return runner;
        };
        if (at_ == 0 || strideAt(at_ - 1).keys.heading.dx != 0 || !own.hasFooting || own.jumper.isClimbing ||
            stepped(own, 0).jumper.box != own.jumper.box)
            return most;
        int count = 1;
        for (const int way : {-1, 1})
            for (Runner runner = stepped(own, way); count < most && runner.hasFooting && works(runner, 0, true);
                 runner = stepped(runner, way))
                ++count;
        return count;
    }

private:
    [[nodiscard]] const Stride& strideAt(std::ptrdiff_t tick) const {
        return run_[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(tick, 0, landing_))];
    }

    [[nodiscard]] sim::JumpKeys keysAt(std::ptrdiff_t tick, std::ptrdiff_t shift, bool steersWithIt) const {
        const bool isBefore = tick < at_ + shift;
        sim::JumpKeys keys = isBefore ? sim::JumpKeys{strideAt(at_ - 1).keys.heading} : strideAt(tick - shift).keys;
        if (!steersWithIt)
            keys.heading = strideAt(tick).keys.heading;
        return keys;
    }

    [[nodiscard]] bool works(Runner runner, std::ptrdiff_t shift, bool steersWithIt) const {
        constexpr std::ptrdiff_t kLongestOverrun = 120;
        const std::ptrdiff_t first = at_ + std::min<std::ptrdiff_t>(shift, 0);
        const Runner& end = strideAt(landing_).after;

        bool hasJumped = false;
        runner.jumper.heldAction = false;
        for (std::ptrdiff_t tick = first; tick < landing_ + shift + kLongestOverrun; ++tick) {
            const Runway::Beat beat = runway_.step(runner, keysAt(tick, shift, steersWithIt));
            hasJumped = hasJumped || beat.takesOff;
            if (beat.isLost || (!hasJumped && tick >= at_ + shift && runner.jumper.bufferLeft == 0))
                return false;
            if (runner.hasTouched && runway_.endsAtTheAim())
                return true;
            if (hasJumped && runner.hasFooting)
                return end.hasFooting ? signposts_.isAsGood(runner, end) : canWalkToTheAim(runner, end);
        }
        return false;
    }

    /// For a run that touched its aim in the air, which one that has landed short of it may still do on foot.
    [[nodiscard]] bool canWalkToTheAim(Runner runner, const Runner& end) const {
        constexpr int kLongestWalk = 90;
        const sim::JumpKeys keys{
            {end.jumper.box.left < runner.jumper.box.left ? -1 : 1, strideAt(landing_).keys.heading.dy}};
        for (int tick = 0; tick < kLongestWalk && runner.hasFooting && !runner.hasTouched; ++tick)
            if (runway_.step(runner, keys).isLost)
                return false;
        return runner.hasTouched;
    }

    Runway& runway_;
    const Signposts& signposts_;
    std::span<const Stride> run_;
    std::ptrdiff_t at_;
    std::ptrdiff_t landing_;
};

} // namespace

int windowOf(Runway& runway, const Signposts& signposts, std::span<const Stride> run, std::size_t at, int most) {
    const Retake retake(runway, signposts, run, at);
    int window = 1;
    for (const std::ptrdiff_t way : {-1, 1})
        for (std::ptrdiff_t shift = way; window < most && retake.works(shift); shift += way)
            ++window;
    return std::min(window, retake.placesThatWork(window));
}

} // namespace wallsnap

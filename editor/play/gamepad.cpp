#include "gamepad.h"

#include <QLibrary>

#include <cstdint>
#include <utility>
#include <vector>

namespace wallsnap {
namespace {

/// The part of SDL 2's interface that is used, which has not changed since 2.0.0.
struct Sdl {
    struct Controller;
    enum Button : std::uint8_t { South = 0, East = 1, Up = 11, Down = 12, Left = 13, Right = 14 };
    enum Stick : std::uint8_t { LeftX = 0, LeftY = 1 };
    static constexpr std::uint32_t kControllers = 0x2000;

    template <typename Function>
    [[nodiscard]] Function* find(const char* name) {
        return reinterpret_cast<Function*>(library.resolve(name));
    }

    QLibrary library{"SDL2-2.0", 0};
    int (*setHint)(const char*, const char*) = find<int(const char*, const char*)>("SDL_SetHint");
    int (*initSubSystem)(std::uint32_t) = find<int(std::uint32_t)>("SDL_InitSubSystem");
    void (*update)() = find<void()>("SDL_GameControllerUpdate");
    int (*eventState)(int) = find<int(int)>("SDL_JoystickEventState");
    int (*count)() = find<int()>("SDL_NumJoysticks");
    Controller* (*open)(int) = find<Controller*(int)>("SDL_GameControllerOpen");
    void (*close)(Controller*) = find<void(Controller*)>("SDL_GameControllerClose");
    std::uint8_t (*button)(Controller*, int) = find<std::uint8_t(Controller*, int)>("SDL_GameControllerGetButton");
    std::int16_t (*axis)(Controller*, int) = find<std::int16_t(Controller*, int)>("SDL_GameControllerGetAxis");
};

class Gamepads {
public:
    Gamepads() {
        if (sdl_.initSubSystem == nullptr)
            return;
        sdl_.setHint("SDL_NO_SIGNAL_HANDLERS", "1");
        sdl_.setHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"); // SDL has no window of its own.
        isReady_ = sdl_.initSubSystem(Sdl::kControllers) == 0;
        if (isReady_)
            sdl_.eventState(0);
    }

    [[nodiscard]] sim::Input read() {
        constexpr int kHalfWay = 16'000;
        sim::Input input;
        if (!isReady_)
            return input;
        sdl_.update();
        reopen();
        for (Sdl::Controller* pad : open_) {
            const auto holds = [&](Sdl::Button which) { return sdl_.button(pad, which) != 0; };
            input.left = input.left || holds(Sdl::Left) || sdl_.axis(pad, Sdl::LeftX) < -kHalfWay;
            input.right = input.right || holds(Sdl::Right) || sdl_.axis(pad, Sdl::LeftX) > kHalfWay;
            input.up = input.up || holds(Sdl::Up) || sdl_.axis(pad, Sdl::LeftY) < -kHalfWay;
            input.down = input.down || holds(Sdl::Down) || sdl_.axis(pad, Sdl::LeftY) > kHalfWay;
            input.action = input.action || holds(Sdl::South) || holds(Sdl::East);
        }
        return input;
    }

private:
    /// SDL counts the openings of each, so for one that is still there this costs nothing.
    void reopen() {
        std::vector<Sdl::Controller*> present;
        for (int i = 0; i < sdl_.count(); ++i)
            if (Sdl::Controller* pad = sdl_.open(i))
                present.push_back(pad);
        for (Sdl::Controller* pad : std::exchange(open_, std::move(present)))
            sdl_.close(pad);
    }

    Sdl sdl_;
    bool isReady_ = false;
    std::vector<Sdl::Controller*> open_;
};

} // namespace

sim::Input readGamepads() {
    static Gamepads gamepads;
    return gamepads.read();
}

} // namespace wallsnap

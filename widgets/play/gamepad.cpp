#include "widgets/play/gamepad.h"

#include <SDL.h>

#include <set>

namespace tactus {
namespace {

static_assert(int(PadButton::Back) == SDL_CONTROLLER_BUTTON_BACK &&
              int(PadButton::Start) == SDL_CONTROLLER_BUTTON_START &&
              int(PadButton::Up) == SDL_CONTROLLER_BUTTON_DPAD_UP &&
              int(PadButton::Right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

/// `before` keeps a stick that rests at the threshold from chattering.
void addPressed(SDL_GameController* pad, const std::set<int>& before, std::set<int>& pressed) {
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
        if (SDL_GameControllerGetButton(pad, SDL_GameControllerButton(button)) != 0) pressed.insert(button);
    }
    const auto addAxis = [&](SDL_GameControllerAxis axis, int way, PadButton button) {
        const double share = way * SDL_GameControllerGetAxis(pad, axis) / double(SDL_JOYSTICK_AXIS_MAX);
        if (share > (before.contains(int(button)) ? 0.45 : 0.55)) pressed.insert(int(button));
    };
    addAxis(SDL_CONTROLLER_AXIS_LEFTX, -1, PadButton::Left);
    addAxis(SDL_CONTROLLER_AXIS_LEFTX, 1, PadButton::Right);
    addAxis(SDL_CONTROLLER_AXIS_LEFTY, -1, PadButton::Up);
    addAxis(SDL_CONTROLLER_AXIS_LEFTY, 1, PadButton::Down);
    addAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, PadButton::LeftTrigger);
    addAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, PadButton::RightTrigger);
}

void followPlugging(std::set<SDL_GameController*>& pads) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) pads.insert(SDL_GameControllerOpen(event.cdevice.which));
    }
    std::erase_if(pads, [](SDL_GameController* pad) {
        const bool isGone = SDL_GameControllerGetAttached(pad) == SDL_FALSE;
        if (isGone) SDL_GameControllerClose(pad);
        return isGone;
    });
}

} // namespace

QString padButtonName(int button) {
    if (button == int(PadButton::LeftTrigger)) return "LT";
    if (button == int(PadButton::RightTrigger)) return "RT";
    static const QStringList names{"A",  "B",  "X",  "Y", "Back", "Guide", "Start", "LS",
                                   "RS", "LB", "RB", "↑", "↓",    "←",     "→"};
    return names.value(button, QString::number(button));
}

Gamepad::~Gamepad() {
    m_state = State::Ending;
    m_state.notify_one();
}

void Gamepad::setListening(bool isListening) {
    m_state = isListening ? State::Listening : State::Asleep;
    m_state.notify_one();
    if (isListening && !m_thread.joinable()) m_thread = std::jthread([this] { read(); });
}

void Gamepad::read() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window here, so to it the program is always in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) return;
    std::set<SDL_GameController*> pads;
    std::set<int> before;
    for (; m_state != State::Ending; m_state.wait(State::Asleep)) {
        followPlugging(pads);
        std::set<int> pressed;
        for (SDL_GameController* pad : pads) addPressed(pad, before, pressed);
        std::vector<int> turned;
        std::ranges::set_symmetric_difference(before, pressed, std::back_inserter(turned));
        for (const int button : turned) emit changed(button, pressed.contains(button), Clock::now());
        before = std::move(pressed);
        std::this_thread::sleep_for(std::chrono::milliseconds(pads.empty() ? 50 : 1));
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

} // namespace tactus

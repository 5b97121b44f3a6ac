#include "app/editor/actions/action.h"
#include "audio/rate.h"
#include "widgets/editor/editor.h"

namespace tactus {
namespace {

/// To the next multiple of the step, so that large steps always find 100% again.
template <int percent>
void stepSpeed(Parts& parts) {
    Transport& transport = parts.editor.transport();
    const double steps = std::floor(static_cast<double>(transport.ratePercent()) / percent) + 1;
    transport.setRate(steps * percent / 100);
}

bool canSlowDown(const Editor& editor) {
    return editor.transport().rate() > audio::slowestRate;
}

bool canSpeedUp(const Editor& editor) {
    return editor.transport().rate() < audio::fastestRate;
}

} // namespace

std::span<const Action> speedActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "speed.slower",
         .menu = "Play/Speed",
         .text = "Play slower",
         .keys = "Ctrl+Down",
         .run = stepSpeed<-25>,
         .enabled = canSlowDown,
         .help = "By 25%, down to 25%. The pitch stays"},
        {.id = "speed.faster",
         .menu = "Play/Speed",
         .text = "Play faster",
         .keys = "Ctrl+Up",
         .run = stepSpeed<25>,
         .enabled = canSpeedUp,
         .help = "By 25%, up to 200%"},
        {.id = "speed.littleSlower",
         .menu = "Play/Speed",
         .text = "Play 5% slower",
         .keys = "Ctrl+Shift+Down",
         .run = stepSpeed<-5>,
         .enabled = canSlowDown},
        {.id = "speed.littleFaster",
         .menu = "Play/Speed",
         .text = "Play 5% faster",
         .keys = "Ctrl+Shift+Up",
         .run = stepSpeed<5>,
         .enabled = canSpeedUp},
        {.id = "speed.normal",
         .menu = "Play/Speed",
         .text = "Play at normal speed",
         .run = [](Parts& parts) { parts.editor.transport().setRate(1); },
         .enabled = [](const Editor& editor) { return editor.transport().rate() != 1; }},
    });
    return rows;
}

} // namespace tactus

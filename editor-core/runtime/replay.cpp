#include "editor-core/runtime/replay.h"

#include <QByteArray>

namespace tactus {
namespace {

std::uint16_t checksumOf(const Chart& chart, LineId event) {
    return qChecksum(chart.document().line(event).text());
}

} // namespace

Replay replayOf(const Play& play, std::vector<Input> inputs) {
    const Chart& chart = play.chart();
    Replay replay{.seed = chart.circumstances().seed,
                  .picks = chart.circumstances().picks,
                  .conditions = play.conditions(),
                  .inputs = std::move(inputs),
                  .reached = play.now(),
                  .caught = play.tally().caught};
    for (const Judgement& judgement : play.judgements()) {
        if (!judgement.isMishap()) continue;
        replay.mishaps.push_back({judgement.time, judgement.kind == Judgement::Kind::Damage,
                                  chart.tempo().secondsAt(chart.spanOf(judgement.line).start),
                                  checksumOf(chart, judgement.line)});
    }
    return replay;
}

LineId eventOf(const Mishap& mishap, const Chart& chart) {
    // A map's whole milliseconds lie up to this far from the ticks that they stand for.
    constexpr Seconds slack{0.003};
    for (const LineId event : chart.eventsIn({mishap.eventStart - slack, mishap.eventStart + slack})) {
        if (checksumOf(chart, event) == mishap.eventChecksum) return event;
    }
    return LineId::None;
}

} // namespace tactus

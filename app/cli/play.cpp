#include "editor-core/runtime/play.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "editor-core/document/check_context.h"
#include "editor-core/timing/grid.h"

namespace tactus::cli {

Result<Status> play(const Options& options) {
    const Result<Workspace> workspace = openInput(options);
    if (!workspace) return tl::unexpected(workspace.error());
    const Chart& chart = workspace->chart();
    // With no fail, so that the count takes in every miss and not only the first few.
    const Conditions conditions{.start = std::min(Seconds{}, chart.extent().value_or(TimeSpan{}).start),
                                .mods = fmt::format("{}", fmt::join(options.mods, ",")),
                                .noFail = true};
    const Result<std::unique_ptr<Play>> played = chart.play(conditions);
    if (!played) return failure("{}: {}", options.paths.front(), played.error());
    playUpTo(**played, chart.autoplay(conditions), endOfPlay);

    const Tally& tally = (*played)->tally();
    // The play is of the chart once mended, so a clean one alone proves nothing of a faulty file.
    if (tally.missed == 0 && tally.damage == 0 &&
        std::ranges::count(chart.check({}), Severity::Error, &Problem::severity) > 0)
        printNote(fmt::format(
            "{}: the game will not play the file this way until the errors that `check` lists are mended",
            options.paths.front()));
    Json answer{{"caught", tally.caught},
                {"missed", tally.missed},
                {"damage", tally.damage},
                {"max_combo", tally.maxCombo},
                {"score", tally.score}};
    if (tally.accuracy) answer["accuracy"] = *tally.accuracy;
    if (!options.json) printSummary(answer);
    answer["mishaps"] = Json::array();
    for (const Judgement& judgement : (*played)->judgements()) {
        if (!judgement.isMishap()) continue;
        const std::size_t line = chart.document().lineNumber(judgement.line);
        const char* const type = judgement.kind == Judgement::Kind::Miss ? "miss" : "damage";
        const Seconds time = mapIn(workspace->active()) != nullptr
                                 ? Seconds{osu::mapTime(judgement.time) / 1000}
                                 : judgement.time;
        if (options.json)
            answer["mishaps"].push_back({{"line", line}, {"time", jsonTime(time)}, {"type", type}});
        else
            printLine(fmt::format("{}:{}: {} at {}", workspace->active().path.string(), line, type,
                                  clockText(time)));
    }
    if (options.json) printJson(answer);
    return Status::Done;
}

} // namespace tactus::cli

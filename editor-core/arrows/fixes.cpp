#include "editor-core/arrows/fixes.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/courses/placing.h"
#include "editor-core/arrows/event_edits.h"
#include "editor-core/arrows/taste/preset_shelf.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/text.h"

namespace tactus::arrows::fixes {
namespace {

using LevelMend = std::function<Result<Edit>(const Level&)>;

Shared fixOf(std::string label, LevelMend mend) {
    return std::make_shared<Fix>(Fix{std::move(label), [mend = std::move(mend)](const Chart& chart) {
                                         return mend(dynamic_cast<const Level&>(chart));
                                     }});
}

tl::unexpected<std::string> outdated() {
    return failure("The line has changed since it was checked.");
}

Shared rewrite(std::string label, const Level& level, LineId line, std::string text) {
    return fixOf(std::move(label),
                 [line, was = std::string(level.document().line(line).text()),
                  text = std::move(text)](const Level& now) -> Result<Edit> {
                     if (!now.document().contains(line) || now.document().line(line).text() != was)
                         return outdated();
                     PatchBuilder patch(now.document());
                     patch.replace(line, text);
                     return Edit{patch.build()};
                 });
}

/// One letter is missing, extra or wrong, or two neighbours are swapped.
bool isSlipFor(std::string_view typed, std::string_view name) {
    while (!typed.empty() && !name.empty() && lowerCase(typed.front()) == name.front()) {
        typed.remove_prefix(1);
        name.remove_prefix(1);
    }
    while (!typed.empty() && !name.empty() && lowerCase(typed.back()) == name.back()) {
        typed.remove_suffix(1);
        name.remove_suffix(1);
    }
    return (typed.size() <= 1 && name.size() <= 1) ||
           (name.size() == 2 && equalsIgnoringCase(typed, std::string{name[1], name[0]}));
}

std::vector<std::string_view> namesFor(EventKind kind, std::size_t cell) {
    if (kind == EventKind::Pattern) return {patternTypeNames.begin(), patternTypeNames.end()};
    if (kind == EventKind::Arrow && cell == 2) return {directionNames.begin(), directionNames.end()};
    if (kind == EventKind::Arrow) return {arrowTypeNames.begin(), arrowTypeNames.end()};
    std::vector<std::string_view> names;
    for (const Challenge& challenge : challenges()) names.emplace_back(challenge.name);
    for (const Challenge& course : courseChallenges()) names.emplace_back(course.name);
    return names;
}

} // namespace

Shared tidyLine(const Level& level, LineId line) {
    return rewrite(level.roleOf(line) == LineRole::Unreadable ? "Make it a comment" : "Rewrite the line",
                   level, line, tidyText(level.document().line(line).text()));
}

Shared removeDuplicate(const Level& level, LineId line, LineId twin) {
    return fixOf("Delete the duplicate",
                 [line, twin,
                  were = std::pair(level.event(line), level.event(twin))](const Level& now) -> Result<Edit> {
                     if (std::pair(now.event(line), now.event(twin)) != were) return outdated();
                     return now.remove({line});
                 });
}

Shared removeCovered(const Level& level, LineId line) {
    return fixOf("Delete it", [line, was = level.event(line)](const Level& now) -> Result<Edit> {
        if (now.event(line) != was || !courses::courseOver(now, was)) return outdated();
        return now.remove({line});
    });
}

Shared remedy(std::string label, std::string key) {
    return fixOf(std::move(label), [key = std::move(key)](const Level& level) { return level.mend(key); });
}

Shared useEightDirections() {
    return fixOf("Use 8 directions", [](const Level& level) { return level.setSetting("directions", "8"); });
}

Shared useUsualSpeed(LineId line) {
    return fixOf(fmt::format("Set the speed to {}", usualSpeed), [line](const Level& level) -> Result<Edit> {
        if (!level.isEvent(line) || level.event(line).speed > 0) return outdated();
        return changeEvents(level, {line}, [](Event& event) { event.speed = usualSpeed; });
    });
}

Shared respell(const Level& level, LineId line, std::size_t cell) {
    LevelLine parsed = parseLine(level.document().line(line).text());
    std::vector<std::string_view> names = namesFor(parsed.event.kind, cell);
    std::erase_if(names, [&](std::string_view name) { return !isSlipFor(parsed.cells[cell], name); });
    if (names.size() != 1) return nullptr;
    // In place, so that a course keeps the numbers that an unknown challenge has no use for.
    std::string text(level.document().line(line).text());
    text.replace(parsed.cells[cell].data() - level.document().line(line).text().data(),
                 parsed.cells[cell].size(), names.front());
    return rewrite(fmt::format("Change to {}", names.front()), level, line, tidyText(text));
}

Shared forgetPreset() {
    return fixOf("Use my usual preset", [](const Level& level) { return namePreset(level, {}); });
}

} // namespace tactus::arrows::fixes

#include "editor-core/catch/ranking/problem_list.h"

#include "editor-core/catch/edits/lines.h"
#include "editor-core/document/text.h"

namespace tactus::osu {

Problem& ProblemList::add(Severity severity, LineId line, std::string_view rule, std::string message) {
    std::optional<Seconds> time;
    if (m_map.roleOf(line) == LineRole::Object) time = songTime(m_map.objects()[line].time);
    if (m_map.roleOf(line) == LineRole::TimingPoint) time = songTime(m_map.timing()[line].time);
    if (m_map.roleOf(line) == LineRole::Break)
        time = songTime(parseEvent(m_map.textOf(line), timeShiftOf(m_map.header().version)).start);
    m_problems.push_back({line, time, severity, rule, std::move(message)});
    return m_problems.back();
}

std::vector<Problem> ProblemList::inFileOrder() && {
    std::ranges::stable_sort(
        m_problems, {}, [&](const Problem& problem) { return m_map.document().line(problem.line).place; });
    return std::move(m_problems);
}

std::shared_ptr<const Fix> mapFix(std::string label, std::function<Result<Edit>(const Map&)> make) {
    return std::make_shared<const Fix>(Fix{std::move(label), [make = std::move(make)](const Chart& chart) {
                                               return make(dynamic_cast<const Map&>(chart));
                                           }});
}

std::shared_ptr<const Fix> keyFix(std::string label, Key key, std::string value) {
    return mapFix(std::move(label),
                  [key, value = std::move(value)](const Map& map) { return writeKey(map, key, value); });
}

std::shared_ptr<const Fix> settingFix(std::string key, std::string_view label, double value) {
    return mapFix(
        fmt::format("Set {} to {}", label, numberText(value, 3)),
        [key = std::move(key), value](const Map& map) { return map.setSetting(key, numberText(value, 3)); });
}

std::shared_ptr<const Fix> removalFix(std::string label, LineId line) {
    return mapFix(std::move(label), [line](const Map& map) {
        PatchBuilder patch(map.document());
        if (map.document().contains(line)) patch.remove(line);
        return Edit{patch.build()};
    });
}

} // namespace tactus::osu

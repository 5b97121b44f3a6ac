#include "editor-core/catch/falling.h"
#include "editor-core/document/text.h"

#include <QRegularExpression>

#include <cmath>

// `00:12:345 (1,2) - `, which mappers paste to each other.
namespace tactus::osu {

std::string Map::timestampOf(const Selection& events, Seconds playhead) const {
    const std::vector<LineId> ids = inOrder(events);
    const double time = ids.empty() ? std::round(mapTime(playhead)) : m_objects[ids.front()].time;
    const auto ms = std::int64_t(std::max(time, 0.0));
    const std::string clock = fmt::format("{:02}:{:02}:{:03}", ms / 60'000, ms / 1000 % 60, ms % 1000);
    if (ids.empty()) return clock + " - ";

    std::vector<std::uint32_t> numbers;
    m_objects.visit(time, m_objects[ids.back()].time,
                    [&](LineId id, const MapObject&, const Walk&, const Walk& after) {
                        if (events.contains(id)) numbers.push_back(after.combo.number);
                    });
    return fmt::format("{} ({}) - ", clock, fmt::join(numbers, ","));
}

std::optional<Timestamp> Map::readTimestamp(std::string_view text) const {
    static const QRegularExpression pattern(
        R"(^(?:osu://edit/)?(?:(\d{1,3}):([0-5]?\d)(?:[:.](\d{1,3}))?|(\d{1,8}))\s*(?:\(([\d,| ]+)\))?\s*(?:-.*)?$)",
        QRegularExpression::DotMatchesEverythingOption);
    text = trimmed(text);
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(text.data(), std::ssize(text)));
    const auto part = [&](int group) { return match.captured(group).toDouble(); };
    const double time = part(1) * 60'000 + part(2) * 1000 + part(3) + part(4);
    if (!match.hasMatch() || time >= 600 * 60'000) return std::nullopt;

    std::vector<std::uint32_t> numbers;
    for (const QString& number : match.captured(5).split(',', Qt::SkipEmptyParts))
        numbers.push_back(number.toUInt());
    // Each number takes the first object that has it, from the one before on.
    std::vector<LineId> ids;
    if (playsAsCatch() && !numbers.empty()) {
        m_objects.visit(time, endOfTime,
                        [&](LineId id, const MapObject& object, const Walk&, const Walk& after) {
                            if (object.time >= time && ids.size() < numbers.size() &&
                                after.combo.number == numbers[ids.size()])
                                ids.push_back(id);
                        });
    }
    return Timestamp{songTime(time), Selection(std::move(ids))};
}

} // namespace tactus::osu

#pragma once

#include "editor-core/arrows/level.h"
#include "editor-core/document/workspace.h"

namespace tactus {

/// At 120 BPM, so a beat is half a second. The first event is on line 4.
inline const std::string levelHead = "# BPM: 120\n# DIRECTIONS: 4\n\n";

inline std::unique_ptr<arrows::Level> levelFrom(std::string text) {
    return std::make_unique<arrows::Level>(Document::fromBytes(std::move(text)).value());
}

inline Workspace workspaceFrom(std::string text) {
    return Workspace(OpenFile{.chart = levelFrom(std::move(text))});
}

/// In time order.
inline std::vector<arrows::Event> eventsOf(const arrows::Level& level) {
    std::vector<arrows::Event> events;
    for (const TimedLine& line : level.events()) events.push_back(level.event(line.id));
    return events;
}

/// The lines that only one of the two texts has.
inline std::size_t countDifferingLines(std::string before, std::string after) {
    std::map<std::string, int> surplus;
    for (auto [text, sign] : {std::pair(&before, 1), std::pair(&after, -1)}) {
        const Document document = Document::fromBytes(*text).value();
        for (const Line& line : document.lines()) surplus[std::string(line.bytes())] += sign;
    }
    std::size_t count = 0;
    for (const auto& [text, excess] : surplus) count += std::abs(excess);
    return count;
}

} // namespace tactus

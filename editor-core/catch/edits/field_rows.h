#pragma once

#include "editor-core/document/field.h"
#include "editor-core/document/text.h"

#include <algorithm>

// Rows that the forms of objects, points and settings share. For the edits' own use.
namespace tactus::osu {

inline const std::vector<std::string> sampleSetChoices{"Auto", "Normal", "Soft", "Drum"};

inline Field flagRow(std::string key, std::string label, std::optional<bool> isOn, std::string help = {}) {
    return {.key = std::move(key),
            .label = std::move(label),
            .type = Field::Type::Flag,
            .value = isOn ? std::optional<std::string>(*isOn ? "1" : "0") : std::nullopt,
            .help = std::move(help)};
}

inline Field numberRow(std::string key, std::string label, std::optional<double> value, std::string unit = {},
                       double step = 1, std::string help = {}) {
    return {.key = std::move(key),
            .label = std::move(label),
            .value = value ? std::optional(numberText(*value, 4)) : std::nullopt,
            .step = step,
            .unit = std::move(unit),
            .help = std::move(help)};
}

/// The game plays any unknown set as the normal one.
inline Field sampleSetRow(std::string key, std::string label, const Common<int>& set) {
    return {std::move(key), std::move(label), Field::Type::Choice,
            set.text([](int number) { return sampleSetChoices[number >= 0 && number <= 3 ? number : 1]; }),
            sampleSetChoices};
}

inline Result<int> chosenSampleSet(std::string_view value) {
    const auto found = std::ranges::find(sampleSetChoices, value);
    if (found == sampleSetChoices.end()) return failure("{} is not a sample set.", excerpt(value));
    return int(found - sampleSetChoices.begin());
}

} // namespace tactus::osu

#include "editor-core/convert/conversion.h"

#include "editor-core/arrows/easing/easier.h"
#include "editor-core/catch/easing/easier.h"
#include "editor-core/catch/stars.h"
#include "editor-core/document/rating.h"
#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"

#include <map>

namespace tactus {

Result<Conversion> easierMapFrom(const osu::Map& map, osu::Tier tier, std::string_view name) {
    return osu::easierMap(map, tier, name).map([&](std::unique_ptr<osu::Map> easier) {
        const auto fruitOf = [](const osu::Map& of) {
            return of.objects().counts()[osu::FallingType::Fruit];
        };
        Conversion result{.summary =
                              fmt::format("Made {} of {:.2f} stars from {:.2f}, with {} fruit from {}.",
                                          osu::limitsOf(tier).withArticle, osu::starRating(*easier),
                                          osu::starRating(map), fruitOf(*easier), fruitOf(map))};
        if (const std::size_t left = osu::checkTier(*easier, tier).size(); left > 0)
            result.notes.push_back(
                fmt::format("The tier's checks still have {} to look at.", counted(left, "finding")));
        result.chart = std::move(easier);
        return result;
    });
}

Result<Conversion> easierLevelFrom(const arrows::Level& level, double share) {
    return arrows::easierLevel(level, share).map([&](std::unique_ptr<arrows::Level> easier) {
        const double before = level.rating({}).value;
        const double after = easier->rating({}).value;
        Conversion result{
            .summary = fmt::format("Made a level of difficulty {:.2f} from {:.2f}, with {} from {}.", after,
                                   before, counted(easier->countOf(arrows::EventKind::Arrow), "arrow"),
                                   level.countOf(arrows::EventKind::Arrow))};
        if (arrows::ratingOfArrows(*easier) > arrows::ratingOfArrows(level) * share)
            result.notes.emplace_back(
                "It gets little easier than that while each bar keeps an arrow and each block stays.");
        result.chart = std::move(easier);
        return result;
    });
}

std::string lossSummary(const std::vector<Loss>& dropped) {
    std::map<std::string_view, std::size_t> counts;
    for (const Loss& loss : dropped) ++counts[loss.reason];
    std::vector<std::pair<std::string_view, std::size_t>> rows(counts.begin(), counts.end());
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second; });
    std::string text;
    for (const auto& [reason, count] : rows)
        text += fmt::format("{}{} × {}", text.empty() ? "Dropped: " : "; ", count, reason);
    return text.empty() ? text : text + '.';
}

std::string lossText(const Loss& loss, std::string_view source) {
    return fmt::format("{}:{}: dropped at {}: {}", source, loss.line, clockText(loss.time), loss.reason);
}

} // namespace tactus

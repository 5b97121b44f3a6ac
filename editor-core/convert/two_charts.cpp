#include "editor-core/convert/two_charts.h"

#include "editor-core/arrows/likeness.h"
#include "editor-core/catch/edits/guests.h"
#include "editor-core/catch/likeness.h"

namespace tactus {

bool areOfOneGame(const Chart& a, const Chart& b) {
    return typeid(a) == typeid(b);
}

Likenesses likenessesOf(const Chart& chart) {
    const auto* map = dynamic_cast<const osu::Map*>(&chart);
    return map != nullptr ? osu::likenessesOfMap(*map)
                          : arrows::likenessesOfLevel(dynamic_cast<const arrows::Level&>(chart));
}

Result<Merge> planMerge(const Chart& host, const Chart& guest, TimeSpan span) {
    const auto* map = dynamic_cast<const osu::Map*>(&host);
    Result<Merge> merge = map != nullptr ? osu::mergeOfMaps(*map, dynamic_cast<const osu::Map&>(guest), span)
                                         : mergeOfStarts(host, guest, span);
    if (merge && merge->incoming.empty()) return failure("The other chart has nothing in this span.");
    return merge;
}

Result<> applyMerge(Transaction& transaction, const Chart& guest, const Merge& merge) {
    if (const auto* map = dynamic_cast<const osu::Map*>(&transaction.chart())) {
        transaction.apply(osu::takeFromGuest(*map, dynamic_cast<const osu::Map&>(guest), merge));
        return {};
    }
    Result<> merged = mergeByClipboard(transaction, guest, merge);
    if (!merged) transaction.rollBack();
    return merged;
}

} // namespace tactus

#include "editor-core/editing/merge.h"

#include "editor-core/editing/edits.h"

namespace tactus {
namespace {

bool hasSameGridIn(const TempoMap& a, const TempoMap& b, TimeSpan span) {
    const auto sectionsOf = [&](const TempoMap& tempo) {
        const std::size_t first = tempo.indexAt(span.start);
        return tempo.sections().subspan(first, tempo.indexAt(span.end) - first + 1);
    };
    return std::ranges::equal(sectionsOf(a), sectionsOf(b), [](const TempoSection& x, const TempoSection& y) {
        return x.start == y.start && std::abs(x.beatLength / y.beatLength - 1) < 1e-9;
    });
}

} // namespace

Merge mergeOfStarts(const Chart& host, const Chart& guest, TimeSpan span) {
    Merge merge{span, Selection(guest.eventsIn(span)), Selection(host.eventsIn(span))};
    if (!hasSameGridIn(host.tempo(), guest.tempo(), span))
        merge.cautions.emplace_back("Its timing differs here, so they may need a resnap.");
    return merge;
}

Result<> mergeByClipboard(Transaction& transaction, const Chart& guest, const Merge& merge) {
    const Chart& host = transaction.chart();
    transaction.apply(host.remove(merge.replaced));
    const std::unique_ptr<Chart> regridded = guest.snapshot();
    regridded->apply(regridded->setTempo(host.tempo()).patch);
    const Seconds first = guest.tempo().secondsAt(startsOf(guest, merge.incoming).start);
    return host.paste(regridded->copy(merge.incoming), host.tempo().beatAt(first)).map([&](Edit edit) {
        transaction.apply(std::move(edit));
    });
}

} // namespace tactus

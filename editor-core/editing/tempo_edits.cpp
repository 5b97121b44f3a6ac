#include "editor-core/editing/tempo_edits.h"

#include <cmath>

namespace tactus {
namespace {

Result<Edit> changeOwnSection(const Chart& chart, const SectionChange& change) {
    // Also where events stay, this tells whether the game can have such a section.
    Result<Edit> following = chart.setSection(change.section, change.start, change.bpm);
    if (!following || change.eventsFollow) return following;
    std::vector<TempoSection> sections(chart.tempo().sections().begin(), chart.tempo().sections().end());
    sections[change.section].start = change.start;
    sections[change.section].beatLength = {60 / change.bpm};
    return chart.setTempo(TempoMap(std::move(sections)));
}

} // namespace

Result<> changeSection(Transaction& transaction, const SectionChange& change) {
    constexpr Seconds sameStart{0.001};
    const Seconds oldStart = transaction.chart().tempo().sections()[change.section].start;
    std::vector<Edit> edits;
    for (const OpenFile& file : transaction.workspace().files()) {
        const TempoMap& tempo = file.chart->tempo();
        SectionChange own = change;
        // First sections are twins wherever they start.
        own.section = change.section == 0 ? 0 : tempo.indexAt(oldStart + sameStart);
        const Seconds apart = tempo.sections()[own.section].start - oldStart;
        own.start = change.start + apart;
        const bool hasTwin = change.section == 0 || std::abs(apart.value) < sameStart.value;
        Result<Edit> edit = hasTwin ? changeOwnSection(*file.chart, own) : Edit{};
        if (!edit) return tl::unexpected(edit.error());
        edits.push_back(std::move(*edit));
    }
    for (std::size_t file = 0; file < edits.size(); ++file) transaction.apply(file, std::move(edits[file]));
    return {};
}

} // namespace tactus

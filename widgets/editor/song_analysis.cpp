#include "widgets/editor/song_analysis.h"

#include "editor-core/editing/edits.h"
#include "editor-core/timing/grid.h"
#include "widgets/editor/editor.h"

#include <QSettings>

namespace tactus {
namespace {

constexpr auto soundLookKey = "view/sound";
constexpr auto onsetsShownKey = "view/onsets";
/// One attack shows in several bands, a few milliseconds apart.
constexpr Seconds sameAttack{0.025};

} // namespace

SongAnalysis::SongAnalysis(Editor& editor)
    : m_editor(editor), m_look(Look(std::clamp(QSettings().value(soundLookKey).toInt(), 0, int(Look::Both)))),
      m_showsOnsets(QSettings().value(onsetsShownKey).toBool()) {
    connect(&editor.transport(), &Transport::songChanged, this, &SongAnalysis::followSong);
    connect(&editor, &Editor::opened, this, [this] { m_snap = Snap::Grid; });
}

void SongAnalysis::followSong() {
    if (m_song == m_editor.transport().song()) return;
    m_song = m_editor.transport().song();
    m_listener.stop();
    m_timing.reset();
    m_heardGrid.reset();
    if (showsOnsets() || m_snap != Snap::Grid) listen();
    emit changed();
}

void SongAnalysis::listen() {
    if (!m_song || m_song->state() == audio::Song::State::Failed || m_timing || isListening()) return;
    m_listener.listen(m_song, {}, [this](std::optional<audio::Timing> heard) {
        m_timing = std::move(heard);
        if (m_timing && m_timing->hasSteadyBeat())
            m_heardGrid.emplace(gridOf(m_timing->sections, m_timing->beatsPerBar));
        emit changed();
    });
}

void SongAnalysis::announceOptions() {
    if (showsOnsets() || m_snap != Snap::Grid) listen();
    emit m_editor.optionsChanged();
}

void SongAnalysis::setLook(Look look) {
    m_look = look;
    QSettings().setValue(soundLookKey, int(look));
    announceOptions();
}

void SongAnalysis::setShowsOnsets(bool shows) {
    m_showsOnsets = shows;
    if (!shows && snapsToOnsets()) m_snap = Snap::Grid;
    QSettings().setValue(onsetsShownKey, shows);
    announceOptions();
}

void SongAnalysis::setSnap(Snap snap) {
    m_snap = snap;
    announceOptions();
}

bool SongAnalysis::snapsTo(audio::Band band) const {
    return m_snap < Snap::Low || int(m_snap) - int(Snap::Low) == int(band);
}

std::span<const audio::Onset> SongAnalysis::onsetsIn(audio::Band band, TimeSpan span) const {
    if (!m_timing) return {};
    const std::vector<audio::Onset>& all = m_timing->onsetsIn(band);
    const auto first = std::ranges::lower_bound(all, span.start.value, {}, &audio::Onset::time);
    return {first, std::ranges::upper_bound(first, all.end(), span.end.value, {}, &audio::Onset::time)};
}

std::vector<Seconds> SongAnalysis::snapOnsetsIn(TimeSpan span) const {
    std::vector<Seconds> times;
    // The middle band times an attack best, and the low one worst.
    for (const audio::Band band : {audio::Band::Middle, audio::Band::High, audio::Band::Low}) {
        if (!snapsTo(band)) continue;
        for (const audio::Onset& onset : onsetsIn(band, {span.start - sameAttack, span.end + sameAttack})) {
            const Seconds time{onset.time};
            const auto next = std::ranges::lower_bound(times, time - sameAttack);
            if (next == times.end() || *next > time + sameAttack) times.insert(next, time);
        }
    }
    std::erase_if(times, [&](Seconds time) { return !span.contains(time); });
    return times;
}

std::optional<Seconds> SongAnalysis::onsetNear(Seconds time, Seconds reach) const {
    const std::vector<Seconds> near = snapOnsetsIn({time - reach, time + reach});
    if (near.empty()) return std::nullopt;
    return std::ranges::min(near, {}, [&](Seconds onset) { return std::abs((onset - time).value); });
}

const TempoMap& SongAnalysis::grid() const {
    return m_snap == Snap::HeardBeats && m_heardGrid ? *m_heardGrid : m_editor.tempo();
}

Seconds SongAnalysis::snapped(Seconds time, int divisor) const {
    // In a silence there is still the grid.
    const std::optional<Seconds> onset = snapsToOnsets() ? onsetNear(time, {0.5}) : std::nullopt;
    return onset.value_or(std::max(tactus::snap(grid(), time, divisor), firstTick(grid(), divisor)));
}

Seconds SongAnalysis::stepped(Seconds time, int divisor, int count) const {
    constexpr Seconds here{0.001};
    constexpr Seconds farthest{10};
    const std::vector<Seconds> onsets = !snapsToOnsets() ? std::vector<Seconds>()
                                        : count > 0      ? snapOnsetsIn({time + here, time + farthest})
                                                         : snapOnsetsIn({time - farthest, time - here});
    if (count == 0 || std::ssize(onsets) < std::abs(count)) return step(grid(), time, divisor, count);
    return count > 0 ? onsets[count - 1] : onsets.end()[count];
}

} // namespace tactus

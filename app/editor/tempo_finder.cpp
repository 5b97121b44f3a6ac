#include "app/editor/tempo_finder.h"

#include "editor-core/document/check_context.h"
#include "editor-core/document/text.h"
#include "editor-core/timing/taps.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/timeline/chart_view.h"

namespace tactus {
namespace {

constexpr auto tempoBanner = "file.tempo";

std::vector<audio::TempoSection> sectionsToCheck(const TempoMap& tempo) {
    std::vector<audio::TempoSection> grid;
    for (const TempoSection& section : tempo.sections()) grid.push_back({section.start.value, section.bpm()});
    return grid;
}

QString bpmText(double bpm) {
    return qString(numberText(bpm, 3)) + " BPM";
}

QString offsetText(double seconds) {
    const QString size = qString(numberText(std::abs(seconds) * 1000, 0));
    return seconds > 0 ? TempoFinder::tr("%1 ms early").arg(size) : TempoFinder::tr("%1 ms late").arg(size);
}

} // namespace

TempoFinder::TempoFinder(Editor& editor, Banners& banners) : m_editor(editor), m_banners(banners) {
    connect(&editor, &Editor::opened, this, [this] {
        stop();
        m_song.reset();
    });
    // After the song has been looked for, which the same step brings about.
    connect(&editor, &Editor::historyChanged, this, &TempoFinder::timeNewChart, Qt::QueuedConnection);
    connect(&editor, &Editor::historyChanged, this, [this] {
        // What it says of the grid is no longer true.
        if (!isListening() && m_postedOn != m_editor.tempo()) m_banners.withdraw(tempoBanner);
    });
    connect(&editor.analysis(), &SongAnalysis::changed, this, [this] {
        const SongAnalysis& analysis = m_editor.analysis();
        if (m_then && !m_spanListener.isListening() && !analysis.isListening()) take(analysis.timing(), {});
    });
}

void TempoFinder::post(const Banner& banner) {
    m_banners.withdraw(tempoBanner);
    m_banners.post(tempoBanner, banner);
    m_postedOn = m_editor.tempo();
}

void TempoFinder::stop() {
    m_spanListener.stop();
    m_then = {};
    m_banners.withdraw(tempoBanner);
}

bool TempoFinder::isUntimed() const {
    return std::ranges::all_of(m_editor.workspace().files(), [&](const OpenFile& file) {
        const std::span<const TempoSection> sections = file.chart->tempo().sections();
        return !file.chart->extent() && sections.size() == 1 && sections[0].beatLength == Seconds{0.5} &&
               std::abs(m_editor.view().shownTime(sections[0].start).value) < instant.value;
    });
}

void TempoFinder::timeNewChart() {
    const auto& song = m_editor.transport().song();
    if (song == m_song) return;
    stop();
    m_song = song;
    if (!song || !isUntimed()) return;
    listen({}, [this] {
        // The user may have been quicker.
        if (m_heard.hasSteadyBeat() && isUntimed() && m_editor.gesture() == nullptr)
            apply(0);
        else
            offer({});
    });
}

void TempoFinder::listen(audio::SongSpan span, std::function<void()> then) {
    stop();
    m_song = m_editor.transport().song();
    if (!m_song) return post({.text = tr("There is no song to listen to.")});
    post({Banner::Tone::News, tr("Listening for the beat…"), {{tr("Cancel"), [this] { stop(); }}}});
    m_then = std::move(then);
    if (std::isfinite(span.to)) {
        m_spanListener.listen(m_song, span, [this, span](const std::optional<audio::Timing>& heard) {
            take(heard ? &*heard : nullptr, span);
        });
        return;
    }
    m_editor.analysis().listen();
    if (!m_editor.analysis().isListening()) take(m_editor.analysis().timing(), span);
}

void TempoFinder::take(const audio::Timing* heard, audio::SongSpan span) {
    // A song that fails to load has a banner of its own.
    if (heard == nullptr || m_song != m_editor.transport().song()) return stop();
    m_heard = *heard;
    m_span = span;
    std::exchange(m_then, {})();
}

void TempoFinder::find() {
    const std::optional<TimeSpan> loop = m_editor.transport().loopTimes();
    listen(loop ? audio::SongSpan{loop->start.value, loop->end.value} : audio::SongSpan{},
           [this] { offer({}); });
}

void TempoFinder::check() {
    listen({}, [this] { m_heard.hasSteadyBeat() ? reportFit() : offer({}); });
}

const TempoFinder::Sections& TempoFinder::sectionsOf(std::size_t reading) const {
    return reading == 0 ? m_heard.sections : m_heard.alternatives[reading - 1].sections;
}

QString TempoFinder::describe(const Sections& sections) const {
    const QString start = qString(m_editor.clockAt({sections.front().time}));
    if (sections.size() == 1) return tr("%1, with a bar at %2").arg(bpmText(sections.front().bpm), start);
    if (sections.size() == 2) {
        return tr("%1 from %2, then %3 from %4")
            .arg(bpmText(sections[0].bpm), start, bpmText(sections[1].bpm),
                 qString(m_editor.clockAt({sections[1].time})));
    }
    const auto [slowest, fastest] = std::ranges::minmax(sections, {}, &audio::TempoSection::bpm);
    return tr("between %1 and %2, in %3 sections from %4")
        .arg(qString(numberText(slowest.bpm, 3)), bpmText(fastest.bpm), QString::number(sections.size()),
             start);
}

Banner::Button TempoFinder::snapToHeardButton() {
    return {tr("Snap to the heard beats"), [this] {
                stop();
                m_editor.analysis().setSnap(SongAnalysis::Snap::HeardBeats);
            }};
}

void TempoFinder::offer(std::optional<std::size_t> applied) {
    if (!m_heard.hasSteadyBeat())
        return post({.text = tr("No steady beat was heard."), .buttons = {{tr("Time it by hand"), [this] {
                                                                               stop();
                                                                               m_editor.chooseTool("grid");
                                                                           }}}});
    const QString found = describe(sectionsOf(applied.value_or(0)));
    Banner banner{m_heard.confidence < 0.5 ? Banner::Tone::Warning : Banner::Tone::News,
                  (applied ? tr("Timed: %1").arg(found) : tr("Heard: %1").arg(found)) +
                      tr(", %1% sure.").arg(qRound(m_heard.confidence * 100))};
    if (m_editor.chart().extent() && !applied)
        banner.text += tr(" Events will stay where they are in the song.");
    if (applied && sectionsOf(*applied).size() > m_editor.tempo().sections().size()) {
        banner.text += tr(" A level has one tempo, so it got the one that lasts longest.");
        banner.buttons.push_back(snapToHeardButton());
    }

    constexpr std::size_t mostReadings = 5;
    for (std::size_t reading = 0; reading < std::min(mostReadings, m_heard.alternatives.size() + 1);
         ++reading) {
        if (reading == applied) continue;
        QString label = applied ? tr("As first heard") : tr("Use it");
        if (reading > 0) {
            label = qString(audio::nameOf(m_heard.alternatives[reading - 1].kind));
            label[0] = label[0].toUpper();
        }
        banner.buttons.push_back({label, [this, reading] { apply(reading); }});
    }
    post(banner);
}

void TempoFinder::apply(std::size_t reading) {
    // What was heard in a part of the song leaves the chart's other sections alone.
    const bool isWhole = std::isinf(m_span.to) || !m_editor.chart().hasTempoChanges();
    std::vector<TempoSection> sections;
    for (const TempoSection& old : m_editor.tempo().sections()) {
        if (!isWhole && (old.start.value < m_span.from - instant.value || old.start.value > m_span.to))
            sections.push_back(old);
    }
    std::ranges::copy(gridOf(sectionsOf(reading), m_heard.beatsPerBar), std::back_inserter(sections));
    std::ranges::stable_sort(sections, {}, &TempoSection::start);
    if (!m_editor.chart().hasTempoChanges())
        sections = {TempoMap(sections).longestSectionUntil(
            m_heard.beats.empty() ? Seconds{} : Seconds{m_heard.beats.back()})};

    // Bars are counted from the song's start, however late the first downbeat is heard.
    if (isWhole) sections.front().start = firstDownbeat(sections.front());

    const TempoMap tempo(std::move(sections));
    m_editor.perform(std::string(timingStep), [&](Transaction& transaction) {
        const std::vector<OpenFile>& files = transaction.workspace().files();
        for (std::size_t file = 0; file < files.size(); ++file)
            transaction.apply(file, files[file].chart->setTempo(tempo));
    });
    offer(reading);
}

void TempoFinder::reportFit() {
    constexpr double closeEnough = 0.005;
    constexpr int mostListed = 4;
    const std::vector<audio::TempoSection> grid = sectionsToCheck(m_editor.tempo());
    const std::vector<audio::SectionFit> fits = audio::checkGrid(m_heard, grid);
    QStringList findings;
    Banner banner;
    for (std::size_t i = 0; i < fits.size(); ++i) {
        const audio::SectionFit& fit = fits[i];
        if (fit.beats == 0 || (std::abs(fit.offset) <= closeEnough && fit.shareOnGrid >= 0.95)) continue;
        const QString section =
            fits.size() == 1 ? tr("The grid")
                             : tr("The section from %1").arg(qString(m_editor.clockAt({grid[i].time})));
        const bool isSteady = std::abs(fit.offsetAtEnd - fit.offsetAtStart) <= 2 * closeEnough &&
                              std::abs(fit.offset) > closeEnough;
        findings << (isSteady || !fit.leavesAt
                         ? tr("%1 is %2.").arg(section, offsetText(fit.offset))
                         : tr("%1 leaves the song at %2, and is up to %3; the song has %4 there.")
                               .arg(section, qString(m_editor.clockAt({*fit.leavesAt})),
                                    offsetText(fit.worstOffset), bpmText(std::round(fit.bpm * 10) / 10)));
        if (!isSteady || fits.size() > 1) continue;
        const Seconds start = m_editor.view().shownTime({grid[i].time + fit.offset});
        banner.buttons.push_back(
            {tr("Move the grid and all on it"), [this, start] {
                 if (m_editor.changeSetting("offset", numberText(start.milliseconds(), 0))) reportFit();
             }});
    }
    if (findings.isEmpty())
        return post({Banner::Tone::News, tr("The grid lies on the song's beat, within 5 ms.")});
    banner.text = findings.mid(0, mostListed).join(' ');
    if (findings.size() > mostListed)
        banner.text += tr(" %1 more are off.").arg(findings.size() - mostListed);
    if (m_heard.sections.size() > 1 && !m_editor.chart().hasTempoChanges())
        banner.buttons.push_back(snapToHeardButton());
    banner.buttons.push_back({tr("Show what was heard"), [this] { offer({}); }});
    post(banner);
}

} // namespace tactus

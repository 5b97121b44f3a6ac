#include "widgets/editor/comparison.h"

#include "editor-core/convert/open.h"
#include "editor-core/convert/two_charts.h"
#include "editor-core/editing/past.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/chart_view.h"

namespace tactus {

Comparison::Comparison(Editor& editor) : m_editor(editor) {
    // Long enough for the edit to be painted first.
    m_delay.setInterval(10);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Comparison::start);
    connect(&editor, &Editor::opened, this, [this] {
        // Without a word to the editor's other listeners, which have yet to hear of the new workspace.
        begin(Source::None, {});
        m_isStale = false;
    });
    connect(&editor, &Editor::switched, this, &Comparison::followWorkspace);
    connect(&editor, &Editor::historyChanged, this, &Comparison::followWorkspace);
    connect(&editor, &Editor::chartChanged, this, &Comparison::renew);
}

std::string Comparison::name() const {
    return m_open != nullptr ? m_editor.view().titleOf(*m_open) : m_name;
}

void Comparison::begin(Source source, std::string name) {
    m_source = source;
    m_name = std::move(name);
    m_held.reset();
    m_open = nullptr;
    m_sharesLines = false;
    m_wanted.reset();
    m_found = {};
    ++m_round;
}

void Comparison::stop() {
    begin(Source::None, {});
    show(false, false);
}

void Comparison::show(bool ghost, bool marks) {
    m_showsGhost = ghost;
    m_showsMarks = marks;
    if (!marks) m_found = {};
    renew();
    emit changed();
    emit m_editor.optionsChanged();
}

void Comparison::compareWith(std::shared_ptr<const Chart> chart, std::string name) {
    if (!areOfOneGame(*chart, m_editor.chart())) {
        emit m_editor.said(tr("%1 is for another game.").arg(qString(name)));
        return;
    }
    begin(Source::Given, std::move(name));
    m_held = std::move(chart);
    show(false, true);
}

void Comparison::compareWithStep(std::size_t doneCount) {
    m_editor.cancelGesture();
    std::unique_ptr<Chart> past = chartAtStep(m_editor.workspace(), doneCount);
    if (!past) {
        emit m_editor.said(tr("This difficulty is not in the set at that step."));
        return;
    }
    const std::vector<Step>& steps = m_editor.workspace().history().steps();
    compareWith(std::move(past), doneCount == 0
                                     ? "As opened"
                                     : fmt::format("Step {}: {}", doneCount, steps[doneCount - 1].name));
    m_sharesLines = true;
}

void Comparison::compareWithSaved() {
    m_editor.cancelGesture();
    readSaved();
    show(false, m_source == Source::Saved);
}

void Comparison::readSaved() {
    const std::optional<std::filesystem::path> path = savedCopyOf(m_editor.workspace());
    begin(path ? Source::Saved : Source::None, "The saved file");
    m_savedRevision = m_editor.workspace().active().savedRevision;
    m_wanted = path;
    if (!path) emit m_editor.said(tr("There is no saved file to compare with yet."));
    readWanted();
}

void Comparison::compareWithFile(const std::filesystem::path& path) {
    begin(Source::File, path.filename().string());
    m_wanted = path;
    readWanted();
    show(true, true);
}

void Comparison::readWanted() {
    if (!m_wanted || m_reader.isRunning()) return;
    // The saved file reads as the history has it, unless another program has changed it.
    const std::shared_ptr<const Chart> expected = m_source == Source::Saved && m_editor.gesture() == nullptr
                                                      ? chartAsSaved(m_editor.workspace())
                                                      : nullptr;
    const auto read = [path = *std::exchange(m_wanted, {}), expected] {
        return openChart(path).map([&](OpenFile file) -> std::shared_ptr<const Chart> {
            const bool isExpected =
                expected && expected->document().toBytes() == file.chart->document().toBytes();
            return isExpected ? expected : std::move(file.chart);
        });
    };
    m_reader.start(read, [this, expected, round = m_round](Result<std::shared_ptr<const Chart>> chart) {
        if (chart && !areOfOneGame(**chart, m_editor.chart()))
            chart = failure("{} is for another game.", m_name);
        if (round != m_round) {
            readWanted();
        } else if (chart) {
            m_held = *chart;
            m_sharesLines = m_held == expected;
            show(m_showsGhost, m_showsMarks);
        } else {
            stop();
            emit m_editor.said(qString(chart.error()));
        }
    });
}

void Comparison::showDifficulty(std::size_t file) {
    const bool showsMarks = m_source == Source::Difficulty && m_showsMarks;
    begin(Source::Difficulty, {});
    m_open = m_editor.workspace().files()[file].chart.get();
    m_openRevision = m_editor.workspace().files()[file].revision;
    show(true, showsMarks);
}

void Comparison::followWorkspace() {
    const Workspace& workspace = m_editor.workspace();
    const Chart* const before = std::exchange(m_active, &workspace.chart());
    const bool isAnother = before != m_active;
    if (m_source == Source::None) return;
    if (m_source == Source::Given && isAnother) {
        stop();
        return;
    }

    bool isNew = isAnother;
    if (m_source == Source::Saved && (isAnother || m_savedRevision != workspace.active().savedRevision)) {
        readSaved();
        isNew = true;
    }
    if (m_source == Source::Difficulty) {
        if (m_open == m_active) m_open = before;
        const auto file = std::ranges::find(workspace.files(), m_open,
                                            [](const OpenFile& open) { return open.chart.get(); });
        if (file == workspace.files().end()) {
            stop();
            return;
        }
        isNew |= std::exchange(m_openRevision, file->revision) != file->revision;
    }
    if (!isNew) return;
    m_found = {};
    // A file that is being read is as good for this chart.
    if (other() != nullptr) ++m_round;
    show(m_showsGhost, m_showsMarks);
}

void Comparison::renew() {
    m_isStale = m_showsMarks && other() != nullptr;
    if (m_isStale && !m_delay.isActive()) m_delay.start();
}

void Comparison::start() {
    if (m_job.isRunning() || !std::exchange(m_isStale, false)) return;
    const std::shared_ptr<const Chart> own = m_editor.chart().snapshot();
    const std::shared_ptr<const Chart> theirs = other()->snapshot();
    m_job.start(
        [own, theirs, known = m_found.others, sharesLines = m_sharesLines] {
            const auto others = known ? known : std::make_shared<const Likenesses>(likenessesOf(*theirs));
            return Found{differencesOf(likenessesOf(*own), *others, sharesLines),
                         differingSettings(*own, *theirs), others};
        },
        [this, round = m_round](Found found) {
            if (m_isStale) m_delay.start();
            if (round != m_round || !m_showsMarks) return;
            const bool hadAny = !differences().events.empty();
            m_found = std::move(found);
            m_visit.reset();
            emit changed();
            if (hadAny == differences().events.empty()) emit m_editor.optionsChanged();
        });
}

void Comparison::step(int way) {
    const std::vector<Difference>& all = differences().events;
    if (all.empty()) return;
    m_editor.cancelGesture();
    Transport& transport = m_editor.transport();
    const Seconds now = transport.position();
    // Several can share a moment, so the playhead alone does not say which is next.
    const std::ptrdiff_t next = m_visit && m_visit->playhead == now
                                    ? std::ptrdiff_t(m_visit->index) + way
                                    : std::ranges::lower_bound(all, now - instant, {}, &Difference::time) -
                                          all.begin() + std::min(way, 0);
    const auto index = std::size_t((next + std::ssize(all)) % std::ssize(all));
    const Difference& difference = all[index];
    const bool isHere =
        difference.kind != Difference::Kind::Removed && m_editor.chart().isEvent(difference.now.id);
    m_editor.select(isHere ? Selection{difference.now.id} : Selection{});
    transport.seek(difference.time());
    m_visit = {index, transport.position()};
    emit m_editor.said(
        qString(fmt::format("{} of {}. {}", index + 1, all.size(), differences().describe(difference))));
}

} // namespace tactus

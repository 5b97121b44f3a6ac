#include "widgets/editor/problem_watcher.h"

#include "editor-core/document/check_context.h"
#include "widgets/editor/editor.h"

namespace tactus {
namespace {

Findings findingsOf(const Chart& chart, const CheckContext& context) {
    Findings findings{.problems = chart.check(context)};
    for (const Problem& problem : findings.problems) {
        if (problem.time) findings.marks.push_back({*problem.time, problem.severity});
        if (problem.severity == Severity::Error) ++findings.errorCount;
    }
    std::ranges::sort(findings.marks, {}, &Findings::Mark::time);
    return findings;
}

} // namespace

ProblemWatcher::ProblemWatcher(Editor& editor) : m_editor(editor) {
    // Long enough for the edit to be painted first.
    m_delay.setInterval(10);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ProblemWatcher::start);
    connect(&editor, &Editor::switched, this, &ProblemWatcher::clear);
    connect(&editor, &Editor::chartChanged, this, &ProblemWatcher::recheck);
    connect(&editor.transport(), &Transport::songChanged, this, [this] {
        if (m_songLength != m_editor.transport().songLength()) recheck();
    });
}

void ProblemWatcher::setPresets(std::shared_ptr<const arrows::PresetShelf> presets) {
    m_presets = std::move(presets);
    recheck();
}

void ProblemWatcher::recheck() {
    m_songLength = m_editor.transport().songLength();
    m_isStale = true;
    if (!m_delay.isActive()) m_delay.start();
}

void ProblemWatcher::clear() {
    m_findings = {};
    emit changed();
}

void ProblemWatcher::start() {
    if (m_job.isRunning() || !m_isStale) return;
    m_isStale = false;
    const std::shared_ptr<const Chart> snapshot = m_editor.chart().snapshot();
    m_job.start(
        [snapshot, context = CheckContext{.songLength = m_songLength, .presets = m_presets}] {
            return findingsOf(*snapshot, context);
        },
        [this](Findings findings) {
            if (m_isStale) {
                m_delay.start();
                return;
            }
            m_findings = std::move(findings);
            emit changed();
        });
}

} // namespace tactus

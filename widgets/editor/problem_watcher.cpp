#include "widgets/editor/problem_watcher.h"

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

ProblemWatcher::ProblemWatcher() {
    // Long enough for the edit to be painted first.
    m_delay.setInterval(10);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ProblemWatcher::start);
}

void ProblemWatcher::recheck(const Chart& chart, const CheckContext& context) {
    m_chart = &chart;
    m_context = context;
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
    const std::shared_ptr<const Chart> snapshot = m_chart->snapshot();
    m_job.start([snapshot, context = m_context] { return findingsOf(*snapshot, context); },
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

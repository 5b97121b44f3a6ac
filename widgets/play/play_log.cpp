#include "widgets/play/play_log.h"

#include "widgets/look/theme.h"

#include <QDateTime>
#include <QDir>
#include <QTimer>

namespace tactus {

PlayLog::~PlayLog() {
    m_job.wait();
    for (const Task& task : m_tasks) task.work();
}

void PlayLog::enqueue(Task task) {
    m_tasks.push_back(std::move(task));
    // Not at once: on a busy machine the worker would hold up the frame that is about to be painted.
    QTimer::singleShot(20, this, &PlayLog::startNextTask);
}

void PlayLog::startNextTask() {
    if (m_job.isRunning() || m_tasks.empty()) return;
    Task task = std::move(m_tasks.front());
    m_tasks.pop_front();
    m_job.start(std::move(task.work), [this, done = std::move(task.done)](const Result<>& result) {
        if (done)
            done(result);
        else if (!result)
            emit failed(qString(result.error()));
        startNextTask();
    });
}

void PlayLog::open(const std::filesystem::path& folder) {
    ++m_openCount;
    if (folder.empty() && !m_passingFolder) m_passingFolder.emplace();
    m_store = PlayStore(folder.empty()
                            ? QDir(m_passingFolder->path()).filesystemPath() / std::to_string(m_openCount)
                            : folder);
    m_records = {};
    m_playedCharts.clear();
    m_shownTester.reset();
    announce();
    if (folder.empty()) return;
    enqueue({[store = m_store] {
        store.dropOldPlays();
        return Result<>();
    }});
    reload();
}

void PlayLog::moveTo(const std::filesystem::path& folder) {
    enqueue({[from = std::exchange(m_store, PlayStore(folder)), to = folder] { return from.copyTo(to); }});
    reload();
}

void PlayLog::reload() {
    const auto loaded = std::make_shared<Records>();
    enqueue({[store = m_store, loaded] {
                 *loaded = store.load();
                 return Result<>();
             },
             [this, loaded, opened = m_openCount, changes = m_changeCount](const Result<>&) {
                 if (opened != m_openCount) return;
                 if (changes != m_changeCount) return reload();
                 m_records = std::move(*loaded);
                 announce();
             }});
}

void PlayLog::announce() {
    m_marks.clear();
    std::map<std::pair<long long, PlayMark::Kind>, PlayMark> byMoment;
    for (std::size_t index = 0; index < m_records.replays.size(); ++index) {
        const Replay& replay = m_records.replays[index];
        if (!isShown(replay.tester)) continue;
        for (const Mishap& mishap : replay.mishaps) {
            const auto kind = mishap.isDamage ? PlayMark::Kind::Damage : PlayMark::Kind::Miss;
            // One hazard strikes each player at a slightly different moment.
            const Seconds grain{mishap.isDamage ? 0.25 : 0.001};
            PlayMark& mark = byMoment[{std::llround(mishap.time / grain), kind}];
            std::tie(mark.time, mark.kind, mark.mishap) = std::tuple(mishap.time, kind, mishap);
            if (mark.replays.empty() || mark.replays.back() != index) mark.replays.push_back(index);
        }
    }
    for (auto& [moment, mark] : byMoment) m_marks.push_back(std::move(mark));
    for (const Feedback& words : m_records.feedback) {
        if (!isShown(words.tester)) continue;
        for (const Note& note : words.notes)
            m_marks.push_back(
                {.time = note.time, .kind = PlayMark::Kind::Note, .tester = words.tester, .text = note.text});
    }
    std::ranges::stable_sort(m_marks, {}, &PlayMark::time);
    emit changed();
}

void PlayLog::showTester(std::optional<std::string> tester) {
    m_shownTester = std::move(tester);
    announce();
}

std::size_t PlayLog::countPlaysAt(Seconds time) const {
    return std::ranges::count_if(m_records.replays, [&](const Replay& replay) {
        return isShown(replay.tester) && replay.covers(time);
    });
}

void PlayLog::add(const Play& play, std::vector<Input> inputs) {
    Replay replay = replayOf(play, std::move(inputs));
    replay.playedAt = QDateTime::currentMSecsSinceEpoch();
    while (m_playedCharts.contains(replay.playedAt)) ++replay.playedAt;
    const std::shared_ptr<const Chart> chart = m_playedCharts[replay.playedAt] = play.chart().snapshot();
    enqueue({[store = m_store, replay, chart] { return store.add(replay, *chart); }});
    m_records.replays.push_back(std::move(replay));
    ++m_changeCount;
    if (!isShown("")) m_shownTester.reset();
    announce();
}

Feedback PlayLog::ownFeedback() const {
    const auto own = std::ranges::find(m_records.feedback, "", &Feedback::tester);
    return own != m_records.feedback.end() ? *own : Feedback{.begunAt = QDateTime::currentMSecsSinceEpoch()};
}

void PlayLog::setOwnFeedback(Feedback feedback) {
    enqueue({[store = m_store, feedback] { return store.put(feedback); }});
    std::erase_if(m_records.feedback,
                  [&](const Feedback& words) { return words.begunAt == feedback.begunAt; });
    m_records.feedback.insert(m_records.feedback.begin(), std::move(feedback));
    ++m_changeCount;
    announce();
}

void PlayLog::forgetShown() {
    const auto goes = [this](const auto& record) { return isShown(record.tester); };
    std::erase_if(m_records.replays, goes);
    std::erase_if(m_records.feedback, goes);
    ++m_changeCount;
    enqueue({[store = m_store, tester = std::exchange(m_shownTester, {})] {
        store.forget(tester);
        return Result<>();
    }});
    announce();
}

Result<std::shared_ptr<const Chart>> PlayLog::chartOf(const Replay& replay) const {
    if (const auto played = m_playedCharts.find(replay.playedAt); played != m_playedCharts.end())
        return played->second;
    return m_store.chartOf(replay);
}

void PlayLog::saveResults(Brief brief, std::filesystem::path path,
                          std::function<void(const Result<>&)> done) {
    enqueue({[store = m_store, brief = std::move(brief), path = std::move(path)] {
                 return store.saveResults(brief, path);
             },
             std::move(done)});
}

void PlayLog::addResults(std::filesystem::path path, std::function<void(const Result<std::string>&)> done) {
    const auto tester = std::make_shared<std::string>();
    enqueue({[store = m_store, path = std::move(path), tester] {
                 return store.addResults(path).map([&](std::string name) { *tester = std::move(name); });
             },
             [tester, done = std::move(done)](const Result<>& added) {
                 done(added.map([&] { return *tester; }));
             }});
    reload();
}

} // namespace tactus

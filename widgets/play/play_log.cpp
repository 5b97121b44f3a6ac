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
    m_currentNote.reset();
    announce();
    if (folder.empty()) return;
    enqueue({[store = m_store] {
        store.dropOldPlays();
        return Result<>();
    }});
    reload();
}

void PlayLog::moveTo(const std::filesystem::path& folder) {
    if (folder != m_store.folder()) copy(std::exchange(m_store, PlayStore(folder)).folder(), folder);
    reload();
}

void PlayLog::copy(std::filesystem::path from, std::filesystem::path to) {
    enqueue({[from = PlayStore(std::move(from)), to = std::move(to)] { return from.copyTo(to); }});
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

void PlayLog::listNotes() {
    m_notes.clear();
    for (const Feedback& words : m_records.feedback) {
        for (std::size_t i = 0; i < words.notes.size() && isShown(words.tester); ++i)
            m_notes.push_back({.tester = words.tester,
                               .text = words.notes[i].text,
                               .stamps = {{words.notes[i].time}},
                               .response = m_records.responseTo({words.begunAt, i})});
    }
    for (const Review& review : m_records.reviews) {
        if (!isShown(review.tester)) continue;
        for (const ReviewNote& note : review.notes)
            m_notes.push_back({review.tester, true, note.heading, note.text, note.stamps,
                               m_records.responseTo({review.pastedAt, note.number})});
    }
    std::ranges::stable_sort(m_notes, {}, [](const LoggedNote& note) {
        return note.stamps.empty() ? std::nullopt : std::optional(note.stamps.front().time.value);
    });
}

std::optional<NoteStop> PlayLog::currentStop() const {
    const auto found = std::ranges::find_if(
        m_notes, [this](const LoggedNote& note) { return note.response.note == m_currentNote; });
    if (found == m_notes.end()) return std::nullopt;
    return NoteStop{std::size_t(found - m_notes.begin()), m_currentStamp};
}

void PlayLog::setCurrentStop(NoteStop stop) {
    m_currentNote = m_notes[stop.note].response.note;
    m_currentStamp = stop.stamp;
    emit stopChanged();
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
    listNotes();
    for (std::size_t note = 0; note < m_notes.size(); ++note) {
        const std::vector<Stamp>& stamps = m_notes[note].stamps;
        for (std::size_t stamp = 0; stamp < stamps.size(); ++stamp)
            m_marks.push_back(
                {.time = stamps[stamp].time, .kind = PlayMark::Kind::Note, .stop = {note, stamp}});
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

void PlayLog::respond(Response response) {
    enqueue({[store = m_store, response] { return store.put(response); }});
    const NoteId note = response.note;
    m_records.responses[note] = std::move(response);
    ++m_changeCount;
    announce();
}

void PlayLog::addReview(std::vector<std::pair<std::filesystem::path, Review>> parts,
                        std::function<void(const std::vector<std::size_t>&)> done) {
    const auto counts = std::make_shared<std::vector<std::size_t>>();
    enqueue({[own = m_store, parts = std::move(parts), counts]() -> Result<> {
                 for (const auto& [folder, review] : parts) {
                     const Result<std::size_t> added = (folder.empty() ? own : PlayStore(folder)).add(review);
                     if (!added) return tl::unexpected(added.error());
                     counts->push_back(*added);
                 }
                 return {};
             },
             [this, counts, done = std::move(done)](const Result<>& added) {
                 if (added)
                     done(*counts);
                 else
                     emit failed(qString(added.error()));
             }});
    m_shownTester.reset();
    reload();
}

void PlayLog::gather(const std::vector<std::filesystem::path>& others,
                     std::function<void(const std::vector<Records>&)> done) {
    const auto all = std::make_shared<std::vector<Records>>();
    enqueue({[own = m_store, others, all] {
                 all->push_back(own.load());
                 for (const std::filesystem::path& folder : others) all->push_back(PlayStore(folder).load());
                 return Result<>();
             },
             [all, done = std::move(done)](const Result<>&) { done(*all); }});
}

void PlayLog::forgetShown() {
    const auto goes = [this](const auto& record) { return isShown(record.tester); };
    std::erase_if(m_records.replays, goes);
    std::erase_if(m_records.feedback, goes);
    std::erase_if(m_records.reviews, goes);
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

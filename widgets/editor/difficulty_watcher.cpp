#include "widgets/editor/difficulty_watcher.h"

#include "widgets/editor/editor.h"
#include "widgets/timeline/chart_view.h"

namespace tactus {

DifficultyWatcher::DifficultyWatcher(Editor& editor) : m_editor(editor) {
    // Long enough for the edit to be painted first.
    m_delay.setInterval(5);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &DifficultyWatcher::start);
    connect(&editor, &Editor::opened, this, [this] { m_rated.clear(); });
    connect(&editor, &Editor::historyChanged, this, &DifficultyWatcher::followFiles);
    connect(&editor, &Editor::optionsChanged, this, &DifficultyWatcher::followFiles);
    connect(&editor, &Editor::chartChanged, this, [this] {
        // Another seed or pattern is no new revision.
        if (const std::size_t active = m_editor.workspace().activeIndex(); active < m_rated.size())
            m_rated[active]->isStale = true;
        followFiles();
    });
}

const Rating* DifficultyWatcher::ratingOf(std::size_t file) const {
    const std::vector<OpenFile>& files = m_editor.workspace().files();
    const bool isKnown =
        file < std::min(files.size(), m_rated.size()) && m_rated[file]->chart == files[file].chart.get();
    return isKnown ? &m_rated[file]->rating : nullptr;
}

const Rating& DifficultyWatcher::rating() const {
    static const Rating none;
    const Rating* active = ratingOf(m_editor.workspace().activeIndex());
    return active != nullptr ? *active : none;
}

std::optional<double> DifficultyWatcher::valueOf(std::size_t file) const {
    const Rating* known = ratingOf(file);
    return known != nullptr && !known->strains.empty() ? std::optional(known->value) : std::nullopt;
}

std::string DifficultyWatcher::textOf(double value) const {
    return m_editor.view().game() == Game::Catch ? fmt::format("{:.2f} ★", value)
                                                 : fmt::format("{:.1f}", value);
}

std::string DifficultyWatcher::summary() const {
    const std::optional<double> value = valueOf(m_editor.workspace().activeIndex());
    if (!value) return {};
    if (m_editor.view().game() == Game::Arrows) return "Difficulty " + textOf(*value);
    std::string text = textOf(*value) + (m_mods.empty() ? "" : " " + m_mods);
    std::ranges::replace(text, ',', ' ');
    return text;
}

bool DifficultyWatcher::isUpToDate() const {
    return !m_job.isRunning() && std::ranges::none_of(m_rated, &Rated::isStale);
}

void DifficultyWatcher::followFiles() {
    const std::string mods = m_editor.view().modsForPlay();
    const bool hasOtherMods = std::exchange(m_mods, mods) != mods;
    const std::vector<OpenFile>& files = m_editor.workspace().files();
    m_rated.resize(files.size());
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::shared_ptr<Rated>& rated = m_rated[i];
        if (!rated || rated->chart != files[i].chart.get())
            rated = std::make_shared<Rated>(Rated{.chart = files[i].chart.get()});
        if (std::exchange(rated->revision, files[i].revision) != files[i].revision || hasOtherMods)
            rated->isStale = true;
    }
    if (!isUpToDate() && !m_delay.isActive()) m_delay.start();
}

void DifficultyWatcher::start() {
    if (m_job.isRunning()) return;
    followFiles();
    std::size_t file = m_editor.workspace().activeIndex();
    if (!m_rated[file]->isStale)
        file = std::size_t(std::ranges::find_if(m_rated, &Rated::isStale) - m_rated.begin());
    if (file == m_rated.size()) return;

    m_rated[file]->isStale = false;
    const std::shared_ptr<const Chart> snapshot = m_editor.workspace().files()[file].chart->snapshot();
    m_job.start([snapshot, mods = m_mods] { return snapshot->rating(mods); },
                [this, rated = m_rated[file]](Rating rating) {
                    rated->rating = std::move(rating);
                    followFiles();
                    emit changed();
                });
}

} // namespace tactus

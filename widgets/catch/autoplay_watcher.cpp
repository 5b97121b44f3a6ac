#include "widgets/catch/autoplay_watcher.h"

#include "widgets/catch/map_view.h"
#include "widgets/editor/editor.h"

namespace tactus::osu {

AutoplayWatcher::AutoplayWatcher(Editor& editor) : m_editor(editor) {
    m_delay.setInterval(150);
    m_delay.setSingleShot(true);
    QObject::connect(&m_delay, &QTimer::timeout, &m_delay, [this] { start(); });
    for (const auto signal : {&Editor::chartChanged, &Editor::switched})
        QObject::connect(&editor, signal, &m_delay, [this] { forget(); });
}

const Autoplay& AutoplayWatcher::around(TimeSpan span, const Mods& mods) {
    const Mods moving{.hardRock = mods.hardRock, .easy = mods.easy, .mirror = mods.mirror};
    if (std::exchange(m_mods, moving) != moving) forget();
    if (isUpToDate()) return *m_whole;
    if (!m_delay.isActive() && !m_job.isRunning()) m_delay.start();

    // The catcher crosses the field in less, so what lies further off hardly changes the route.
    constexpr Seconds context{2};
    constexpr std::size_t mostAtOnce = 6000;
    span = {span.start - context, span.end + context};
    const Map& map = mapOf(m_editor);
    if (roughCountIn(map, span) <= mostAtOnce) return m_part.emplace(autoplayOf(map, span, m_mods));
    if (m_whole) return *m_whole;
    return m_part.emplace(Autoplay{.catcher = Catcher(map.playfield(m_mods), fieldWidth / 2)});
}

void AutoplayWatcher::forget() {
    ++m_version;
    m_delay.stop();
}

void AutoplayWatcher::start() {
    m_job.start(
        [map = std::make_shared<const Map>(mapOf(m_editor)), mods = m_mods] {
            auto whole = std::make_unique<Autoplay>(autoplayOf(*map, wholeMap, mods));
            whole->inputs = std::vector<Input>();
            return whole;
        },
        [this, version = m_version](std::unique_ptr<Autoplay> whole) {
            if (version != m_version) return m_delay.start();
            m_whole = std::move(whole);
            m_wholeVersion = version;
            emit m_editor.optionsChanged();
        });
}

} // namespace tactus::osu

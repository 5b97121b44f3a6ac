#include "app/editor/skins.h"

#include "app/editor/dialogs.h"
#include "app/editor/memory.h"
#include "widgets/editor/editor.h"
#include "widgets/look/skin.h"
#include "widgets/panels/banners.h"
#include "widgets/timeline/chart_view.h"

#include <QDir>
#include <QSettings>

namespace tactus {
namespace {

constexpr auto skinKey = "osu/skin";
constexpr auto skinBanner = "skin";

std::filesystem::path usualSkinsFolder() {
    const QSettings settings;
    if (settings.contains(skinKey)) return pathOf(settings.value(skinKey).toString()).parent_path();
    const std::filesystem::path beside =
        pathOf(settings.value(songsFolderKey).toString()).parent_path() / "Skins";
    std::error_code ignored;
    return std::filesystem::is_directory(beside, ignored) ? beside : pathOf(QDir::homePath());
}

} // namespace

Skins::Skins(Editor& editor, Banners& banners) : m_editor(editor), m_banners(banners) {
    connect(&editor, &Editor::opened, this, [this] {
        if (!m_hasLoaded && m_editor.view().game() == Game::Catch && QSettings().contains(skinKey))
            choose(pathOf(QSettings().value(skinKey).toString()));
    });
}

void Skins::choose(const std::filesystem::path& path) {
    m_hasLoaded = true;
    m_wanted = path;
    loadWanted();
}

void Skins::loadWanted() {
    if (m_job.isRunning() || !m_wanted) return;
    const std::filesystem::path path = *std::exchange(m_wanted, {});
    m_job.start(
        [path] { return path.empty() ? Result<Skin>() : readSkin(path); },
        [this, path](Result<Skin> skin) {
            if (m_wanted) return loadWanted();
            m_banners.withdraw(skinBanner);
            if (!skin)
                return m_banners.post(skinBanner, {Banner::Tone::Error,
                                                   tr("Cannot use the skin %1").arg(qString(skin.error())),
                                                   {{tr("Use the built-in skin"), [this] { choose({}); }}}});
            const bool isAnother = QSettings().value(skinKey).toString() != pathText(path);
            path.empty() ? QSettings().remove(skinKey) : QSettings().setValue(skinKey, pathText(path));
            wearSkin(std::move(*skin));
            m_editor.transport().followChart(m_editor.chart());
            emit m_editor.optionsChanged();
            if (isAnother && !path.empty()) tellOfSkin();
        });
}

void Skins::tellOfSkin() {
    const Skin& skin = currentSkin();
    QString text = tr("Catch now has the skin %1.").arg(qString(skin.name));
    constexpr std::size_t mostNamed = 3;
    if (!skin.refused.empty())
        text += tr(" Left out: %1")
                    .arg(qString(
                        fmt::format("{}", fmt::join(skin.refused | std::views::take(mostNamed), "; ")))) +
                (skin.refused.size() > mostNamed ? tr("; and %1 more.").arg(skin.refused.size() - mostNamed)
                                                 : ".");
    m_banners.post(skinBanner, {skin.refused.empty() ? Banner::Tone::News : Banner::Tone::Warning,
                                text,
                                {{tr("Use the built-in skin"), [this] { choose({}); }}}});
}

void Skins::askForFolder() {
    if (const auto folder =
            tactus::askForFolder(*m_banners.window(), tr("An osu! skin's folder"), usualSkinsFolder()))
        choose(*folder);
}

void Skins::askForArchive() {
    if (const auto file = askForFile(*m_banners.window(), tr("A packed osu! skin"), usualSkinsFolder(),
                                     tr("Skins (*.osk)")))
        choose(*file);
}

} // namespace tactus

#include "app/editor/earlier_versions.h"

#include "app/editor/memory.h"
#include "editor-core/convert/open.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/banners.h"

#include <QDateTime>
#include <QLocale>

namespace tactus {
namespace {

constexpr auto versionsBanner = "file.versions";

} // namespace

EarlierVersions::EarlierVersions(Editor& editor, Banners& banners) : m_editor(editor), m_banners(banners) {
    m_copying.setMaxThreadCount(1);
    connect(&editor, &Editor::switched, this, [this] { m_banners.withdraw(versionsBanner); });
}

std::function<void(const std::filesystem::path&, std::string)> EarlierVersions::keeper() {
    return [this](const std::filesystem::path& file, std::string bytes) {
        m_copying.start([file, bytes = std::move(bytes)] { keep(file, bytes); });
    };
}

Result<> EarlierVersions::keep(const std::filesystem::path& file, std::string_view bytes) {
    return recovery::keepVersion(dataFolder("versions"), file, bytes);
}

void EarlierVersions::browse() {
    m_copying.waitForDone();
    m_versions = recovery::versionsOf(dataFolder("versions"), m_editor.workspace().active().path);
    if (m_versions.empty())
        emit m_editor.said(tr("No save has replaced a version of this file yet."));
    else
        show(0);
}

void EarlierVersions::stop() {
    m_banners.withdraw(versionsBanner);
    m_editor.comparison().stop();
}

void EarlierVersions::show(std::size_t index) {
    const recovery::Version& version = m_versions[index];
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(version.replacedAt.time_since_epoch().count());
    const QString name =
        tr("the version replaced on %1 at %2")
            .arg(QLocale().toString(time.date(), QLocale::ShortFormat), time.toString("HH:mm:ss"));
    const auto read = [this, copy = version.copy] {
        return readFile(copy, mostChartBytes).and_then([&](std::string bytes) {
            return readChart(m_editor.workspace().active().path, std::move(bytes));
        });
    };
    const auto restore = [this, read] {
        stop();
        m_editor.withWorkspace([&](Workspace& workspace) {
            return read().map([&](std::unique_ptr<Chart> chart) {
                std::map<std::size_t, std::unique_ptr<Chart>> charts;
                charts[workspace.activeIndex()] = std::move(chart);
                workspace.replace("Restore an earlier version", std::move(charts));
            });
        });
    };

    Banner banner{Banner::Tone::News, tr("%1 of %2: ").arg(index + 1).arg(m_versions.size())};
    if (index + 1 < m_versions.size())
        banner.buttons.push_back({tr("Older"), [this, index] { show(index + 1); }});
    if (index > 0) banner.buttons.push_back({tr("Newer"), [this, index] { show(index - 1); }});
    if (Result<std::unique_ptr<Chart>> chart = read()) {
        m_editor.comparison().compareWith(std::move(*chart), name.toStdString());
        banner.text += tr("comparing with %1.").arg(name);
        banner.buttons.push_back({tr("Restore it"), restore});
    } else {
        m_editor.comparison().stop();
        banner.text += tr("%1 cannot be read. It is kept as %2").arg(name, pathText(version.copy));
    }
    banner.buttons.push_back({tr("Done"), [this] { stop(); }});
    m_banners.withdraw(versionsBanner);
    m_banners.post(versionsBanner, banner);
}

} // namespace tactus

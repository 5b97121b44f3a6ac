#include "app/editor/safekeeping.h"

#include "app/editor/memory.h"
#include "editor-core/convert/open.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"
#include "widgets/panels/banners.h"
#include "widgets/timeline/tool.h"

#include <QFileInfo>
#include <QLocale>

namespace tactus {
namespace {

constexpr auto recoveredBanner = "file.recovered";

std::filesystem::path journalsFolder() {
    return dataFolder("journals");
}

/// For when the history no longer leads to the saved files.
void readSavedCharts(Workspace& workspace) {
    std::map<std::size_t, std::unique_ptr<Chart>> charts;
    for (std::size_t index = 0; index < workspace.files().size(); ++index) {
        const OpenFile& file = workspace.files()[index];
        const auto bytes = file.isEdited() ? workspace.readFromDisk(*file.savedPath) : std::nullopt;
        if (!bytes || !*bytes) continue;
        if (auto chart = readChart(*file.savedPath, **bytes)) charts[index] = std::move(*chart);
    }
    workspace.replace("Back to the saved version", std::move(charts));
    workspace.lookAtDisk();
}

} // namespace

Safekeeping::Safekeeping(Editor& editor, Banners& banners) : m_editor(editor), m_banners(banners) {
    connect(&editor, &Editor::historyChanged, this, &Safekeeping::record);
    m_retry.setInterval(3000);
    connect(&m_retry, &QTimer::timeout, this, &Safekeeping::record);
    start(nullptr);
}

void Safekeeping::start(std::unique_ptr<recovery::JournalFile> file) {
    showTrouble({});
    m_journal =
        std::make_unique<recovery::Journal>(journalsFolder(), std::move(file), [this](std::string cause) {
            QMetaObject::invokeMethod(
                this, [this, cause = std::move(cause)] { showTrouble(cause); }, Qt::QueuedConnection);
        });
    m_editor.withWorkspace([&](Workspace& workspace) {
        m_journal->follow(workspace);
        return Result<>();
    });
}

void Safekeeping::record() {
    // Its edit is no step yet.
    if (!m_journal || (m_editor.gesture() != nullptr && m_editor.gesture()->isEditing())) return;
    m_journal->record(m_editor.workspace());
    if (!m_editor.workspace().isModified()) m_banners.withdraw(recoveredBanner);
}

void Safekeeping::showTrouble(const std::string& cause) {
    if (cause.empty()) {
        m_retry.stop();
        m_banners.withdraw("journal");
        return;
    }
    m_retry.start();
    m_banners.post(
        "journal",
        {.text =
             tr("Unsaved work would not survive a crash just now, so save often. %1").arg(qString(cause))});
}

void Safekeeping::close() {
    if (!m_journal) return;
    m_editor.withWorkspace([&](Workspace& workspace) {
        workspace.onStep = {};
        std::exchange(m_journal, nullptr)->close(workspace);
        return Result<>();
    });
}

recovery::Resumed Safekeeping::resume(Workspace opened) {
    close();
    return recovery::resume(journalsFolder(), std::move(opened));
}

void Safekeeping::follow(recovery::Resumed& resumed) {
    if (resumed.journal) m_banners.withdraw("orphan." + pathText(resumed.journal->name()));
    start(std::move(resumed.journal));
    if (resumed.hasNewerJournal) {
        m_banners.post("file.newer", {.text = tr("A newer Tactus keeps a history of this file, and perhaps "
                                                 "unsaved work. It is left as it is.")});
    }
    if (!resumed.isRecovered || !m_editor.workspace().isModified()) return;
    Banner banner{Banner::Tone::News, tr("Your unsaved work is back, with its history.")};
    if (!m_editor.workspace().active().needsPath) {
        banner.buttons = {{tr("Compare"), [this] { m_editor.comparison().compareWithSaved(); }},
                          {tr("Use the saved version"), [this] { goBackToSaved(); }}};
    }
    m_banners.post(recoveredBanner, banner);
}

void Safekeeping::goBackToSaved() {
    m_editor.withWorkspace([](Workspace& workspace) {
        if (!workspace.travelToSaved()) readSavedCharts(workspace);
        return Result<>();
    });
    m_banners.withdraw(recoveredBanner);
    emit m_editor.said(tr("The unsaved work is still in the history."));
}

std::optional<recovery::Orphan>
Safekeeping::offerOrphans(const std::function<void(const recovery::Orphan&)>& open) {
    constexpr std::size_t mostOffered = 3;
    const std::vector<recovery::Orphan> orphans = recovery::findOrphans(journalsFolder());
    for (const recovery::Orphan& orphan : orphans | std::views::take(mostOffered)) {
        const QString key = "orphan." + pathText(orphan.journal.stem());
        const QString when =
            QLocale().toString(QFileInfo(orphan.journal).lastModified(), QLocale::ShortFormat);
        const auto discard = [this, orphan, key] {
            recovery::discard(orphan);
            m_banners.withdraw(key);
        };
        m_banners.post(
            key,
            {.text = tr("Unsaved work on %1 was kept, from %2.").arg(pathText(orphan.home.filename()), when),
             .buttons = {{tr("Open it"), [=] { open(orphan); }}, {tr("Discard it"), discard}}});
    }
    return orphans.empty() ? std::nullopt : std::optional(orphans.front());
}

} // namespace tactus

#include "app/editor/derivations.h"

#include "app/editor/documents.h"
#include "app/editor/song_keeper.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/document/archive.h"
#include "editor-core/document/files.h"
#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"
#include "widgets/panels/banners.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tactus {
namespace {

constexpr auto derivingBanner = "file.derive";

} // namespace

Derivations::Derivations(Editor& editor, Banners& banners, Documents& documents, SongKeeper& songs)
    : m_editor(editor), m_banners(banners), m_documents(documents), m_songs(songs) {
    QObject::connect(&editor, &Editor::opened, &banners, [this] { m_isWanted = false; });
}

void Derivations::convert() {
    const std::string stem = m_editor.workspace().active().path.stem().string();
    run(
        tr("Converting…"),
        [stem](const Chart& chart) {
            const auto* const map = dynamic_cast<const osu::Map*>(&chart);
            return map != nullptr ? levelFromMap(*map)
                                  : mapFromLevel(dynamic_cast<const arrows::Level&>(chart), stem);
        },
        [this, stem](std::unique_ptr<Chart> chart) {
            const std::string name = chart->fileName().empty() ? stem + ".txt" : chart->fileName();
            return openUnsaved(std::move(chart), name);
        });
}

void Derivations::easeLevel(double share) {
    const std::string name = m_editor.workspace().active().path.stem().string() + " easier.txt";
    run(
        tr("Making an easier level…"),
        [share](const Chart& chart) {
            return easierLevelFrom(dynamic_cast<const arrows::Level&>(chart), share);
        },
        [this, name](std::unique_ptr<Chart> chart) { return openUnsaved(std::move(chart), name); });
}

void Derivations::easeMap(osu::Tier tier) {
    std::string name(osu::nameOf(tier));
    for (int number = 2; osu::hasDifficulty(m_editor.workspace(), name); ++number)
        name = fmt::format("{} {}", osu::nameOf(tier), number);
    run(
        tr("Making %1…").arg(qString(osu::limitsOf(tier).withArticle)),
        [tier, name](const Chart& chart) {
            return easierMapFrom(dynamic_cast<const osu::Map&>(chart), tier, name);
        },
        [this](std::unique_ptr<Chart> chart) {
            const auto add = [&](Workspace& workspace) -> Result<> {
                workspace.add("Make an easier difficulty", std::move(chart));
                return {};
            };
            return m_editor.withWorkspace(add).has_value();
        });
}

void Derivations::run(const QString& doing, std::function<Result<Conversion>(const Chart&)> work,
                      std::function<bool(std::unique_ptr<Chart>)> take) {
    if (m_job.isRunning()) {
        emit m_editor.said(tr("The last chart is still being made."));
        return;
    }
    m_editor.cancelGesture();
    m_isWanted = true;
    const auto cancel = [this] {
        m_isWanted = false;
        m_banners.withdraw(derivingBanner);
    };
    m_banners.post(derivingBanner, {Banner::Tone::News, doing, {{tr("Cancel"), cancel}}});
    const std::shared_ptr<const Chart> snapshot = m_editor.chart().snapshot();
    m_job.start([snapshot, work = std::move(work)] { return work(*snapshot); },
                [this, take = std::move(take),
                 source = m_editor.workspace().active().path.filename().string()](Result<Conversion> made) {
                    m_banners.withdraw(derivingBanner);
                    if (!m_isWanted) return;
                    if (!made)
                        m_banners.post(derivingBanner, {Banner::Tone::Error, qString(made.error())});
                    else if (take(std::move(made->chart)))
                        report(*made, source);
                });
}

bool Derivations::openUnsaved(std::unique_ptr<Chart> chart, const std::string& fileName) {
    if (!m_documents.mayClose()) return false;
    // Until it is saved it stands where it finds its song: in the source's archive, or else beside the
    // source or, as a map must, beside the song.
    std::filesystem::path folder = m_editor.workspace().active().path.parent_path();
    std::shared_ptr<Package> package;
    if (const Package* const packed = m_editor.workspace().package()) {
        package = packageOf(contentsOf(*packed).first, packed->path());
    } else if (const std::optional<std::filesystem::path> song = m_songs.song()) {
        if (!chart->fileName().empty() && !staysInFolder(nameFrom(folder, *song)))
            folder = song->parent_path();
        chart->apply(chart->setSongName(nameFrom(folder, *song)).patch);
    }
    std::vector<OpenFile> files;
    files.push_back({.chart = std::move(chart),
                     .path = unusedPath(folder / fileName),
                     .needsPath = true,
                     // No revision of it has been saved.
                     .savedRevision = std::numeric_limits<std::uint64_t>::max()});
    m_documents.show(Workspace(std::move(files), std::move(package)));
    return true;
}

void Derivations::report(const Conversion& conversion, const std::string& source) {
    QStringList sentences{qString(conversion.summary)};
    Banner banner{.tone = Banner::Tone::News};
    if (!conversion.dropped.empty()) {
        sentences << qString(lossSummary(conversion.dropped));
        banner.buttons.push_back({tr("Copy the list"), [this, dropped = conversion.dropped, source] {
                                      std::string list;
                                      for (const Loss& loss : dropped) list += lossText(loss, source) + '\n';
                                      QGuiApplication::clipboard()->setText(qString(list));
                                      emit m_editor.said(
                                          tr("Copied what was dropped, with lines and times."));
                                  }});
    }
    for (const std::string& note : conversion.notes) sentences << qString(note);
    banner.text = sentences.join(' ');
    m_banners.post(derivingBanner, banner);
}

} // namespace tactus

#pragma once

#include "editor-core/playtest/records.h"
#include "widgets/editor/background_job.h"
#include "widgets/play/play_mode.h"

#include <QCoreApplication>

namespace tactus {

class Banners;
class Documents;
class PlayScreen;
class SongKeeper;
class TesterPage;

/// Play mode in the window: where each chart's plays are kept, and playtests from making one to
/// reading its results.
class Playtests : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Playtests)

public:
    Playtests(QWidget& window, Editor& editor, Banners& banners, SongKeeper& songs, Documents& documents);
    ~Playtests() override;

    PlayMode& mode() { return m_mode; }
    PlayScreen& screen() { return *m_screen; }
    void editControls();

    void make();
    /// For a playtest that has just been opened.
    void begin(Brief brief);

    void askForResults();
    /// Onto the chart that they are for, which is opened if need be.
    void openResults(const std::filesystem::path& path);
    void forgetPlays();

    /// Results have been added.
    std::function<void()> onResults;

private:
    /// Where a chart and its plays were last seen.
    struct Home {
        std::filesystem::path file;
        std::filesystem::path plays;
    };

    void followCharts();
    void showTesterPage();
    void saveResults();
    void startNextTester();
    bool showChartOf(const Brief& brief);
    void addResults(const std::filesystem::path& path);
    void post(const QString& text, bool isError);

    QWidget& m_window;
    Editor& m_editor;
    Banners& m_banners;
    SongKeeper& m_songs;
    Documents& m_documents;
    PlayMode m_mode;
    std::unique_ptr<PlayScreen> m_screen;
    std::unique_ptr<TesterPage> m_testerPage;
    /// Of the open playtest, if it is one.
    std::optional<Brief> m_brief;
    bool m_hasUnsavedResults = true;
    std::map<const Chart*, Home> m_homes;
    BackgroundJob m_packing;
};

} // namespace tactus

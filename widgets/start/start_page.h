#pragma once

#include "widgets/play/cover.h"
#include "widgets/timeline/chart_view.h"

#include <array>
#include <filesystem>

class QLabel;
class QPushButton;

namespace tactus {

class RowList;
class SetBrowser;
class StartTile;

/// Where work is begun or found. It lies over the editor, which keeps what is open.
class StartPage : public Cover {
public:
    struct Doors {
        /// Without a song, it asks for one.
        std::function<void(Game, const std::optional<std::filesystem::path>& song)> makeNew;
        std::function<void(const std::filesystem::path&)> open;
        std::function<void()> askToOpen;
        std::function<void(Game)> openDemo;
        std::function<void()> makeRun;
        std::function<void()> openDemoRun;
        std::function<std::optional<std::filesystem::path>()> askForFolder;
    };

    StartPage(QWidget& window, Doors doors, const QStringList& usualFolders);

    /// `work` names what is open under it. With none, there is no way back.
    void open(std::vector<std::filesystem::path> recent, const QString& work);
    void say(const QString& text, QRgb tint);
    const SetBrowser& browser() const { return *m_browser; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeSide();
    QWidget* makeRecentList();
    QVariant recentData(int row, int role) const;
    /// The song that the tiles are for, once one is dropped or dragged here.
    void offerSong(std::optional<std::filesystem::path> song);
    void take(const std::filesystem::path& dropped, std::optional<Game> game);
    std::optional<Game> gameAt(QPointF point) const;
    void escape();

    Doors m_doors;
    std::vector<std::filesystem::path> m_recent;
    std::optional<std::filesystem::path> m_song;
    /// By game.
    std::array<StartTile*, 2> m_tiles{};
    RowList* m_recentList = nullptr;
    QPushButton* m_back;
    QLabel* m_message;
    SetBrowser* m_browser = nullptr;
};

} // namespace tactus

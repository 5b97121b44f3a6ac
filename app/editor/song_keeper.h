#pragma once

#include <QObject>

#include <filesystem>
#include <optional>

namespace tactus {

class Banners;
class Editor;
class Mapsets;

/// Keeps the song that plays in step with the song that the chart names, and says when it is missing.
class SongKeeper : public QObject {
public:
    SongKeeper(Editor& editor, Banners& banners, Mapsets& mapsets);

    /// Asks the user for another song.
    void choose();
    void use(const std::filesystem::path& song);
    /// The one that was found, whether or not it decodes.
    std::optional<std::filesystem::path> song() const;
    bool hasSound() const;

private:
    void findAgain();
    void showTrouble();

    Editor& m_editor;
    Banners& m_banners;
    Mapsets& m_mapsets;
    /// What the last search was for.
    std::optional<std::pair<std::filesystem::path, std::string>> m_sought;
};

} // namespace tactus

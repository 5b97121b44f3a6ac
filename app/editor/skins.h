#pragma once

#include "widgets/editor/background_job.h"

#include <QCoreApplication>

#include <filesystem>
#include <optional>

namespace tactus {

class Banners;
class Editor;

/// The user's choice of an osu! skin. It is read on a worker, when the first map is opened.
class Skins : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Skins)

public:
    Skins(Editor& editor, Banners& banners);

    /// A folder or an .osk; empty for the built-in skin. One that cannot be read changes nothing.
    void choose(const std::filesystem::path& path);
    void askForFolder();
    void askForArchive();
    bool isLoading() const { return m_job.isRunning(); }

private:
    void loadWanted();
    void tellOfSkin();

    Editor& m_editor;
    Banners& m_banners;
    bool m_hasLoaded = false;
    /// The latest choice, until the worker takes it.
    std::optional<std::filesystem::path> m_wanted;
    BackgroundJob m_job;
};

} // namespace tactus

#pragma once

#include "editor-core/recovery/versions.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace tactus {

class Banners;
class Editor;

/// Keeps what saves replace, and leafs through it in a banner, compared on the timeline.
class EarlierVersions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EarlierVersions)

public:
    EarlierVersions(Editor& editor, Banners& banners);

    static Result<> keep(const std::filesystem::path& file, std::string_view bytes);
    /// For `Workspace::onReplace`: it keeps them on another thread.
    std::function<void(const std::filesystem::path&, std::string)> keeper();
    /// Those of the active file, from the newest.
    void browse();

private:
    void show(std::size_t index);
    void stop();

    Editor& m_editor;
    Banners& m_banners;
    std::vector<recovery::Version> m_versions;
    QThreadPool m_copying;
};

} // namespace tactus

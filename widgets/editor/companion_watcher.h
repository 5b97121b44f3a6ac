#pragma once

#include "widgets/editor/background_job.h"

#include <filesystem>

namespace tactus {

class Editor;

/// Keeps the open chart's companions as they are on the disk. It looks again when the chart gets
/// another home, and when the user comes back from another program.
class CompanionWatcher : public QObject {
public:
    explicit CompanionWatcher(Editor& editor);

    void lookAgain();

private:
    Editor& m_editor;
    /// Where the chart lay when its companions were last sought.
    std::filesystem::path m_home;
    bool m_isStale = false;
    BackgroundJob m_search;
};

} // namespace tactus

#pragma once

#include "editor-core/convert/conversion.h"
#include "widgets/editor/background_job.h"

#include <QCoreApplication>

namespace tactus {

class Banners;
class Documents;
class Editor;
class SongKeeper;

/// Makes new charts from the open one, on a worker, and says in a banner what became of it.
class Derivations {
    Q_DECLARE_TR_FUNCTIONS(Derivations)

public:
    Derivations(Editor& editor, Banners& banners, Documents& documents, SongKeeper& songs);

    /// Opens it for the other game, as unsaved work.
    void convert();
    /// Opens a copy with that share of the rating, as unsaved work.
    void easeLevel(double share);
    /// Adds a difficulty to the set, as one step.
    void easeMap(osu::Tier tier);

private:
    /// `work` gets a snapshot. `take` is not called if other work has been opened meanwhile, and says
    /// whether it took the chart.
    void run(const QString& doing, std::function<Result<Conversion>(const Chart&)> work,
             std::function<bool(std::unique_ptr<Chart>)> take);
    bool openUnsaved(std::unique_ptr<Chart> chart, const std::string& fileName);
    void report(const Conversion& conversion, const std::string& source);

    Editor& m_editor;
    Banners& m_banners;
    Documents& m_documents;
    SongKeeper& m_songs;
    bool m_isWanted = false;
    BackgroundJob m_job;
};

} // namespace tactus

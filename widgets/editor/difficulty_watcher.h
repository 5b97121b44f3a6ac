#pragma once

#include "editor-core/document/chart.h"
#include "editor-core/document/rating.h"
#include "widgets/editor/background_job.h"

#include <QRgb>
#include <QTimer>

#include <optional>

namespace tactus {

class Editor;

constexpr QRgb strainColour = 0xffff9ecb;

/// Rates snapshots of the open charts on a worker, with the chosen mods, the active one first. A chart
/// keeps its last rating until the next is ready, so the figure follows a drag.
class DifficultyWatcher : public QObject {
    Q_OBJECT

public:
    explicit DifficultyWatcher(Editor& editor);

    /// Of the active chart; empty until it has been rated.
    const Rating& rating() const;
    /// Of a file of the workspace; absent until it has been rated, and for a chart with nothing to rate.
    std::optional<double> valueOf(std::size_t file) const;
    /// "4.21 ★", or "4.2" for a level.
    std::string textOf(double value) const;
    /// Of the active chart, with its mods.
    std::string summary() const;
    bool isUpToDate() const;

signals:
    void changed();

private:
    struct Rated {
        const Chart* chart = nullptr;
        std::uint64_t revision = 0;
        bool isStale = true;
        Rating rating;
    };

    const Rating* ratingOf(std::size_t file) const;
    void followFiles();
    void start();

    const Editor& m_editor;
    std::string m_mods;
    /// By file. A job holds on to its own, which may have left the list by the time it ends.
    std::vector<std::shared_ptr<Rated>> m_rated;
    QTimer m_delay;
    BackgroundJob m_job;
};

} // namespace tactus

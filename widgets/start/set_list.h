#pragma once

#include "editor-core/library/catalogue.h"
#include "widgets/panels/row_list.h"
#include "widgets/start/thumbnails.h"

namespace tactus {

/// A row for each set, with its difficulties side by side. One set, and one chart of it, is marked.
class SetList : public RowList {
public:
    explicit SetList(std::function<void(const std::filesystem::path&)> open);

    /// The mark goes to the first set, unless it `keepsMark` and the user has moved it.
    void showMatches(std::vector<Catalogue::Match> matches, bool keepsMark);
    /// False if there is no chart that way.
    bool stepChart(int way);
    void openMarked();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Delegate;

    struct Chip {
        /// Absent for the name of a kind, and for the count of charts that do not fit.
        std::optional<std::size_t> chart;
        QString text;
        QRect rect;
        QRgb tint = 0;
    };

    QVariant rowData(int row, int role) const;
    std::vector<Chip> chipsOf(int row, const QRect& rect) const;
    std::vector<Chip> chipsFrom(const ListedSet& set, std::size_t first, QRect room) const;
    std::optional<std::size_t> chartAt(QPoint point) const;
    void paintRow(QPainter& painter, const QRect& rect, int row, bool isHovered);
    void paintPicture(QPainter& painter, const QRect& rect, const ListedSet& set);
    void noteMark();

    std::function<void(const std::filesystem::path&)> m_open;
    std::vector<Catalogue::Match> m_matches;
    /// The folder and file that the user has moved the mark to. It outlasts the matches.
    std::optional<std::pair<std::string, std::string>> m_marked;
    Thumbnails m_thumbnails{[this] { viewport()->update(); }};
};

} // namespace tactus

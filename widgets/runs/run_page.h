#pragma once

#include "widgets/runs/run_tile.h"

#include <functional>

class QLabel;

namespace tactus::runs {

/// One page between a run's levels. It is laid out on 1280 by 720, and scaled to fit like the game.
class RunPage : public QWidget {
public:
    static constexpr QSize designSize{1280, 720};

    struct Style {
        int size = 16;
        QRgb tint = colour::text;
        Qt::Alignment alignment = Qt::AlignLeft;
        bool isBold = false;
        /// Otherwise it is cut to fit.
        bool wraps = false;
    };

    RunPage(const QString& name, QWidget& parent);

    void addText(QRect place, const QString& text, Style style);
    RunTile* addTile(QRect place, RunTile::Face face, std::function<void()> choose);
    /// In the page's units, under the texts.
    void addDrawing(std::function<void(QPainter&)> draw) { m_drawings.push_back(std::move(draw)); }
    void addPlate(QRect place, QRgb tint = colour::accent);
    void addEmblem(QRect place, std::string name, QRgb tint);

    const std::vector<RunTile*>& tiles() const { return m_tiles; }
    /// Moves the focus to the nearest tile that way. False if there is none.
    bool steer(QPoint way);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Text {
        QLabel* label = nullptr;
        QString whole;
        Style style;
    };

    QTransform toWidget() const;

    std::map<QWidget*, QRect> m_places;
    std::vector<Text> m_texts;
    std::vector<RunTile*> m_tiles;
    std::vector<std::function<void(QPainter&)>> m_drawings;
};

} // namespace tactus::runs

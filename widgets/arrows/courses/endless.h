#pragma once

#include "editor-core/runtime/play.h"

#include <QStringList>

namespace tactus {
class Canvas;
}

namespace tactus::arrows::courses {

struct Game;

/// A game that is played alone, round after round. Its best score is kept in the user's settings.
class Endless {
public:
    explicit Endless(const Game& game);

    /// Another one each time.
    std::shared_ptr<const Chart> deal();
    void keepScore(const Play& play) const;

    static void paint(Canvas& canvas, const Play& play);
    /// For the HUD.
    QStringList tags(const Play& play) const;
    Summary summary(const Play& play) const;

private:
    QString settingsKey() const;

    const Game* m_game;
    /// Before this play.
    qint64 m_best = 0;
};

} // namespace tactus::arrows::courses

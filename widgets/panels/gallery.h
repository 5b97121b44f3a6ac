#pragma once

#include "widgets/look/canvas.h"

#include <QListWidget>

namespace tactus {

/// Named thumbnails in groups. It knows no game.
class Gallery : public QListWidget {
public:
    struct Card {
        /// A heading goes above the first card of each.
        QString group;
        QString name;
        QString caption;
        QString tags;
        /// Fills the canvas.
        std::function<void(Canvas&)> paint;
    };

    Gallery();

    /// It stays scrolled where it is. `size` is the least width of a card, and the height of its picture.
    void setCards(std::vector<Card> cards, QSize size = {});
    /// Shows only the cards that have every word in their group, name, caption or tags.
    void setFilter(const QString& words);

    /// The card's index; absent for a heading or for null.
    static std::optional<std::size_t> cardOf(const QListWidgetItem* item);
    /// Absent for none.
    void mark(std::optional<std::size_t> card);

private:
    class Painter;

    std::vector<Card> m_cards;
    QSize m_size;
    /// Cards have a second line of words if any needs one.
    bool m_hasTags = false;
    QString m_filter;
};

} // namespace tactus

#include "widgets/panels/gallery.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tactus {
namespace {

constexpr int cardRole = Qt::UserRole;
constexpr int tagsHeight = 13;

} // namespace

class Gallery::Painter final : public QStyledItemDelegate {
public:
    explicit Painter(Gallery& gallery) : QStyledItemDelegate(&gallery), m_gallery(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = m_gallery.viewport()->width() - 2;
        const int line = option.fontMetrics.height();
        if (!index.data(cardRole).isValid()) return {width, line + 8};
        return {width / std::max(1, width / m_gallery.m_size.width()),
                m_gallery.m_size.height() + line + 14 + (m_gallery.m_hasTags ? tagsHeight : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        const QRect box = option.rect.adjusted(3, 3, -3, -3);
        if (const QVariant card = index.data(cardRole); card.isValid()) {
            paintCard(*painter, option, box, m_gallery.m_cards[card.toUInt()]);
        } else {
            painter->setPen(colour::dimText);
            painter->drawText(
                box, Qt::AlignBottom,
                option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, box.width()));
        }
        painter->restore();
    }

private:
    void paintCard(QPainter& painter, const QStyleOptionViewItem& option, QRect box, const Card& card) const {
        const bool isMarked = option.state.testFlag(QStyle::State_Selected);
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(isMarked    ? colour::accent
                                   : isHovered ? colour::dimText
                                               : colour::border),
                            isMarked ? 2 : 1));
        painter.setBrush(QColor(isMarked ? blended(colour::raised, colour::accent, 0.2) : colour::raised));
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        const int pictureHeight = m_gallery.m_size.height();
        const double scale = m_gallery.devicePixelRatio();
        QImage picture(QSize(std::max(1, box.width() - 6), pictureHeight) * scale, QImage::Format_RGB32);
        {
            Canvas canvas(picture, scale);
            card.paint(canvas);
        }
        picture.setDevicePixelRatio(scale);
        painter.drawImage(box.topLeft() + QPoint(3, 3), picture);

        QRect words = box.adjusted(5, pictureHeight + 3, -5, -1);
        QRect notes = words;
        if (m_gallery.m_hasTags) {
            notes.setTop(words.bottom() - tagsHeight - 1);
            words.setHeight(words.height() - tagsHeight);
        }
        QFont small = option.font;
        small.setPixelSize(10);
        const QFontMetrics metrics(small);
        painter.setFont(small);
        painter.setPen(colour::dimText);
        painter.drawText(notes, Qt::AlignRight | Qt::AlignVCenter, card.caption);
        notes.setWidth(notes.width() - metrics.horizontalAdvance(card.caption) - 4);
        painter.drawText(notes, Qt::AlignVCenter,
                         metrics.elidedText(card.tags, Qt::ElideRight, notes.width()));
        if (!m_gallery.m_hasTags) words = notes;
        painter.setFont(option.font);
        painter.setPen(colour::text);
        painter.drawText(words, Qt::AlignVCenter,
                         option.fontMetrics.elidedText(card.name, Qt::ElideMiddle, words.width()));
    }

    const Gallery& m_gallery;
};

Gallery::Gallery() {
    setItemDelegate(new Painter(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
}

void Gallery::setCards(std::vector<Card> cards, QSize size) {
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_cards = std::move(cards);
    m_size = size;
    m_hasTags = !std::ranges::all_of(m_cards, &QString::isEmpty, &Card::tags);
    setFilter(m_filter);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Gallery::setFilter(const QString& words) {
    m_filter = words;
    clear();
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    const auto addHeading = [this](const QString& text) { (new QListWidgetItem(text, this))->setFlags({}); };
    QString group;
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        const Card& card = m_cards[i];
        const QString all = card.group + ' ' + card.name + ' ' + card.caption + ' ' + card.tags;
        const auto isThere = [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); };
        if (!std::ranges::all_of(wanted, isThere)) continue;
        if (std::exchange(group, card.group) != card.group) addHeading(group);
        auto* item = new QListWidgetItem(card.name, this);
        item->setData(cardRole, uint(i));
        QStringList parts{card.name, card.caption, card.tags};
        parts.removeAll("");
        item->setToolTip(asRichText(parts.join(" · ")));
    }
    if (count() == 0) addHeading(tr("Nothing matches"));
}

std::optional<std::size_t> Gallery::cardOf(const QListWidgetItem* item) {
    if (item == nullptr || !item->data(cardRole).isValid()) return std::nullopt;
    return item->data(cardRole).toUInt();
}

void Gallery::mark(std::optional<std::size_t> card) {
    QListWidgetItem* marked = nullptr;
    for (int row = 0; card && row < count(); ++row) {
        if (cardOf(item(row)) == card) marked = item(row);
    }
    if (marked != currentItem()) setCurrentItem(marked);
}

} // namespace tactus

#include "widgets/patterns/card_drag.h"

#include "widgets/panels/gallery.h"

#include <QApplication>
#include <QMouseEvent>

namespace tactus {
namespace {

class CardDrag final : public QObject {
public:
    CardDrag(Gallery& gallery, QWidget& timeline, std::function<void(const QListWidgetItem*)> take)
        : QObject(&gallery), m_gallery(gallery), m_timeline(timeline), m_take(std::move(take)) {}

    bool eventFilter(QObject* /*viewport*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type < QEvent::MouseButtonPress || type > QEvent::MouseMove) return false;
        const auto& mouse = static_cast<QMouseEvent&>(*event);
        if (type == QEvent::MouseMove) return mouse.buttons() == Qt::LeftButton && move(mouse);

        const bool drops = type == QEvent::MouseButtonRelease && mouse.button() == Qt::LeftButton;
        if (m_isOverTimeline && drops) {
            send(QEvent::MouseButtonPress, mouse, Qt::LeftButton, Qt::LeftButton);
            send(QEvent::MouseButtonRelease, mouse, Qt::LeftButton, Qt::NoButton);
        }
        m_isOverTimeline = false;
        m_pressed = type == QEvent::MouseButtonPress ? m_gallery.indexAt(mouse.pos()) : QModelIndex();
        return false;
    }

private:
    bool move(const QMouseEvent& mouse) {
        const QListWidgetItem* item = m_gallery.item(m_pressed.row());
        if (!Gallery::cardOf(item)) return false;
        const bool isOver =
            m_timeline.rect().contains(m_timeline.mapFromGlobal(mouse.globalPosition().toPoint()));
        if (isOver && !m_isOverTimeline) m_take(item);
        if (isOver) send(QEvent::MouseMove, mouse, Qt::NoButton, Qt::NoButton);
        if (!isOver && m_isOverTimeline) QApplication::postEvent(&m_timeline, new QEvent(QEvent::Leave));
        m_isOverTimeline = isOver;
        return true;
    }

    void send(QEvent::Type type, const QMouseEvent& mouse, Qt::MouseButton button, Qt::MouseButtons held) {
        QMouseEvent event(type, m_timeline.mapFromGlobal(mouse.globalPosition()), mouse.globalPosition(),
                          button, held, mouse.modifiers());
        QApplication::sendEvent(&m_timeline, &event);
    }

    Gallery& m_gallery;
    QWidget& m_timeline;
    std::function<void(const QListWidgetItem*)> m_take;
    QPersistentModelIndex m_pressed;
    bool m_isOverTimeline = false;
};

} // namespace

void allowCardDrags(Gallery& gallery, QWidget& timeline, std::function<void(const QListWidgetItem*)> take) {
    gallery.viewport()->installEventFilter(new CardDrag(gallery, timeline, std::move(take)));
}

} // namespace tactus

#pragma once

#include <QWidget>

namespace tactus {

/// A page that lies over the whole window, menus included, and keeps every key but Quit from the
/// editor. Nothing under it is laid out again, so coming and going costs one paint.
class Cover : public QWidget {
public:
    explicit Cover(QWidget& window);

    static bool holds(const QWidget* widget);

    void cover();
    /// The focus goes to the window's focus proxy. A key that is still held does not repeat into the editor.
    void uncover();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;
};

} // namespace tactus

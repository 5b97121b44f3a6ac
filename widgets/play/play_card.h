#pragma once

#include "editor-core/runtime/play.h"

#include <QFrame>

class QVBoxLayout;

namespace tactus {

/// The pause menu, the results, or the place to type a note.
class PlayCard : public QFrame {
public:
    explicit PlayCard(const QString& title);

    void addSummary(const Summary& summary);
    void addLine(const QString& text);
    /// The first to be added takes the focus. `key` only names the key that does the same.
    void addChoice(const QString& label, const QString& key, std::function<void()> choose);
    void addTextField(const QString& placeholder, std::function<void(const QString&)> enter);

private:
    void addControl(QWidget* control);

    QVBoxLayout* m_column;
};

} // namespace tactus

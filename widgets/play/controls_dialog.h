#pragma once

#include "widgets/play/bindings.h"
#include "widgets/play/gamepad.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace tactus {

/// Rebinds one game's buttons. Each change holds at once.
class ControlsDialog : public QDialog {
    Q_OBJECT

public:
    ControlsDialog(Game game, QWidget& window);

protected:
    bool event(QEvent* event) override;

private:
    struct Cell {
        QPushButton* button = nullptr;
        std::size_t row = 0;
        std::size_t column = 0;
    };

    void take(const Control& control);
    void refresh();

    Bindings m_bindings;
    Gamepad m_gamepad;
    std::vector<Cell> m_cells;
    std::optional<Cell> m_waiting;
    QLabel* m_message;
};

} // namespace tactus

#pragma once

#include "editor-core/runtime/play.h"
#include "widgets/timeline/chart_view.h"

class QKeyEvent;

namespace tactus {

/// A key of the keyboard or a button of a gamepad.
struct Control {
    enum class Device { None, Keyboard, Gamepad };

    Device device = Device::None;
    /// A `Qt::Key`, or the gamepad's number for the button.
    int code = 0;
    /// Tells a key again whatever Shift or the layout make of it; 0 where that is not known.
    quint32 scanCode = 0;

    static Control of(const QKeyEvent& event);
    bool isSameAs(const Control& other) const;
    QString name() const;
};

/// Which controls work one game's buttons. It is kept in the user's settings.
class Bindings {
public:
    struct Row {
        Button button = Button::Up;
        /// Two keys, and the gamepad's.
        std::array<Control, 3> controls;
    };
    static constexpr std::size_t gamepadColumn = 2;

    explicit Bindings(Game game);

    const std::vector<Row>& rows() const { return m_rows; }
    std::optional<Button> buttonFor(const Control& control) const;

    /// Whatever had that control loses it. Refuses those that the play screen keeps for itself.
    Result<> bind(std::size_t row, std::size_t column, Control control);
    void restoreDefaults();

private:
    QString settingsKey() const;

    Game m_game;
    std::vector<Row> m_rows;
};

} // namespace tactus

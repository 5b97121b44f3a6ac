#include "widgets/play/bindings.h"

#include "widgets/editor/key_places.h"
#include "widgets/play/gamepad.h"

#include <QKeyEvent>
#include <QSettings>

namespace tactus {
namespace {

Bindings::Row boundTo(Button button, int key, int otherKey, PadButton pad) {
    const auto keyboard = [](int code) {
        return Control{code == 0 ? Control::Device::None : Control::Device::Keyboard, code};
    };
    return {button, {keyboard(key), keyboard(otherKey), {Control::Device::Gamepad, int(pad)}}};
}

std::vector<Bindings::Row> defaultRows(Game game) {
    if (game == Game::Catch) {
        return {boundTo(Button::Left, Qt::Key_Left, Qt::Key_Z, PadButton::Left),
                boundTo(Button::Right, Qt::Key_Right, Qt::Key_X, PadButton::Right),
                boundTo(Button::Dash, Qt::Key_Shift, 0, PadButton::A)};
    }
    return {boundTo(Button::Up, Qt::Key_W, Qt::Key_Up, PadButton::Up),
            boundTo(Button::Left, Qt::Key_A, Qt::Key_Left, PadButton::Left),
            boundTo(Button::Down, Qt::Key_S, Qt::Key_Down, PadButton::Down),
            boundTo(Button::Right, Qt::Key_D, Qt::Key_Right, PadButton::Right),
            boundTo(Button::Jump, Qt::Key_Space, 0, PadButton::A),
            boundTo(Button::Shoot, Qt::Key_Return, Qt::Key_Enter, PadButton::X),
            boundTo(Button::Ability, Qt::Key_E, 0, PadButton::Y)};
}

bool isReserved(const Control& control) {
    if (control.device == Control::Device::Gamepad)
        return control.code == int(PadButton::Start) || control.code == int(PadButton::Back);
    constexpr std::array kept{Qt::Key_Escape, Qt::Key_F2, Qt::Key_F5, Qt::Key_F11, Qt::Key_Tab};
    return std::ranges::find(kept, control.code) != kept.end();
}

} // namespace

Control Control::of(const QKeyEvent& event) {
    return {Device::Keyboard, keyByPlace(event), event.nativeScanCode()};
}

bool Control::isSameAs(const Control& other) const {
    if (device != other.device || device == Device::None) return false;
    // There are two Shift keys, and either will do.
    const bool isModifier = code >= Qt::Key_Shift && code <= Qt::Key_Alt && code == other.code;
    return scanCode != 0 && other.scanCode != 0 && !isModifier ? scanCode == other.scanCode
                                                               : code == other.code;
}

QString Control::name() const {
    if (device == Device::None) return {};
    if (device == Device::Gamepad) return padButtonName(code);
    if (code >= Qt::Key_Left && code <= Qt::Key_Down) return QStringView(u"←↑→↓").at(code - Qt::Key_Left);
    if (code == Qt::Key_Enter) return QObject::tr("Keypad Enter");
    return code == Qt::Key_Return ? QObject::tr("Enter")
                                  : QKeySequence(code).toString(QKeySequence::NativeText);
}

Bindings::Bindings(Game game) : m_game(game), m_rows(defaultRows(game)) {
    const QSettings settings;
    for (Row& row : m_rows) {
        const QStringList stored =
            settings.value(settingsKey() + '/' + qString(buttonNames[std::size_t(row.button)]))
                .toStringList();
        if (stored.size() != std::ssize(row.controls)) continue;
        for (qsizetype column = 0; column < stored.size(); ++column) {
            const int code = stored[column].section(':', 0, 0).toInt();
            const auto device =
                column == gamepadColumn ? Control::Device::Gamepad : Control::Device::Keyboard;
            row.controls[column] = stored[column] == "none"
                                       ? Control{}
                                       : Control{device, code, stored[column].section(':', 1).toUInt()};
        }
    }
}

QString Bindings::settingsKey() const {
    return m_game == Game::Catch ? "catch-controls" : "level-controls";
}

std::optional<Button> Bindings::buttonFor(const Control& control) const {
    for (const Row& row : m_rows) {
        if (std::ranges::any_of(row.controls, [&](const Control& own) { return own.isSameAs(control); }))
            return row.button;
    }
    return std::nullopt;
}

Result<> Bindings::bind(std::size_t row, std::size_t column, Control control) {
    if (isReserved(control)) return failure("{} has another use in play", control.name().toStdString());
    QSettings settings;
    for (Row& each : m_rows) {
        std::ranges::replace_if(
            each.controls, [&](const Control& own) { return own.isSameAs(control); }, Control{});
        if (&each == &m_rows[row]) each.controls[column] = control;
        QStringList stored;
        for (const Control& own : each.controls)
            stored << (own.device == Control::Device::None
                           ? "none"
                           : QString("%1:%2").arg(own.code).arg(own.scanCode));
        settings.setValue(settingsKey() + '/' + qString(buttonNames[std::size_t(each.button)]), stored);
    }
    return {};
}

void Bindings::restoreDefaults() {
    m_rows = defaultRows(m_game);
    QSettings().remove(settingsKey());
}

} // namespace tactus

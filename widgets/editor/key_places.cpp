#include "widgets/editor/key_places.h"

#include <QKeyEvent>

#include <string_view>

namespace tactus {
namespace {

/// The code of a row's first key, and the row. Qt's codes for these keys are ASCII.
using KeyRow = std::pair<quint32, std::string_view>;

std::optional<Qt::Key> keyInRows([[maybe_unused]] const QKeyEvent& event,
                                 [[maybe_unused]] std::initializer_list<KeyRow> rows) {
#ifdef Q_OS_LINUX
    // X11 and Wayland both number keys as the kernel does, plus 8.
    for (const auto& [first, keys] : rows) {
        if (event.nativeScanCode() - first < keys.size())
            return Qt::Key(keys[event.nativeScanCode() - first]);
    }
#endif
    return std::nullopt;
}

} // namespace

Qt::Key keyByPlace(const QKeyEvent& event) {
    return keyInRows(event, {{10, "1234567890"}, {24, "QWE"}, {38, "ASD"}, {52, "ZXC"}})
        .value_or(Qt::Key(event.key()));
}

std::optional<Qt::Key> latinLetterFor(const QKeyEvent& event) {
    if (QChar::script(event.key()) <= QChar::Script_Latin) return std::nullopt;
    return keyInRows(event, {{24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}});
}

} // namespace tactus

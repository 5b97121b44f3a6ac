#include "widgets/editor/key_places.h"

#include <QKeyEvent>

#include <array>
#include <string_view>

namespace tactus {

Qt::Key keyByPlace(const QKeyEvent& event) {
#ifdef Q_OS_LINUX
    // X11 and Wayland both number keys as the kernel does, plus 8. Qt's codes for these are ASCII.
    constexpr std::array<std::pair<quint32, std::string_view>, 4> rows{
        {{10, "1234567890"}, {24, "QWE"}, {38, "ASD"}, {52, "ZXC"}}};
    for (const auto& [first, keys] : rows) {
        if (event.nativeScanCode() - first < keys.size())
            return Qt::Key(keys[event.nativeScanCode() - first]);
    }
#endif
    return Qt::Key(event.key());
}

} // namespace tactus

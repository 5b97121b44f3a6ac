#pragma once

#include <Qt>

class QKeyEvent;

namespace tactus {

/// The key that a US keyboard has in the pressed key's place, for keys chosen by where they lie: the
/// digit row and the cluster around WASD. For any other key, and on other platforms, the key itself.
Qt::Key keyByPlace(const QKeyEvent& event);

} // namespace tactus

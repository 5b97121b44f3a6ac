#pragma once

#include <Qt>

#include <optional>

class QKeyEvent;

namespace tactus {

/// The key that a US keyboard has in the pressed key's place, for keys chosen by where they lie: the
/// digit row and the cluster around WASD. For any other key, and on other platforms, the key itself.
Qt::Key keyByPlace(const QKeyEvent& event);

/// For a letter of another alphabet, the Latin one that a US keyboard has in its place.
std::optional<Qt::Key> latinLetterFor(const QKeyEvent& event);

} // namespace tactus

#pragma once

#include <QAction>

#include <functional>
#include <string_view>

namespace tactus {

/// Finds a command of the window by its id.
using ActionFinder = std::function<QAction*(std::string_view id)>;

/// A button that is enabled when the action is, and has its tooltip.
QWidget* buttonFor(QAction* action, const QString& text);

} // namespace tactus

#pragma once

#include <functional>

class QListWidgetItem;
class QWidget;

namespace tactus {

class Gallery;

/// Lets a card be dragged onto the timeline. `take` puts it in hand; the timeline then sees the mouse
/// hover, and click where it is let go.
void allowCardDrags(Gallery& gallery, QWidget& timeline, std::function<void(const QListWidgetItem*)> take);

} // namespace tactus

#pragma once

#include "widgets/play/cover.h"

namespace tactus::runs {

/// A cover of ordinary controls: Esc closes it, and Enter presses the button that has the focus.
class FormPage : public Cover {
public:
    explicit FormPage(QWidget& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace tactus::runs

#include "widgets/play/preview.h"

#include "widgets/editor/editor.h"
#include "widgets/timeline/chart_view.h"

namespace tactus {

Preview::Preview(Editor& editor) : m_editor(editor) {
    setAccessibleName(tr("Preview of the game"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 180);
    const auto repaint = [this] { update(); };
    connect(&editor, &Editor::chartChanged, this, repaint);
    connect(&editor, &Editor::selectionChanged, this, repaint);
    connect(&editor, &Editor::optionsChanged, this, repaint);
    connect(&editor.transport(), &Transport::moved, this, repaint);
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(*this);
    m_editor.view().paintPreview(canvas, m_editor.transport().position());
}

} // namespace tactus

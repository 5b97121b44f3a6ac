#include "widgets/timing/beat_panel.h"

#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/panels/field_form.h"
#include "widgets/timing/beat_stack.h"
#include "widgets/timing/grid_tool.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace tactus {

BeatPanel::BeatPanel(Editor& editor, const std::function<QAction*(std::string_view)>& actionNamed)
    : m_editor(editor), m_form(new FieldForm(Qt::Vertical,
                                             [&editor](const std::string& key, const std::string& value) {
                                                 return gridToolOf(editor).setField(key, value);
                                             })),
      m_follow(new QCheckBox(tr("Events keep their beats"))) {
    setObjectName("beats");
    auto* buttons = new QGridLayout;
    buttons->setSpacing(4);
    for (const auto& [id, label] : {std::pair("grid.tap", tr("Tap")),
                                    {"tempo.find", tr("Find")},
                                    {"tempo.check", tr("Check")},
                                    {"grid.bar", tr("Bar here")},
                                    {"grid.earlier", tr("−1 ms")},
                                    {"grid.later", tr("+1 ms")},
                                    {"grid.halve", tr("Half")},
                                    {"grid.double", tr("Double")}}) {
        QAction* action = actionNamed(id);
        auto* button = new QPushButton(label);
        button->setObjectName(id);
        button->setToolTip(action->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        // A tap is meant for the moment of the press. The action takes the focus, so no release follows a
        // key's.
        connect(button, &QPushButton::pressed, action, &QAction::trigger);
        buttons->addWidget(button, buttons->count() / 4, buttons->count() % 4);
    }
    m_follow->setFocusPolicy(Qt::TabFocus);
    m_follow->setToolTip(tr("Otherwise they stay where they are in the song"));

    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(8, 0, 8, 6);
    controls->setSpacing(4);
    controls->addLayout(buttons);
    controls->addWidget(m_form);
    controls->addWidget(m_follow);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(new BeatStack(editor), 1);
    column->addLayout(controls);

    connect(m_follow, &QCheckBox::clicked, this,
            [&editor](bool isOn) { gridToolOf(editor).setEventsFollow(isOn); });
    connect(m_form, &FieldForm::refused, &editor, &Editor::said);
    connect(m_form, &FieldForm::finished, this, &BeatPanel::finished);
    m_refresh.after(editor, &Editor::chartChanged, &Editor::optionsChanged);
    m_refresh.after(editor.analysis(), &SongAnalysis::changed);
    connect(&editor.transport(), &Transport::moved, this, [this] {
        if (isVisible() && m_editor.tempo().sections().size() > 1) m_refresh.request();
    });
}

void BeatPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void BeatPanel::refresh() {
    if (!isVisible()) return;
    m_editor.analysis().listen();
    m_form->setFields(gridToolOf(m_editor).fields());
    m_follow->setChecked(gridToolOf(m_editor).eventsFollow());
}

} // namespace tactus

#include "widgets/panels/inspector.h"

#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"
#include "widgets/panels/field_form.h"
#include "widgets/timeline/chart_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

namespace tactus {

Inspector::Inspector(Editor& editor)
    : m_editor(editor), m_heading(headingLabel({})), m_refusal(plainLabel({}, colour::error)),
      m_song(new QPushButton) {
    m_fields = new FieldForm(Qt::Vertical, [&editor](const std::string& key, const std::string& value) {
        Result<> result;
        editor.perform("Set " + key, [&](Transaction& transaction) {
            result = editor.view().setSelectionField(key, value).map([&](Edit edit) {
                transaction.apply(std::move(edit));
            });
        });
        return result;
    });
    m_settings = new FieldForm(Qt::Vertical, std::bind_front(&Editor::changeSetting, &editor));
    connect(m_settings, &FieldForm::pictureWanted, this, &Inspector::pictureWanted);
    for (FieldForm* form : {m_fields, m_settings}) {
        connect(form, &FieldForm::finished, this, &Inspector::finished);
        connect(form, &FieldForm::accepted, this, [this] { m_refresh.request(); });
        connect(form, &FieldForm::refused, this, [this](const QString& cause) {
            m_refusal->setText(cause);
            m_refusal->show();
        });
    }
    m_song->setObjectName("song");
    m_song->setFocusPolicy(Qt::TabFocus);
    m_song->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_song->setToolTip(tr("Choose another song"));
    connect(m_song, &QPushButton::clicked, this, &Inspector::songWanted);

    auto* songRow = new QHBoxLayout;
    QLabel* songLabel = headingLabel(tr("Song"));
    songLabel->setFixedWidth(FieldForm::labelWidth);
    songRow->setSpacing(5);
    songRow->addWidget(songLabel);
    songRow->addWidget(m_song, 1);

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(10, 8, 10, 8);
    column->setSpacing(5);
    column->addWidget(m_refusal);
    column->addWidget(m_heading);
    column->addWidget(m_fields);
    column->addSpacing(8);
    column->addLayout(songRow);
    column->addWidget(m_settings);
    column->addStretch();
    makeScrolling(*this, body);

    connect(&editor, &Editor::selectionChanged, this, [this] { verticalScrollBar()->setValue(0); });
    m_refresh.after(editor, &Editor::chartChanged, &Editor::selectionChanged);
    m_refresh.after(editor.transport(), &Transport::songChanged);
    refresh();
}

void Inspector::addSections(QWidget* belowSelection, QWidget* belowSettings) {
    auto* column = static_cast<QVBoxLayout*>(widget()->layout());
    column->insertWidget(column->indexOf(m_fields) + 1, belowSelection);
    column->insertWidget(column->indexOf(m_settings) + 1, belowSettings);
}

void Inspector::addLastSection(QWidget* section) {
    auto* column = static_cast<QVBoxLayout*>(widget()->layout());
    column->insertWidget(column->count() - 1, section);
}

void Inspector::focusSelection() {
    refresh();
    m_fields->focusFirst();
    verticalScrollBar()->setValue(0);
}

void Inspector::focusSettings() {
    m_settings->focusFirst();
    scrollTo(m_song);
}

void Inspector::scrollTo(QWidget* section) {
    // Later, as a tab that was hidden until now has not been laid out.
    QTimer::singleShot(0, this, [this, section] { verticalScrollBar()->setValue(section->y() - 8); });
}

void Inspector::refresh() {
    const Selection& selection = m_editor.selection();
    const Chart& chart = m_editor.chart();
    m_refusal->hide();
    if (selection.size() == 1)
        m_heading->setText(tr("%1 · line %2")
                               .arg(qString(m_editor.clockAt(
                                   chart.tempo().secondsAt(chart.spanOf(*selection.begin()).start))))
                               .arg(chart.document().lineNumber(*selection.begin())));
    else
        m_heading->setText(selection.empty() ? tr("Nothing selected")
                                             : qString(counted(selection.size(), "event")));
    m_fields->setFields(m_editor.view().selectionFields());
    m_settings->setFields(chart.settings());

    const auto& song = m_editor.transport().song();
    QString name = qString(song ? song->path().filename().string() : chart.songName());
    name = m_song->fontMetrics().elidedText(name, Qt::ElideMiddle, 200).replace("&", "&&");
    m_song->setText(name.isEmpty() ? tr("Choose…") : name);
}

} // namespace tactus

#pragma once

#include "widgets/panels/deferred.h"

#include <QScrollArea>

class QLabel;
class QPushButton;

namespace tactus {

class Editor;
class FieldForm;

/// Edits every field of the selection, and below it the chart's song and settings.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Editor& editor);

    /// Rows of one game, which hide themselves in another.
    void addSections(QWidget* belowSelection, QWidget* belowSettings);
    void addLastSection(QWidget* section);
    void scrollTo(QWidget* section);

    void focusSelection();
    void focusSettings();

signals:
    void songWanted();
    void pictureWanted();
    /// The user is done typing.
    void finished();

private:
    void refresh();

    Editor& m_editor;
    QLabel* m_heading;
    QLabel* m_refusal;
    FieldForm* m_fields;
    FieldForm* m_settings;
    QPushButton* m_song;
    Deferred m_refresh{[this] { refresh(); }};
};

} // namespace tactus

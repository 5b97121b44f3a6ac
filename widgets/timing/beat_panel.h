#pragma once

#include "widgets/panels/deferred.h"

#include <QWidget>

class QCheckBox;
class QPushButton;

namespace tactus {

class Editor;
class FieldForm;

/// Takes the preview's place while the song is timed by hand.
class BeatPanel : public QWidget {
    Q_OBJECT

public:
    BeatPanel(Editor& editor, const std::function<QAction*(std::string_view)>& actionNamed);

signals:
    /// The user is done typing.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Editor& m_editor;
    FieldForm* m_form;
    QCheckBox* m_follow;
    Deferred m_refresh{[this] { refresh(); }, 30};
};

} // namespace tactus

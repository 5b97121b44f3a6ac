#pragma once

#include "editor-core/document/result.h"
#include "editor-core/document/selection.h"
#include "widgets/panels/deferred.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace tactus {
class Editor;
class FieldForm;
class RowList;
} // namespace tactus

namespace tactus::osu {

/// Lists a map's red and green points, and edits the chosen ones together. It does nothing while the
/// editor's chart is no map.
class TimingPanel : public QWidget {
    Q_OBJECT

public:
    explicit TimingPanel(Editor& editor);

    /// At the playhead; the new point becomes the chosen one.
    void addRed();
    void addGreen();
    /// The chosen points, or with none the one in force at the playhead.
    void removeChosen();

signals:
    /// The user is done typing.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool hasMap() const;
    QVariant rowData(int row, int role) const;
    Result<> setField(const std::string& key, const std::string& value);
    void choose(LineId point);
    /// Unless some are chosen already.
    void chooseInForce();
    void takeChoiceFromList();
    void refresh();

    Editor& m_editor;
    QComboBox* m_filter;
    RowList* m_list;
    FieldForm* m_form;
    QCheckBox* m_objectsFollow;
    QLabel* m_refusal;
    std::vector<LineId> m_rows;
    Selection m_chosen;
    bool m_isRefreshing = false;
    Deferred m_refresh{[this] { refresh(); }};
};

} // namespace tactus::osu

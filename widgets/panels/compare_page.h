#pragma once

#include "widgets/panels/action_button.h"
#include "widgets/panels/proposal.h"

#include <array>

class QCheckBox;
class QComboBox;

namespace tactus {

class Editor;

/// Chooses the other chart, counts the differences, and merges a span from it.
class ComparePage : public QWidget {
public:
    ComparePage(Editor& editor, ActionFinder actionNamed, const std::function<void()>& finished);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QWidget* makeCounts();
    void refresh();
    void listChoices();
    Proposal::Forecast forecastMerge() const;
    void merge();

    Editor& m_editor;
    ActionFinder m_actionNamed;
    QComboBox* m_other;
    /// What each of its rows does.
    std::vector<std::function<void()>> m_choices;
    QCheckBox* m_ghost;
    QCheckBox* m_marks;
    std::array<QLabel*, 4> m_counts{};
    QWidget* m_countRow;
    QLabel* m_settings;
    Deferred m_refresh{[this] { refresh(); }};
};

} // namespace tactus

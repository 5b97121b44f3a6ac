#pragma once

#include "editor-core/arrows/patterns/pattern.h"
#include "widgets/panels/action_button.h"
#include "widgets/panels/deferred.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace tactus {
class Editor;
}

// The inspector's rows for what a level leaves to chance.
namespace tactus::arrows {

/// What the selected blocks draw. It hides itself while none is selected.
class BlockSection : public QWidget {
public:
    BlockSection(Editor& editor, const ActionFinder& actionNamed);

private:
    void refresh();
    void showBlock(const Event& block);
    void choose(int row);
    void bakeChosen();

    Editor& m_editor;
    QLabel* m_label;
    QComboBox* m_choices;
    QLabel* m_note;
    /// They need candidates to step through.
    std::vector<QWidget*> m_steppers;
    /// The choices for a block that stays empty.
    std::vector<Pattern> m_offered;
    Deferred m_refresh{[this] { refresh(); }};
};

/// Shows and sets the level's seed.
QWidget* makeSeedRow(Editor& editor, const ActionFinder& actionNamed, const std::function<void()>& finished);

/// Sets the seed, and drops the user's own picks.
void reseed(Editor& editor, std::uint64_t seed);

} // namespace tactus::arrows

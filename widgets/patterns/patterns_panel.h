#pragma once

#include "widgets/panels/action_button.h"
#include "widgets/panels/deferred.h"
#include "widgets/patterns/pattern_shelves.h"

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace tactus {

class FieldRows;
class PatternForm;

/// The library as thumbnails. A click takes a pattern in hand, to stamp with.
class PatternsPanel : public QWidget {
public:
    /// Cards are dragged onto the timeline, and the keys go back to it.
    PatternsPanel(Editor& editor, const ActionFinder& actionNamed, QWidget& timeline);

    void askToSaveSelection();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Shelf = PatternShelves::Shelf;

    PatternShelves& shelves() const { return shelvesOf(m_editor); }
    QMenu* makeMenu(const ActionFinder& actionNamed);
    void refresh();
    void showCards();
    bool take(const QListWidgetItem* item);
    void askToSave(LibraryPattern pattern, const std::string& stem);

    Editor& m_editor;
    QLineEdit* m_filter;
    PatternForm* m_form = nullptr;
    FieldRows* m_options = nullptr;
    QLabel* m_notice;
    QPushButton* m_restore;
    Gallery* m_gallery;
    /// One for each card.
    std::vector<PatternShelves::Shelved> m_shown;
    Deferred m_refresh{[this] { refresh(); }};
};

} // namespace tactus

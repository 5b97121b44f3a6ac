#pragma once

#include "widgets/arrows/block_section.h"
#include "widgets/arrows/pattern_shelves.h"

class QLineEdit;
class QListWidgetItem;
class QMenu;
class QPushButton;

namespace tactus {
class Gallery;
}

namespace tactus::arrows {

class PatternForm;

/// The library as thumbnails. A click takes a pattern in hand, to stamp with.
class PatternsPanel : public QWidget {
public:
    /// `finished` gives the keys back to the timeline.
    PatternsPanel(Editor& editor, const ActionFinder& actionNamed, const std::function<void()>& finished);

    void askToSaveSelection();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Shelf = PatternShelves::Shelf;

    PatternShelves& shelves() const;
    QMenu* makeMenu(const ActionFinder& actionNamed);
    void refresh();
    void showCards();
    QString headingOf(Shelf shelf) const;
    bool take(const QListWidgetItem* item);
    void askToRename();

    Editor& m_editor;
    QLineEdit* m_filter;
    PatternForm* m_form;
    QLabel* m_notice;
    QPushButton* m_restore;
    Gallery* m_gallery;
    /// One for each card.
    std::vector<PatternShelves::Shelved> m_shown;
    bool m_showsProject = false;
    Deferred m_refresh{[this] { refresh(); }};
};

} // namespace tactus::arrows

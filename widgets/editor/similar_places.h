#pragma once

#include "editor-core/document/selection.h"

#include <QObject>

namespace tactus {

class Editor;

/// The places that "Find similar" found last. They outlast edits, so each can be changed in turn.
class SimilarPlaces : public QObject {
public:
    /// The editor's own, which is made on first use.
    static SimilarPlaces& of(Editor& editor);

    /// Selects every place of the selected figure.
    void find();
    /// Selects the next place for 1 and the one before for -1, and goes there. With none, it looks first.
    void step(int way);

private:
    explicit SimilarPlaces(Editor& editor);
    void search();

    Editor& m_editor;
    std::vector<Selection> m_places;
    std::ptrdiff_t m_current = 0;
};

} // namespace tactus

#include "widgets/editor/similar_places.h"

#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "widgets/editor/editor.h"
#include "widgets/look/theme.h"

namespace tactus {

SimilarPlaces& SimilarPlaces::of(Editor& editor) {
    for (QObject* child : editor.children()) {
        if (auto* places = dynamic_cast<SimilarPlaces*>(child)) return *places;
    }
    return *new SimilarPlaces(editor);
}

SimilarPlaces::SimilarPlaces(Editor& editor) : QObject(&editor), m_editor(editor) {
    connect(&editor, &Editor::switched, this, [this] { m_places.clear(); });
}

void SimilarPlaces::search() {
    const Selection& figure = m_editor.selection();
    m_places = m_editor.chart().findSimilar(figure);
    m_current = std::ranges::find_if(
                    m_places, [&](const Selection& place) { return place.contains(*figure.begin()); }) -
                m_places.begin();
}

void SimilarPlaces::find() {
    m_editor.cancelGesture();
    search();
    if (m_places.size() < 2) {
        emit m_editor.said(tr("This figure comes nowhere else."));
        return;
    }
    std::vector<LineId> events;
    for (const Selection& place : m_places) events.insert(events.end(), place.begin(), place.end());
    m_editor.select(Selection(std::move(events)));
    emit m_editor.said(
        qString(fmt::format("This figure of {} comes {} times. Ctrl+] and Ctrl+[ step through them.",
                            counted(m_places.front().size(), "event"), m_places.size())));
}

void SimilarPlaces::step(int way) {
    m_editor.cancelGesture();
    if (m_places.size() < 2) search();
    const std::ptrdiff_t count = std::ssize(m_places);
    for (std::ptrdiff_t tried = 0; tried < count; ++tried) {
        m_current = (m_current + way + count) % count;
        std::vector<LineId> left;
        std::ranges::copy_if(m_places[m_current], std::back_inserter(left),
                             [&](LineId id) { return m_editor.chart().isEvent(id); });
        if (left.empty()) continue;
        m_editor.select(Selection(std::move(left)));
        const Seconds start =
            m_editor.tempo().secondsAt(startsOf(m_editor.chart(), m_editor.selection()).start);
        m_editor.transport().seek(start);
        emit m_editor.wantsInView(start);
        emit m_editor.said(tr("Similar figure %1 of %2").arg(m_current + 1).arg(count));
        return;
    }
    emit m_editor.said(tr("Select a figure first."));
}

} // namespace tactus

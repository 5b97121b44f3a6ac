#include "widgets/panels/status_line.h"

#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"
#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/tool.h"

namespace tactus {

StatusLine::StatusLine(Editor& editor) : m_editor(editor) {
    setAccessibleName(tr("Status"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(26);

    const auto repaint = [this] { update(); };
    connect(&editor, &Editor::chartChanged, this, repaint);
    connect(&editor, &Editor::selectionChanged, this, repaint);
    connect(&editor, &Editor::optionsChanged, this, repaint);
    connect(&editor.difficulty(), &DifficultyWatcher::changed, this, repaint);
    connect(&editor.transport(), &Transport::moved, this, repaint);
    connect(&editor.transport(), &Transport::stateChanged, this, repaint);
    connect(&editor.transport(), &Transport::songChanged, this, repaint);

    m_saidTimer.setSingleShot(true);
    m_saidTimer.setInterval(5000);
    connect(&m_saidTimer, &QTimer::timeout, this, repaint);
    connect(&editor, &Editor::said, this, [this](const QString& message) {
        m_said = message.toStdString();
        m_saidTimer.start();
        update();
    });
}

std::string StatusLine::message() const {
    if (m_saidTimer.isActive()) return m_said;
    const auto& song = m_editor.transport().song();
    if (song && song->state() == audio::Song::State::Loading)
        return fmt::format("Reading the song: {:.0f}%", song->progress() * 100);
    return m_editor.tool().hint();
}

void StatusLine::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(*this);
    canvas.fill(canvas.bounds(), colour::window);
    canvas.fill({0, 0, canvas.bounds().width(), 1}, colour::border);

    // Cells have least widths, so that running digits do not push their neighbours about.
    int left = canvas.px(10);
    QPainter& painter = canvas.painter();
    const auto cell = [&](const std::string& text, int width, QRgb tint,
                          TextStyle style = TextStyle::Normal) {
        painter.setFont(canvas.font(style));
        painter.setPen(QColor(tint));
        QRect used;
        painter.drawText(canvas.bounds().adjusted(left, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         qString(text), &used);
        left += std::max(canvas.px(width), used.width() + canvas.px(10));
    };
    const Seconds now = m_editor.transport().position();
    const TempoMap& tempo = m_editor.tempo();
    cell(m_editor.clockAt(now), 84, colour::text, TextStyle::Strong);
    cell("bar " + barText(tempo, now), 72, colour::text);
    cell("beat " + numberText(tempo.beatAt(now).value, m_editor.transport().isPlaying() ? 1 : 3), 96,
         colour::text);
    cell(numberText(tempo.sectionAt(now).bpm(), 3) + " BPM", 74, colour::text);
    if (const int percent = m_editor.transport().ratePercent(); percent != 100)
        cell(fmt::format("{}% speed", percent), 92, colour::warning, TextStyle::Strong);
    cell(fmt::format("{} selected", m_editor.selection().size()), 92,
         m_editor.selection().empty() ? colour::dimText : colour::text);
    canvas.draw(canvas.label(message(), m_saidTimer.isActive() ? colour::warning : colour::dimText),
                {left, canvas.bounds().height() / 2}, Qt::AlignLeft);

    // Last, so that it covers the end of a long message.
    const std::string difficulty = m_editor.difficulty().summary();
    if (difficulty.empty()) return;
    const QImage label = canvas.label(difficulty, strainColour, TextStyle::Strong);
    const QRect plate =
        canvas.bounds().adjusted(canvas.bounds().width() - label.width() - canvas.px(20), 1, 0, 0);
    canvas.fill(plate, colour::window);
    canvas.draw(label, {plate.center().x(), canvas.bounds().height() / 2});
}

} // namespace tactus

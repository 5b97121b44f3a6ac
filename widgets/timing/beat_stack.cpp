#include "widgets/timing/beat_stack.h"

#include "editor-core/timing/grid.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/look/canvas.h"

#include <QMouseEvent>

namespace tactus {
namespace {

constexpr int stackedBeats = 8;
/// Shown on either side of a beat.
constexpr Seconds stackReach{0.1};

/// The upper half of the waveform at full height, and in front of it that of its treble, where an attack
/// stands out even in loud music.
void drawBeat(QPainter& painter, const QRect& row, const audio::Song& song, Seconds beat) {
    std::vector<audio::StereoFrame> frames(2 * audio::frameAt(stackReach.value));
    song.read(audio::frameAt((beat - stackReach).value), frames);
    std::vector<float> whole(row.width());
    std::vector<float> treble(row.width());
    for (std::size_t i = 1; i < frames.size(); ++i) {
        const std::size_t column = i * whole.size() / frames.size();
        const float sample = frames[i].left + frames[i].right;
        const float change = sample - frames[i - 1].left - frames[i - 1].right;
        whole[column] = std::max(whole[column], std::abs(sample));
        treble[column] += change * change;
    }
    for (const auto& [levels, quietest, shade] :
         {std::tuple(&whole, 0.05F, colour::waveformPeak), {&treble, 0.001F, colour::accent}}) {
        const float loudest = std::max(std::ranges::max(*levels), quietest);
        for (int column = 0; column < row.width(); ++column) {
            const int height = qRound((*levels)[column] / loudest * float(row.height()));
            painter.fillRect(row.left() + column, row.bottom() + 1 - height, 1, height, QColor(shade));
        }
    }
}

} // namespace

BeatStack::BeatStack(Editor& editor) : m_editor(editor) {
    setAccessibleName(tr("Stacked beats"));
    setToolTip(tr("Each beat lies under the one before. Attacks that follow the line mean that the grid is "
                  "right; beside "
                  "it, that the offset is wrong; a slant, that the tempo is.")
                   .prepend("<p>"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 150);
    const auto redraw = [this] {
        m_near = m_whole = {};
        update();
    };
    connect(&editor, &Editor::chartChanged, this, redraw);
    connect(&editor.analysis(), &SongAnalysis::changed, this, redraw);
    connect(&editor.transport(), &Transport::songChanged, this, redraw);
    connect(&editor.transport(), &Transport::moved, this, qOverload<>(&QWidget::update));
}

BeatStack::Panes BeatStack::panes() const {
    const QSize size = deviceSize(*this);
    const int gap = qRound(8 * devicePixelRatio());
    const int caption = qRound(18 * devicePixelRatio());
    // Odd, so that the beat has a middle pixel.
    const int names = qRound(34 * devicePixelRatio());
    const int width = ((size.width() - names - 2 * gap) / 2 - 1) | 1;
    const QRect near(names, caption, width, size.height() - 2 * caption);
    return {near, near.translated(width + gap, 0)};
}

std::vector<double> BeatStack::nearBeats() const {
    const TempoMap& tempo = m_editor.tempo();
    const Seconds now = m_editor.transport().position() + Seconds{0.002};
    const TempoSection& section = tempo.sectionAt(now);
    // A page at a time, so that it stands still to be read.
    Seconds beat = section.start +
                   section.beatLength *
                       (std::floor((now - section.start) / section.beatLength / stackedBeats) * stackedBeats);
    std::vector<double> beats(stackedBeats);
    for (double& time : beats) time = std::exchange(beat, step(tempo, beat, 1, 1)).value;
    return beats;
}

QImage BeatStack::drawNear(QSize size, const std::vector<double>& beats) const {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour::waveformBack);
    const auto& song = m_editor.transport().song();
    const int height = size.height() / stackedBeats;
    QPainter painter(&image);
    for (int row = 0; song && row < stackedBeats; ++row)
        drawBeat(painter, {0, row * height + 1, size.width(), height - 1}, *song, {beats[row]});
    painter.end();
    return image;
}

QImage BeatStack::drawWhole(QSize size) const {
    const Seconds end = m_editor.transport().end();
    const int width = size.width();
    // An onset is a dab of light, and dabs add up.
    std::vector<float> light(std::size_t(width) * size.height());
    const int dab = std::max(2, qRound(2 * devicePixelRatio()));
    for (const audio::Band band : {audio::Band::Low, audio::Band::Middle, audio::Band::High}) {
        for (const audio::Onset& onset : m_editor.analysis().onsetsIn(band, {{}, end})) {
            const Seconds off = Seconds{onset.time} - snap(m_editor.tempo(), {onset.time}, 1);
            const QRect spot(qRound((off / stackReach + 1) / 2 * (width - 1)) - dab / 2,
                             int(onset.time / end.value * size.height()), dab + 1, dab);
            const QRect seen = spot & QRect({}, size);
            for (int y = seen.top(); y <= seen.bottom(); ++y) {
                for (int x = seen.left(); x <= seen.right(); ++x) light[y * width + x] += onset.strength;
            }
        }
    }
    QImage image(size, QImage::Format_RGB32);
    const float brightest = std::max(std::ranges::max(light), 0.01F);
    std::ranges::transform(light, reinterpret_cast<QRgb*>(image.bits()), [&](float sum) {
        return blended(colour::waveformBack, 0xffd9ccff, std::min(1.0, 1.4 * std::sqrt(sum / brightest)));
    });
    return image;
}

void BeatStack::paintScale(Canvas& canvas, const QRect& pane, std::string_view title) const {
    const auto small = [&](std::string_view text) {
        return canvas.label(text, colour::dimText, TextStyle::Small);
    };
    const int middle = pane.left() + pane.width() / 2;
    const int below = pane.bottom() + canvas.px(3);
    canvas.fill({middle, pane.top(), 1, pane.height() + canvas.px(4)}, translucent(colour::selection, 0.8));
    canvas.draw(small(title), {pane.left(), pane.top() - canvas.px(2)}, Qt::AlignLeft | Qt::AlignBottom);
    canvas.draw(small(fmt::format("−{}", stackReach.milliseconds())), {pane.left(), below},
                Qt::AlignLeft | Qt::AlignTop);
    canvas.draw(small("beat"), {middle, below}, Qt::AlignHCenter | Qt::AlignTop);
    canvas.draw(small(fmt::format("+{} ms", stackReach.milliseconds())), {pane.right(), below},
                Qt::AlignRight | Qt::AlignTop);
}

void BeatStack::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(*this);
    canvas.fill(canvas.bounds(), colour::window);
    const auto [near, whole] = panes();
    const std::vector<double> beats = nearBeats();
    if (std::exchange(m_nearBeats, beats) != beats || m_near.size() != near.size())
        m_near = drawNear(near.size(), beats);
    if (m_whole.size() != whole.size()) m_whole = drawWhole(whole.size());
    canvas.painter().drawImage(near.topLeft(), m_near);
    canvas.painter().drawImage(whole.topLeft(), m_whole);

    const Seconds now = m_editor.transport().position();
    const int height = near.height() / stackedBeats;
    for (int row = 0; row < stackedBeats; ++row) {
        const bool isHeard = beats[row] <= now.value + 0.002 &&
                             (row + 1 == stackedBeats || now.value + 0.002 < beats[row + 1]);
        const QImage name = canvas.label(barText(m_editor.tempo(), {beats[row]}),
                                         isHeard ? colour::text : colour::dimText, TextStyle::Small);
        canvas.draw(name, {near.left() - canvas.px(3), near.top() + row * height + height / 2},
                    Qt::AlignRight | Qt::AlignVCenter);
    }
    const int playhead = int(std::min(now / m_editor.transport().end(), 1.0) * (whole.height() - 1));
    canvas.fill({whole.left(), whole.top() + playhead, whole.width(), 1}, translucent(colour::playhead, 0.6));
    paintScale(canvas, near, "Eight beats");
    paintScale(canvas, whole, "Onsets, start to end");
    if (m_editor.analysis().isListening()) canvas.drawNotice("Listening…", whole.center());
}

void BeatStack::mousePressEvent(QMouseEvent* event) {
    const QPoint pixel = (event->position() * devicePixelRatio()).toPoint();
    const auto [near, whole] = panes();
    Transport& transport = m_editor.transport();
    const double share = double(pixel.y() - near.top()) / near.height();
    if (whole.contains(pixel))
        transport.scrub(snap(m_editor.tempo(), transport.end() * share, 1));
    else if (near.contains(pixel) && event->type() != QEvent::MouseMove)
        transport.scrub({nearBeats()[int(share * stackedBeats)]});
}

} // namespace tactus

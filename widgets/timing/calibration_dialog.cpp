#include "widgets/timing/calibration_dialog.h"

#include "editor-core/timing/taps.h"
#include "widgets/editor/transport.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace tactus {
namespace {

/// The first taps of a round only find the pace.
constexpr std::size_t warmUpTaps = 2;

std::vector<audio::Cue> calibrationClicks() {
    std::vector<audio::Cue> clicks(1000);
    for (std::size_t i = 0; i < clicks.size(); ++i) {
        clicks[i] = {audio::frameAt(CalibrationDialog::period.value * double(i + 1)),
                     audio::builtInSample(audio::BuiltInSample::MetronomeBar), 1, audio::Bus::Metronome};
    }
    return clicks;
}

} // namespace

CalibrationDialog::CalibrationDialog(Transport& transport, QWidget& window)
    : QDialog(&window), m_transport(transport), m_title(headingLabel({}, 18)), m_text(plainLabel()),
      m_stage(new QWidget) {
    setWindowTitle(tr("Calibrate"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFocusPolicy(Qt::StrongFocus);
    m_text->setObjectName("advice");
    m_text->setAlignment(Qt::AlignTop);
    m_text->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_stage->setFixedSize(440, 170);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = buttons->addButton(tr("Use these"), QDialogButtonBox::AcceptRole);
    const QPushButton* again = buttons->addButton(tr("Start again"), QDialogButtonBox::ResetRole);
    for (QAbstractButton* button : buttons->buttons()) button->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_text, m_stage, buttons})
        column->addWidget(part);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(again, &QPushButton::clicked, this, [this] { begin(Round::Listening); });
    connect(&m_frames, &QTimer::timeout, this, [this] { update(m_stage->geometry()); });
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.start(frameInterval());

    transport.lendPlayer(1);
    transport.player().setSong(nullptr);
    useOffsets(transport, {});
    begin(Round::Listening);
}

void CalibrationDialog::done(int outcome) {
    if (outcome == Accepted) storeOffsets(m_transport, result());
    useOffsets(m_transport, storedOffsets(m_transport));
    m_transport.player().setSong(m_transport.song());
    m_transport.reclaimPlayer();
    QDialog::done(outcome);
}

Offsets CalibrationDialog::result() const {
    const auto limited = [](Seconds offset) {
        return std::clamp(qRound(offset.milliseconds()), Offsets::leastMilliseconds,
                          Offsets::mostMilliseconds);
    };
    return {limited(m_afterClicks - m_afterPicture), limited(m_afterPicture)};
}

void CalibrationDialog::begin(Round round, const QString& preface) {
    m_round = round;
    m_taps.clear();
    m_use->setEnabled(round == Round::Over);
    audio::Player& player = m_transport.player();
    player.setCues(round == Round::Listening ? calibrationClicks() : std::vector<audio::Cue>());
    player.play(0);
    if (round == Round::Over) {
        m_title->setText(
            tr("Audio %1 ms, input %2 ms").arg(result().audioMilliseconds).arg(result().inputMilliseconds));
        m_text->setText(tr("The playhead and the game will wait for the sound by the first, and your presses "
                           "count as earlier "
                           "by the second. They are kept for this device, and never reach a file."));
        m_use->setDefault(true);
        return;
    }
    m_title->setText(round == Round::Listening ? tr("1 of 2: listen") : tr("2 of 2: watch"));
    m_text->setText(preface +
                    (round == Round::Listening
                         ? tr("Tap Space, or a key that you play with, on each click that you hear.")
                         : tr("Now there is no sound. Tap each time that the ball lands.")));
    setFocus();
}

void CalibrationDialog::tap() {
    const Seconds now{m_transport.player().position()};
    // One who taps by ear goes on for a moment after the clicks have stopped.
    if (m_round == Round::Over || (m_round == Round::Watching && now < period * 2.5)) return;
    m_taps.push_back(now);
    if (m_taps.size() < tapsInRound) return;
    const std::optional<Seconds> lateness = latenessOf(std::span(m_taps).subspan(warmUpTaps), period);
    if (!lateness) return begin(m_round, tr("Those taps were too uneven to tell. "));
    (m_round == Round::Listening ? m_afterClicks : m_afterPicture) = *lateness;
    begin(m_round == Round::Listening ? Round::Watching : Round::Over);
}

void CalibrationDialog::keyPressEvent(QKeyEvent* event) {
    if (m_round == Round::Over || event->key() == Qt::Key_Escape)
        QDialog::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        tap();
}

void CalibrationDialog::mousePressEvent(QMouseEvent* /*event*/) {
    tap();
}

void CalibrationDialog::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF stage = m_stage->geometry();
    painter.fillRect(stage, QColor(colour::field));
    painter.setPen(Qt::NoPen);
    for (std::size_t tap = 0; tap < tapsInRound; ++tap) {
        painter.setBrush(
            QColor(tap < m_taps.size() || m_round == Round::Over ? colour::loop : colour::border));
        painter.drawEllipse(
            QPointF(stage.center().x() + (double(tap) - (tapsInRound - 1) / 2.0) * 20, stage.bottom() - 16),
            5, 5);
    }
    const double floor = stage.bottom() - 40;
    if (m_round != Round::Watching) {
        // Nothing here keeps time, so that the eye cannot lead the ear.
        const QRect place(qRound(stage.center().x()) - 32, qRound(stage.top()) + 36, 64, 64);
        icon(m_round == Round::Over ? "check-circle-fill" : "volume-up-fill", colour::accent)
            .paint(&painter, place);
        return;
    }
    constexpr double radius = 12;
    const double phase = std::fmod(m_transport.player().position() / period.value, 1);
    painter.fillRect(QRectF(stage.center().x() - 60, floor, 120, 3), QColor(colour::text));
    painter.setBrush(QColor(colour::accent));
    painter.drawEllipse(QPointF(stage.center().x(), floor - radius - 4 * phase * (1 - phase) * 96), radius,
                        radius);
}

} // namespace tactus

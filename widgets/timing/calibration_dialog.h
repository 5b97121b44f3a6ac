#pragma once

#include "editor-core/timing/units.h"
#include "widgets/timing/offsets.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPushButton;

namespace tactus {

/// A tap-along in two rounds. Taps to a picture tell how late presses come; taps to clicks come later
/// still by what the sound is late. It has the transport's player for as long as it lasts.
class CalibrationDialog : public QDialog {
public:
    static constexpr Seconds period{0.75};
    static constexpr std::size_t tapsInRound = 12;

    CalibrationDialog(Transport& transport, QWidget& window);

    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Round { Listening, Watching, Over };

    void begin(Round round, const QString& preface = {});
    void tap();
    Offsets result() const;

    Transport& m_transport;
    QLabel* m_title;
    QLabel* m_text;
    QWidget* m_stage;
    QPushButton* m_use;
    Round m_round = Round::Listening;
    std::vector<Seconds> m_taps;
    Seconds m_afterClicks;
    Seconds m_afterPicture;
    QTimer m_frames;
};

} // namespace tactus

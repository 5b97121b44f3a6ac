#pragma once

#include <QScrollArea>

class QComboBox;
class QLabel;
class QSpinBox;

namespace tactus {

class Transport;

/// The volumes, the output device and its offsets, which it keeps in the settings.
class SoundPanel : public QScrollArea {
public:
    explicit SoundPanel(Transport& transport);

    /// Starts sound on the device that was last chosen.
    void startSound();
    void calibrate();

private:
    void showDevices();
    void showOffsets();

    Transport& m_transport;
    QComboBox* m_devices;
    QLabel* m_status;
    QSpinBox* m_audioOffset = nullptr;
    QSpinBox* m_inputOffset = nullptr;
};

} // namespace tactus

#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace tactus {

class Transport;

/// The volumes and the output device, which it keeps in the settings.
class SoundPanel : public QWidget {
public:
    explicit SoundPanel(Transport& transport);

    /// Starts sound on the device that was last chosen.
    void startSound();

private:
    void showDevices();

    Transport& m_transport;
    QComboBox* m_devices;
    QLabel* m_status;
};

} // namespace tactus

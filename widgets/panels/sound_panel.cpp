#include "widgets/panels/sound_panel.h"

#include "widgets/editor/transport.h"
#include "widgets/look/theme.h"
#include "widgets/timing/calibration_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>

namespace tactus {
namespace {

constexpr auto deviceKey = "sound/device";

QLayout* volumeRow(audio::Player& player, audio::Bus bus, const QString& key, const QString& name) {
    auto* slider = new QSlider(Qt::Horizontal);
    QLabel* percent = plainLabel({}, colour::dimText);
    percent->setFixedWidth(percent->fontMetrics().horizontalAdvance("100 %"));
    percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    slider->setObjectName(key);
    slider->setAccessibleName(name);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setRange(0, 100);
    slider->setValue(QSettings().value(key, 80).toInt());

    const auto apply = [&player, bus, percent](int value) {
        // Squared, so that equal steps sound about equal.
        player.setVolume(bus, float(value * value) / 10000);
        percent->setText(QString("%1%").arg(value));
    };
    apply(slider->value());
    QObject::connect(slider, &QSlider::valueChanged, slider, [apply, key](int value) {
        apply(value);
        QSettings().setValue(key, value);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(slider);
    row->addWidget(percent);
    return row;
}

} // namespace

SoundPanel::SoundPanel(Transport& transport)
    : m_transport(transport), m_devices(new QComboBox), m_status(plainLabel({}, colour::dimText)) {
    auto* body = new QWidget;
    auto* form = new QFormLayout(body);
    const auto addVolume = [&](const QString& name, audio::Bus bus, const QString& key) {
        form->addRow(name, volumeRow(transport.player(), bus, key, name));
    };
    addVolume(tr("Song"), audio::Bus::Song, "sound/song");
    addVolume(tr("Hitsounds"), audio::Bus::Hitsounds, "sound/hitsounds");
    addVolume(tr("Metronome"), audio::Bus::Metronome, "sound/metronome");

    auto* rescan = new QPushButton(tr("Look for devices again"));
    rescan->setFocusPolicy(Qt::TabFocus);
    m_devices->setObjectName("device");
    m_devices->setFocusPolicy(Qt::TabFocus);
    m_devices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form->addRow(tr("Device"), m_devices);
    form->addRow("", rescan);
    form->addRow(m_status);

    const auto addOffset = [&](const QString& name, const char* key, const QString& help) {
        auto* box = new QSpinBox;
        box->setObjectName(key);
        box->setRange(Offsets::leastMilliseconds, Offsets::mostMilliseconds);
        box->setSuffix(tr(" ms"));
        box->setKeyboardTracking(false);
        box->setToolTip(help);
        form->addRow(name, box);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            storeOffsets(m_transport, {m_audioOffset->value(), m_inputOffset->value()});
        });
        return box;
    };
    m_audioOffset =
        addOffset(tr("Audio offset"), "audioOffset", tr("How much later this device is heard than it says"));
    m_inputOffset = addOffset(tr("Input offset"), "inputOffset", tr("How late your presses come"));
    auto* calibration = new QPushButton(tr("Calibrate…"));
    calibration->setFocusPolicy(Qt::TabFocus);
    form->addRow("", calibration);
    connect(calibration, &QPushButton::clicked, this, &SoundPanel::calibrate);

    connect(rescan, &QPushButton::clicked, this, &SoundPanel::startSound);
    connect(m_devices, &QComboBox::activated, this, [this] {
        QSettings().setValue(deviceKey, m_devices->currentData());
        startSound();
    });
    connect(&transport, &Transport::deviceChanged, this, &SoundPanel::showDevices);
    showDevices();
    makeScrolling(*this, body);
}

void SoundPanel::calibrate() {
    auto* dialog = new CalibrationDialog(m_transport, *window());
    connect(dialog, &QDialog::finished, this, &SoundPanel::showOffsets);
    dialog->open();
}

void SoundPanel::showOffsets() {
    const Offsets offsets = storedOffsets(m_transport);
    useOffsets(m_transport, offsets);
    const QSignalBlocker audio(m_audioOffset);
    const QSignalBlocker input(m_inputOffset);
    m_audioOffset->setValue(offsets.audioMilliseconds);
    m_inputOffset->setValue(offsets.inputMilliseconds);
}

void SoundPanel::startSound() {
    m_transport.player().useDevice(QSettings().value(deviceKey).toString().toStdString());
}

void SoundPanel::showDevices() {
    showOffsets();
    const QString chosen = QSettings().value(deviceKey).toString();
    m_devices->clear();
    m_devices->addItem(tr("System default"), QString());
    for (const std::string& name : m_transport.player().devices())
        m_devices->addItem(qString(name), qString(name));
    if (!chosen.isEmpty() && m_devices->findData(chosen) < 0)
        m_devices->addItem(tr("%1 (absent)").arg(chosen), chosen);
    m_devices->setCurrentIndex(std::max(0, m_devices->findData(chosen)));

    using State = audio::DeviceStatus::State;
    const audio::DeviceStatus status = m_transport.player().status();
    m_status->setText(status.state == State::Sounding ? tr("Playing through %1.").arg(qString(status.device))
                      : status.state == State::Silent ? qString(status.cause)
                                                      : tr("Starting…"));
}

} // namespace tactus

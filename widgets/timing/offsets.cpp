#include "widgets/timing/offsets.h"

#include "widgets/editor/transport.h"

#include <QSettings>

namespace tactus {
namespace {

QString offsetKey(Transport& transport, const char* which) {
    // A device's name may hold a slash, which settings take for a group.
    const QByteArray device =
        QByteArray::fromStdString(transport.player().status().device).toPercentEncoding();
    return QString("offsets/%1-%2").arg(which, device);
}

} // namespace

Offsets storedOffsets(Transport& transport) {
    const auto stored = [&](const char* which) {
        return std::clamp(QSettings().value(offsetKey(transport, which)).toInt(), Offsets::leastMilliseconds,
                          Offsets::mostMilliseconds);
    };
    return {stored("audio"), stored("input")};
}

void storeOffsets(Transport& transport, Offsets offsets) {
    QSettings settings;
    settings.setValue(offsetKey(transport, "audio"), offsets.audioMilliseconds);
    settings.setValue(offsetKey(transport, "input"), offsets.inputMilliseconds);
    useOffsets(transport, offsets);
}

void useOffsets(Transport& transport, Offsets offsets) {
    transport.player().setOutputDelay(offsets.audioMilliseconds / 1000.0);
    transport.setInputOffset({offsets.inputMilliseconds / 1000.0});
}

} // namespace tactus

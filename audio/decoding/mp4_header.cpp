#include "audio/decoding/mp4_header.h"

#include <QDataStream>
#include <QFile>

namespace tactus::audio {
namespace {

template <typename Number>
quint64 nextNumber(QDataStream& stream) {
    Number number = 0;
    stream >> number;
    return number;
}

// Steps over boxes until it stands at the content of the named one.
bool enterBox(QDataStream& stream, const char* name) {
    QIODevice& file = *stream.device();
    while (stream.status() == QDataStream::Ok) {
        const qint64 start = file.pos();
        quint64 size = nextNumber<quint32>(stream);
        const QByteArray found = file.read(4);
        if (size == 1) size = nextNumber<quint64>(stream);
        if (found == name) return true;
        if (size < 8 || size > static_cast<quint64>(file.size())) break;
        file.seek(start + static_cast<qint64>(size));
    }
    return false;
}

} // namespace

std::optional<double> declaredMp4Seconds(const std::filesystem::path& path) {
    QFile file(path);
    QDataStream stream(&file);
    if (!file.open(QIODevice::ReadOnly) || !enterBox(stream, "moov") || !enterBox(stream, "mvhd"))
        return std::nullopt;

    const bool isWide = nextNumber<quint32>(stream) >> 24 == 1;
    stream.skipRawData(isWide ? 16 : 8); // when it was made and changed
    const quint64 ticksPerSecond = nextNumber<quint32>(stream);
    const quint64 ticks = isWide ? nextNumber<quint64>(stream) : nextNumber<quint32>(stream);
    if (stream.status() != QDataStream::Ok || ticksPerSecond == 0) return std::nullopt;
    const quint64 unknown = isWide ? ~quint64{} : ~quint32{};
    return ticks == unknown ? 0 : static_cast<double>(ticks) / static_cast<double>(ticksPerSecond);
}

} // namespace tactus::audio

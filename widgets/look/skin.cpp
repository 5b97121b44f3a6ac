#include "widgets/look/skin.h"

namespace tactus {
namespace {

Skin& wornSkin() {
    static Skin skin;
    return skin;
}

} // namespace

QImage Skin::Picture::drawn(double scale, QRgb tint) const {
    if (image.isNull()) return {};
    QImage scaled = image.scaled((size * scale).toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
    for (int y = 0; y < scaled.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(scaled.scanLine(y)), scaled.width()))
            pixel = qRgba(qRed(pixel) * qRed(tint) / 255, qGreen(pixel) * qGreen(tint) / 255,
                          qBlue(pixel) * qBlue(tint) / 255, qAlpha(pixel));
    }
    return scaled;
}

double Skin::Fruit::reach() const {
    const QSizeF both = body.size.expandedTo(overlay.size);
    return std::max(both.width(), both.height()) / fruitSize;
}

const Skin::Fruit* Skin::fruit(Shape shape) const {
    const Fruit& found = fruits[std::size_t(shape)];
    return found.body || found.overlay ? &found : nullptr;
}

Skin::Sample Skin::sampleFor(const Sound& sound) const {
    // Only a map's sounds have names.
    if (sound.sample.empty()) return std::nullopt;
    const auto& set = samples[sound.sample.starts_with("soft-")   ? 1
                              : sound.sample.starts_with("drum-") ? 2
                                                                  : 0];
    switch (sound.voice) {
    case Sound::Voice::Hit:
    case Sound::Voice::Accent: break;
    case Sound::Voice::Whistle: return set[1];
    case Sound::Voice::Finish: return set[2];
    case Sound::Voice::Clap: return set[3];
    case Sound::Voice::Tick: return set[4];
    }
    return set[0];
}

const Skin& currentSkin() {
    return wornSkin();
}

void wearSkin(Skin skin) {
    skin.serial = wornSkin().serial + 1;
    wornSkin() = std::move(skin);
}

} // namespace tactus

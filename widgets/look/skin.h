#pragma once

#include "audio/samples.h"
#include "editor-core/document/chart.h"

#include <QImage>

#include <array>
#include <span>

namespace tactus {

/// What an osu! skin gives to catch. Whatever it lacks is Tactus's own.
struct Skin {
    // In the skin's own pixels, of which an @2x picture has two to one.
    static constexpr double fruitSize = 128;
    static constexpr double catcherWidth = 305;
    static constexpr double catcherHeadroom = 16;

    struct Picture {
        QImage image;
        /// In the skin's own pixels.
        QSizeF size;

        explicit operator bool() const { return !image.isNull(); }
        /// At so many device pixels to one of the skin's, and multiplied by `tint`.
        QImage drawn(double scale, QRgb tint) const;
    };

    /// The first four take turns, in this order.
    enum class Shape { Pear, Grapes, Apple, Orange, Bananas, Drop };

    struct Fruit {
        /// It takes the combo's colour, and the overlay does not.
        Picture body;
        Picture overlay;

        /// Its longest side, in fruit.
        double reach() const;
    };

    /// Null for one that is silent, and absent for one that the skin lacks.
    using Sample = std::optional<std::shared_ptr<const audio::Sample>>;

    /// Empty for the built-in one.
    std::string name;
    /// Tells the sprites of one skin from another's.
    int serial = 0;
    std::array<Fruit, 6> fruits;
    /// Idle, in kiai, and after a miss.
    std::array<Picture, 3> catchers;
    std::vector<QRgb> comboColours;
    std::optional<QRgb> hyperCatcher;
    std::optional<QRgb> hyperFruit;
    /// By sample set and sound.
    std::array<std::array<Sample, 5>, 3> samples;
    /// The files that were refused, each with its cause.
    std::vector<std::string> refused;

    /// Null if it has neither picture.
    const Fruit* fruit(Shape shape) const;
    Sample sampleFor(const Sound& sound) const;
};

/// An .osk, or a folder with a skin's files and no map.
bool isSkin(const std::filesystem::path& path);
/// Blocks. It fails if there is nothing for catch in it.
Result<Skin> readSkin(const std::filesystem::path& path);

/// One for the whole program, like the theme. Only the window's thread may use these.
const Skin& currentSkin();
void wearSkin(Skin skin);

} // namespace tactus

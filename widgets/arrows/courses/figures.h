#pragma once

#include "widgets/arrows/courses/screen.h"

// What the courses' pictures have in common.
namespace tactus::arrows::courses {

enum class Pose : std::uint8_t { Stand, Run, Rise, Fall, Ball };

/// By how the player moves.
Pose poseOf(const Mover& player);

/// The player, who blinks while immune.
void paintHero(Screen& screen, Pose pose);

/// Sparks and dust for what has just happened.
void paintCues(Screen& screen);

/// Bits that fly out of a point and fall.
struct Burst {
    QRgb tint = 0;
    int count = 8;
    /// In tiles and seconds.
    double speed = 5;
    double life = 0.4;
    double gravity = 20;
};

/// `seed` tells one from another.
void paintBurst(Screen& screen, const Burst& burst, Point place, double age, int seed);

const QImage& spikesArt();
QImage gemArt(QRgb tint);
/// A tile of two courses of bricks.
QImage brickArt(QRgb tint, int variant);

} // namespace tactus::arrows::courses

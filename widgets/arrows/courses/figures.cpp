#include "widgets/arrows/courses/figures.h"

namespace tactus::arrows::courses {
namespace {

const std::map<char, QRgb>& heroColours() {
    static const std::map<char, QRgb> colours{{'o', 0xff1a1030}, {'v', 0xff9a6bff}, {'l', 0xffc9adff},
                                              {'d', 0xff5f3dc4}, {'f', 0xffffe2c4}, {'s', 0xffff5d8f},
                                              {'b', 0xfff6f2ff}};
    return colours;
}

/// Standing, four of running, rising and falling.
std::vector<QImage> heroFrames() {
    const QImage body = pixelArt({"    oooooo    ", "   ollllvvo   ", "  olvvvvvvvo  ", "  olvvffffvo  ",
                                  "  ovvffoffoo  ", "  ovvffoffoo  ", "  odvvfffffo  ", "   osssssso   ",
                                  "  odvssvvvo   ", "  odvvvvvvfo  ", "  oddvvvvvo   ", "   oddddddo   "},
                                 heroColours());
    std::vector<QImage> frames;
    const auto add = [&](int bob, std::initializer_list<std::string_view> legs) {
        QImage frame(14, 16, QImage::Format_ARGB32_Premultiplied);
        frame.fill(0);
        QPainter painter(&frame);
        painter.drawImage(0, 12, pixelArt(legs, heroColours()));
        painter.drawImage(0, bob, body);
        painter.end();
        frames.push_back(frame);
    };
    add(1, {"    odoodo", "    odoodo", "    obbobbo", "    ooooooo"});
    add(0, {"  oddo  oddo", " obdo    obbo", " obo      oo", "  o"});
    add(1, {"    odddo", "   obbodo", "    ooobbo", "      oooo"});
    add(0, {"   odo oddo", "  obbo  obbo", "   oo    oo", ""});
    add(1, {"    odddo", "    odobbo", "    obboo", "    oooo"});
    add(0, {"   odo  obbo", "   odo   oo", "   obo", "    o"});
    add(0, {"  obbo  odo", "   oo   odo", "        obbo", "         oo"});
    return frames;
}

std::vector<QImage> ballFrames() {
    const QImage ball = pixelArt({"    oooo    ", "  oollvvoo  ", " ollvvvvvvo ", " olvvvvffvo ",
                                  "olvvssvffvvo", "ovvvsddvvvvo", "ovvvsddvvvdo", "ovvvvsssvvdo",
                                  " ovvvvvvbbo ", " oddvvvdbbo ", "  ooddddoo  ", "    oooo    "},
                                 heroColours());
    std::vector<QImage> frames;
    for (const int angle : {0, 90, 180, 270}) frames.push_back(ball.transformed(QTransform().rotate(angle)));
    return frames;
}

Burst burstOf(Cue::Kind kind) {
    using enum Cue::Kind;
    switch (kind) {
    case Jump:
    case Land:
    case Bounce: return {0xffcfc2b8, 6, 3, 0.28, 4};
    case Break: return {0xffb08a68, 10, 6, 0.5, 30};
    case Shot: return {0xfffff0b0, 3, 5, 0.1, 0};
    case Hit: return {0xfff6f2ff, 5, 7, 0.18, 0};
    case Kill: return {0xfff6f2ff, 14, 8, 0.4, 12};
    case Pass: return {0xffffd166, 8, 4, 0.4, -4};
    case Gem: return {0xff7df3ff, 12, 6, 0.45, 0};
    case Heal: return {0xff7dffa8, 14, 3, 0.8, -6};
    case Hurt: return {0xffff4766, 20, 10, 0.55, 24};
    case Goal: return {0xffffd166, 60, 13, 1.1, 12};
    }
    return {};
}

} // namespace

Pose poseOf(const Mover& player) {
    if (!player.isOnGround) return player.velocity.y < 0 ? Pose::Rise : Pose::Fall;
    return std::abs(player.velocity.x) > 0.5 ? Pose::Run : Pose::Stand;
}

void paintHero(Screen& screen, Pose pose) {
    static const std::vector<QImage> frames = heroFrames();
    static const std::vector<QImage> balls = ballFrames();
    const Mover& player = screen.world().player;
    const int phase = int(std::max(screen.time(), 0.0) * 14) % 4;
    const QImage& art = pose == Pose::Ball  ? balls[phase]
                        : pose == Pose::Run ? frames[1 + phase]
                                            : frames[pose == Pose::Stand  ? 0
                                                     : pose == Pose::Rise ? 5
                                                                          : 6];
    screen.painter().setOpacity(screen.world().isImmune() && phase % 2 == 1 ? 0.35 : 1);
    if (pose != Pose::Ball) {
        // The scarf trails against the way of travel.
        const Point trail{-player.facing * (pose == Pose::Stand ? 0.04 : 0.11),
                          pose == Pose::Stand ? 0.07 : std::clamp(-player.velocity.y / 200, -0.09, 0.09)};
        for (int i = 0; i < 5; ++i) {
            const Point wave{-player.facing * 0.25,
                             std::sin(screen.time() * 22 - i * 1.3) * 0.015 * i - 0.05};
            screen.fill({screen.pixelOf(screen.player() + wave + trail * i) - QPoint(1, 0), QSize(2, 2)},
                        heroColours().at('s'));
        }
    }
    screen.put(player.facing < 0 ? art.mirrored(true, false) : art,
               screen.player() + Point{0, player.half.y - art.height() / 2.0 / tilePixels});
    screen.painter().setOpacity(1);
}

void paintBurst(Screen& screen, const Burst& burst, Point place, double age, int seed) {
    if (age < 0 || age >= burst.life) return;
    Draws draws(std::uint64_t(seed), 0);
    for (int i = 0; i < burst.count; ++i) {
        const Point way = heading(draws.between(0, 360));
        const double reach = burst.speed * draws.between(0.3, 1) * age * (1 - age / burst.life / 2);
        const double left = 1 - age / (burst.life * draws.between(0.5, 1));
        const int side = left > 0.4 ? 2 : 1;
        if (left > 0)
            screen.fill({screen.pixelOf(place + way * reach + Point{0, burst.gravity * age * age / 2}),
                         QSize(side, side)},
                        burst.tint);
    }
}

void paintCues(Screen& screen) {
    for (const Cue& cue : screen.world().cues()) {
        if (cue.tick > 0)
            paintBurst(screen, burstOf(cue.kind), cue.place, screen.secondsSince(cue.tick), cue.tick);
    }
}

const QImage& spikesArt() {
    static const QImage art = pixelArt(
        {"", "", "", "", "   r       r    ", "   r       r    ", "   rr      rr   ", "  wwg     wwg   ",
         "  wwg     wwg   ", "  wwgg    wwgg  ", " wwwgg   wwwgg  ", " wwwgg   wwwgg  ", " wwwggg  wwwggg ",
         "wwwwggg wwwwggg ", "dddddddddddddddd", "dddddddddddddddd"},
        {{'r', 0xffff4766}, {'w', 0xfff2eefa}, {'g', 0xff9a93b3}, {'d', 0xff4a3f5e}});
    return art;
}

QImage gemArt(QRgb tint) {
    return pixelArt({"  lllll  ", " lwwlccd ", "lwwllcccd", "ccccccddd", " clcccdd ", "  clcdd  ",
                     "   ccd   ", "    d    "},
                    {{'w', 0xffffffff},
                     {'l', blended(tint, 0xffffffff, 0.5)},
                     {'c', tint},
                     {'d', blended(tint, 0xff101040, 0.4)}});
}

QImage brickArt(QRgb tint, int variant) {
    constexpr QRgb shadow = 0xff140c22;
    QImage art(tilePixels, tilePixels, QImage::Format_RGB32);
    for (int y = 0; y < tilePixels; ++y) {
        for (int x = 0; x < tilePixels; ++x) {
            const int along = (x + y / 8 * 8) % tilePixels;
            // The lower bricks go on in the next tile, so they are all of one shade.
            const double shade = (y < 8 ? grainAt(variant, 0) * 0.25 : 0.1) +
                                 (grainAt(variant * 256 + x, y + 1) > 0.9 ? 0.14 : 0);
            art.setPixel(x, y,
                         along == 15 || y % 8 == 7  ? blended(tint, shadow, 0.68)
                         : along == 0 || y % 8 == 0 ? blended(blended(tint, shadow, shade), 0xffffffff, 0.14)
                                                    : blended(tint, shadow, shade));
        }
    }
    return art;
}

} // namespace tactus::arrows::courses

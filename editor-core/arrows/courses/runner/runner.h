#pragma once

#include "editor-core/arrows/courses/runner/track.h"

namespace tactus::arrows::courses::runner {

/// The player runs right and can only jump. Nothing holds them up, so they stay with the music: after
/// a fall or a wall they are lifted back onto the path.
class Runner final : public World {
public:
    Runner(const Spec& spec, Track track);

    std::unique_ptr<World> copy() const override { return std::make_unique<Runner>(*this); }
    double progress() const override { return double(m_clean) / m_track->needed; }
    std::string status() const override;

    const Track& track() const { return *m_track; }

private:
    void advance() override;
    void run();
    void stumble();
    void takeGems();

    std::shared_ptr<const Track> m_track;
    /// The hazards behind the player, and those of them that were jumped without a touch.
    int m_passed = 0;
    int m_clean = 0;
    /// It has jumped since it last stumbled, which was at this x.
    bool m_hasJumped = false;
    double m_stumbledAt = 0;
    bool m_isLifted = false;
};

Game game();

} // namespace tactus::arrows::courses::runner

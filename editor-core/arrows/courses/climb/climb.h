#pragma once

#include "editor-core/arrows/courses/climb/tower.h"

namespace tactus::arrows::courses::climb {

constexpr Button actionButton = Button::Shoot;

enum class State : std::uint8_t { Running, Airborne, Sliding, Rolling, Diving };

/// The player runs without stopping up a tower, and turns only at walls.
class Climber final : public World {
public:
    Climber(const Spec& spec, Tower tower);

    std::unique_ptr<World> copy() const override { return std::make_unique<Climber>(*this); }
    double progress() const override;
    std::string status() const override;

    std::span<const Room> rooms() const { return m_tower->rooms; }
    /// The one whose node has the camera.
    int room() const { return m_room; }
    State state() const { return m_state; }
    int ticksInState() const { return tick() - m_stateSince; }

private:
    void advance() override;
    void answerKeys();
    void move();
    void answerContact();
    void enter(State state);
    /// Up and away from the wall ahead.
    void pushOff(State state, double speed);
    void catchLedge();
    /// The whole stack of them just ahead. False if there is none.
    bool breakBlocks();
    void takeGems();
    void crossTriggers();
    Point cameraTarget() const;
    /// In tiles above the first floor.
    double heightOf(double y) const { return rooms().front().cells.last.y - y; }
    double summitHeight() const { return heightOf(rooms().back().cells.last.y); }
    Point feet() const { return {player.centre.x, player.bottom()}; }

    std::shared_ptr<const Tower> m_tower;
    State m_state = State::Running;
    int m_stateSince = 0;
    int m_room = 0;
    int m_highestRoom = 0;
    double m_highest = 0;
    bool m_isAtTop = false;
};

Game game();

} // namespace tactus::arrows::courses::climb

#pragma once

#include "editor-core/arrows/courses/mine/layout.h"

namespace tactus::arrows::courses::mine {

/// The player digs down and sideways, and cannot dig back up, so a gem that is passed is lost.
class Mine final : public World {
public:
    /// The tile that the pick is at.
    struct Dig {
        Cell cell;
        int ticks = 0;
        /// 0 for granite.
        int needed = 0;
        /// A long fall would follow.
        bool creaks = false;
    };

    struct Find {
        Gem gem = Gem::None;
        Cell cell;
        int tick = 0;
    };

    Mine(const Spec& spec, Layout layout);

    std::unique_ptr<World> copy() const override { return std::make_unique<Mine>(*this); }
    double progress() const override { return double(depth()) / goalDepth(); }
    std::string status() const override;

    int goalRow() const { return m_goalRow; }
    int goalDepth() const { return m_goalRow - startCell.y; }
    /// The greatest so far.
    int depth() const { return m_deepestRow - startCell.y; }
    /// Where a player would be by then who dug evenly and came just in time.
    double paceDepth(double ticks) const;
    const std::optional<Dig>& dig() const { return m_dig; }
    /// The latest, newest first.
    std::span<const Find> finds() const { return m_finds; }
    /// How many of that kind have been found.
    int haulOf(Gem gem) const { return m_haul[std::size_t(gem)]; }
    /// The share of the haul that the ending has poured out by then. It goes on past 0 and 1.
    double pouredBy(double ticks) const;

private:
    void advance() override;
    void swingPick();
    void walk();
    void take(Cell cell);
    void playEnding();
    bool isDiggingDown() const { return heldWay() == 0 && isHeld(Button::Down); }
    double endingBy(double ticks) const { return (ticks - endTick()) / (spec().ticks() - endTick()); }

    int m_goalRow;
    int m_deepestRow;
    /// Where the player last stood. Falls count from there, so that a jump adds nothing to them.
    int m_footRow;
    std::optional<Dig> m_dig;
    std::array<Find, 4> m_finds{};
    std::array<int, 4> m_haul{};
    double m_panFrom = 0;
};

Game game();

} // namespace tactus::arrows::courses::mine

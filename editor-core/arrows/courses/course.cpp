#include "editor-core/arrows/courses/course.h"

#include <list>
#include <mutex>

namespace tactus::arrows::courses {
namespace {

constexpr int ticksPerStill = 4 * ticksPerSecond;

class CourseMemory {
public:
    std::shared_ptr<const Course> find(const Spec& spec) {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_entries, spec, &Entry::first);
        if (found == m_entries.end()) return nullptr;
        m_entries.splice(m_entries.begin(), m_entries, found);
        return found->second;
    }

    void keep(const Spec& spec, std::shared_ptr<const Course> course) {
        constexpr int mostTicks = 2 * 3600 * ticksPerSecond;
        const std::scoped_lock lock(m_mutex);
        m_entries.emplace_front(spec, std::move(course));
        for (m_ticks += spec.ticks(); m_ticks > mostTicks; m_entries.pop_back())
            m_ticks -= m_entries.back().first.ticks();
    }

private:
    using Entry = std::pair<Spec, std::shared_ptr<const Course>>;

    std::mutex m_mutex;
    /// The one used last is first.
    std::list<Entry> m_entries;
    int m_ticks = 0;
};

} // namespace

Course::Course(const Spec& spec) {
    constexpr int mostAttempts = 8;
    for (; !m_isProven && m_attempts < mostAttempts; ++m_attempts) {
        Draws draws(spec.seed, m_attempts);
        const std::unique_ptr<World> world = spec.game->generate(spec, draws, m_attempts);
        world->playerBefore = world->player.centre;
        world->cameraBefore = world->camera;
        m_route = spec.game->solve(*world);
        m_stills.clear();
        for (int tick = 0; tick < spec.ticks(); ++tick) {
            if (tick % ticksPerStill == 0) m_stills.push_back(world->copy());
            world->step(keysAt(tick));
        }
        m_isProven = world->outcome() == Play::Outcome::Cleared && world->ledger().damage == 0;
    }
}

std::unique_ptr<World> Course::worldAt(int tick) const {
    std::unique_ptr<World> world =
        m_stills[std::clamp<std::ptrdiff_t>(tick / ticksPerStill, 0, std::ssize(m_stills) - 1)]->copy();
    while (world->tick() < tick) world->step(keysAt(world->tick()));
    return world;
}

std::shared_ptr<const Course> courseFor(const Spec& spec) {
    static CourseMemory memory;
    if (std::shared_ptr<const Course> known = memory.find(spec)) return known;
    auto course = std::make_shared<const Course>(spec);
    memory.keep(spec, course);
    return course;
}

} // namespace tactus::arrows::courses

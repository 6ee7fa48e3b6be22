// Crowds for C++11. astar.h describes each call.
#ifndef ASTAR_CROWD_HPP
#define ASTAR_CROWD_HPP

#include <cstddef>
#include <cstdint>
#include <vector>

#include "astar_route.hpp"

namespace astar {

using UnitId = std::uint32_t;
using UnitIds = std::vector<UnitId>;
using UnitState = AstarUnitState;
using UnitStates = std::vector<UnitState>;

struct Unit : AstarUnit {
    // A speed or radius of 0 is the default.
    explicit Unit(Position start, double cells_a_tick = 0, double body_radius = 0)
        : AstarUnit{sizeof(AstarUnit), 0, start, cells_a_tick, body_radius, 0, 0} {}
};

class Crowd : public detail::Handle<AstarCrowd, astar_crowd_free> {
public:
    Crowd() = default;
    explicit Crowd(const Grid& grid, std::int32_t mode = ASTAR_CROWD_FREE) {
        const AstarCrowdOptions options = {sizeof options, mode};
        create([&](AstarCrowd** out) { return astar_crowd_create(grid.get(), &options, out); });
    }

    // The number for Unit::kind.
    Result<std::uint32_t> add_kind(const Grid& shared) {
        return detail::result<std::uint32_t>(
            [&](std::uint32_t* out) { return astar_crowd_add_kind(get(), shared.get(), out); });
    }

    Result<UnitId> add(const Unit& unit) {
        return detail::result<UnitId>([&](UnitId* out) { return astar_crowd_add(get(), &unit, out); });
    }

    Status remove(UnitId id) { return astar_crowd_remove(get(), id); }
    Status place(UnitId id, Position position) { return astar_crowd_place(get(), id, position); }
    Status set_speed(UnitId id, double speed) { return astar_crowd_set_speed(get(), id, speed); }

    Status send(const UnitIds& ids, Position goal, double range = 0) { return order(ids, 0, goal, range, 0); }
    Status follow(const UnitIds& ids, UnitId target, double range = 0) {
        return order(ids, ASTAR_ORDER_FOLLOW, Position(), range, target);
    }
    Status stop(const UnitIds& ids) { return order(ids, ASTAR_ORDER_STOP, Position(), 0, 0); }
    Status hold(const UnitIds& ids) { return order(ids, ASTAR_ORDER_HOLD, Position(), 0, 0); }

    Status step() { return astar_crowd_step(get()); }

    Result<UnitState> state(UnitId id) const {
        UnitState answer = UnitState();
        answer.struct_size = sizeof answer;
        const Status status = astar_crowd_read(get(), &id, 1, &answer, sizeof answer);
        return {status, answer};
    }

    // One state for each id, or none after an error.
    Status read(const UnitIds& ids, UnitStates& states) const {
        states.resize(ids.size());
        if (!states.empty()) states.front().struct_size = sizeof(UnitState);
        const Status status = astar_crowd_read(get(), ids.data(), ids.size(), states.data(), sizeof(UnitState));
        if (status < 0) states.clear();
        return status;
    }

    // Not `near`, which is a macro on Windows.
    Status units_near(Position position, double within, UnitIds& ids) const {
        return detail::fill(ids, [&](UnitId* out, std::size_t capacity, std::size_t* count) {
            return astar_crowd_near(get(), position, within, out, capacity, count);
        });
    }

    Status save(Bytes& bytes) const { return list(astar_crowd_save, bytes); }
    Status load(const Bytes& bytes) { return astar_crowd_load(get(), bytes.data(), bytes.size()); }

private:
    Status order(const UnitIds& ids, std::uint32_t flags, Position goal, double range, UnitId target) {
        const AstarOrder raw = {sizeof raw, flags, goal, range, target, 0};
        return astar_crowd_order(get(), ids.data(), ids.size(), &raw);
    }
};

}  // namespace astar

#endif  // ASTAR_CROWD_HPP

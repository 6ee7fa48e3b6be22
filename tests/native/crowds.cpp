// Calls everything in astar_crowd.hpp.
#undef NDEBUG
#include <cassert>

#include "astar_crowd.hpp"

namespace {

using astar::center_of;
using astar::Crowd;
using astar::Unit;
using astar::UnitId;

astar::Grid field() { return {{0, 0, 8, 3}, astar::Bytes(24, 1)}; }

void run(Crowd& crowd, int ticks) {
    for (int tick = 0; tick < ticks; tick++) assert(crowd.step() == ASTAR_OK);
}

void orders() {
    Crowd crowd(field(), ASTAR_CROWD_TILES);
    const UnitId scout = crowd.add(Unit(center_of({0, 0}), 1)).value, dog = crowd.add(Unit(center_of({0, 2}), 1)).value;
    assert(crowd.send({scout}, center_of({7, 0}), 2) == ASTAR_OK && crowd.follow({dog}, scout, 3) == ASTAR_OK);
    run(crowd, 12);
    astar::UnitStates states;
    assert(crowd.read({scout, dog}, states) == ASTAR_OK && states[0].cell == (astar::Point{5, 0}));
    assert(states[1].status == ASTAR_OK && astar::distance(states[0].position, states[1].position) <= 3);

    assert(crowd.hold({scout}) == ASTAR_OK && crowd.send({dog}, states[0].position) == ASTAR_OK);
    run(crowd, 20);
    assert(crowd.state(dog).value.status == ASTAR_PARTIAL);
    assert(crowd.stop({dog}) == ASTAR_OK && crowd.state(dog).value.status == ASTAR_OK);
    assert(crowd.remove(dog) == ASTAR_OK && crowd.read({dog}, states) < 0 && states.empty());
}

void kinds_and_saves() {
    const astar::Grid grid = field();
    Crowd crowd(grid);
    Unit unit(center_of({0, 0}));
    unit.kind = crowd.add_kind(grid).value;
    const UnitId id = crowd.add(unit).value;
    assert(unit.kind == 1 && crowd.place(id, center_of({2, 1})) == ASTAR_OK && crowd.set_speed(id, 0.5) == ASTAR_OK);
    astar::Bytes bytes;
    assert(crowd.send({id}, center_of({7, 1})) == ASTAR_OK && crowd.save(bytes) == ASTAR_OK);
    run(crowd, 4);
    astar::UnitIds found;
    assert(crowd.units_near(center_of({4, 1}), 0.1, found) == ASTAR_OK && found == astar::UnitIds(1, id));
    assert(crowd.load(bytes) == ASTAR_OK && crowd.state(id).value.position == center_of({2, 1}));
    assert(Crowd(grid, 7).status() == ASTAR_ERROR_INVALID_ARGUMENT && Crowd().step() == ASTAR_ERROR_NULL_POINTER);
}

}  // namespace

int main() {
    orders();
    kinds_and_saves();
}

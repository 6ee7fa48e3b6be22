// Succeeds if a unit walks round a wall to its goal.
#include <astar_crowd.hpp>

int main() {
    const astar::Grid grid({0, 0, 3, 2}, {1, 0, 1, 1, 1, 1}, ASTAR_MOVES_4);
    astar::Crowd crowd(grid);
    const astar::UnitId unit = crowd.add(astar::Unit({0.5, 0.5})).value;
    crowd.send({unit}, {2.5, 0.5});
    for (int tick = 0; tick < 99; tick++) crowd.step();
    return crowd.state(unit).value.position.x == 2.5 ? 0 : 1;
}

// Calls everything in astar_route.hpp.
#undef NDEBUG
#include <cassert>

#include "astar_route.hpp"

namespace {

using astar::Grid;
using astar::Position;
using astar::Positions;
using astar::RouteQuery;

const Position start = {-0.5, 0.5}, goal = {1.5, 0.5};

Grid detour() { return {{-1, 0, 3, 2}, {1, 0, 1, 1, 1, 1}}; }

void positions() {
    assert(astar::center_of({-1, 0}) == start && astar::center_of({0, 0}, 2) == (Position{1, 1}));
    assert(start + (goal - start) * 0.5 == (Position{0.5, 0.5}) && start != goal && astar::distance(start, goal) == 2);
}

void routes() {
    Grid grid = detour();
    Positions route;
    RouteQuery query(start, goal, 0.25);
    assert(find_route(grid, query, route) && route == (Positions{start, {-0.25, 1.25}, {1.25, 1.25}, goal}));
    assert(check_route(grid, route, 0.25).value == 4 && check_route(grid, route, 0.5).value == 1);
    assert(find_route(grid, {start, goal, 0.5, ASTAR_COST_ONLY}, route).cost == 4 && route.empty());
    query.max_cost = 3;
    assert(find_route(grid, query, route).status == ASTAR_TOO_FAR && route.empty());
    query.blocked = {{0, 1}};
    assert(find_route(grid, query, route).status == ASTAR_NO_PATH);
    assert(find_route(Grid(), query, route).status == ASTAR_ERROR_NULL_POINTER && route.empty());
}

void ranges_and_penalties() {
    const Grid grid = detour();
    Positions route;
    RouteQuery query(start, goal, 0.25);
    assert(find_route(grid, query.within(2), route) && route == Positions{start});
    assert(find_route(grid, query.within(2, Grid()), route).status == ASTAR_ERROR_INVALID_ARGUMENT);
    query.within(2, grid);
    query.penalties = {{{-1, 1}, 5}};
    assert(find_route(grid, query, route).cost > 6 && route.back() == (Position{0.5, 1.5}));
}

void a_route_with_many_bends() {
    astar::Bytes cells;
    for (int y = 0; y < 401; y++)
        for (int x = 0; x < 3; x++) cells.push_back(y % 2 == 0 || x == (y % 4 == 1 ? 2 : 0) ? 1 : 0);
    Positions route;
    assert(find_route(Grid({0, 0, 3, 401}, cells), {{0.5, 0.5}, {2.5, 400.5}, 0.25}, route) && route.size() == 402);
}

void moves() {
    const Grid grid = detour();
    assert(closest_position(grid, {0.125, 0.5}, 0.25).value == (Position{-0.25, 0.5}));
    assert(advance(grid, start, {-0.5, 1.5}, 0.25).status == ASTAR_OK);
    assert(advance(grid, start, {0, 0.75}, 0.25).value == (Position{-0.25, 0.625}));
    assert(slide(grid, start, {0, 0.75}, 0.25).value == (Position{-0.25, 0.75}));
    const astar::Field field(grid, astar::FieldQuery::toward({{1, 0}}));
    assert(next_position(field, start, 0.25).value == (Position{-0.25, 1.25}));
}

}  // namespace

int main() {
    for (const auto test : {positions, routes, ranges_and_penalties, a_route_with_many_bends, moves}) test();
}

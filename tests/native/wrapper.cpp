// Calls every member of astar.hpp.
#undef NDEBUG
#include <cassert>
#include <cmath>
#include <cstring>
#include <type_traits>

#include "astar.hpp"

namespace {

using astar::Bytes;
using astar::Field;
using astar::FieldQuery;
using astar::Grid;
using astar::PathInfo;
using astar::Point;
using astar::Points;
using astar::Query;
using astar::Rules;
using astar::Search;

template <class T>
constexpr bool is_move_only() {
    return std::is_nothrow_move_constructible<T>::value && std::is_nothrow_move_assignable<T>::value &&
           !std::is_copy_constructible<T>::value && !std::is_copy_assignable<T>::value;
}
static_assert(is_move_only<Grid>() && is_move_only<Field>() && is_move_only<Search>(), "a handle has one owner");

const astar::Rect area = {-1, 0, 3, 2};
const Point start = {-1, 0}, wall = {0, 0}, goal = {1, 0}, bridge = {0, 1}, outside = {5, 5};

// The way round the wall costs 6.
Grid detour() { return {area, {1, 0, 1, 1, 3, 1}}; }

void handles() {
    Grid grid = detour();
    assert(grid && grid.status() == ASTAR_OK && grid.bounds().x == -1 && grid.bounds().height == 2);
    const AstarGrid* const raw = grid.get();
    const Grid owner = std::move(grid);
    // NOLINTNEXTLINE(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that state is under test.
    assert(owner.get() == raw && !grid && grid.status() == ASTAR_ERROR_NULL_POINTER);

    const Grid refused(area, {1, 1});
    assert(!refused && refused.status() == ASTAR_ERROR_INVALID_ARGUMENT && refused.bounds().width == 0);
    assert(std::strcmp(astar::message(refused.status()), astar_status_message(ASTAR_ERROR_INVALID_ARGUMENT)) == 0);
}

void empty_handles() {
    Points path = {start};
    std::vector<PathInfo> infos;
    assert(Grid().find_path(start, goal, path).status == ASTAR_ERROR_NULL_POINTER && path.empty());
    assert(Grid().find_paths({{start, goal}}, path, infos) == ASTAR_ERROR_NULL_POINTER);
    assert(infos[0].status == ASTAR_ERROR_NULL_POINTER && !infos[0]);
    assert(!Grid().is_reachable(start, start) && Grid().share(Rules()).status() == ASTAR_ERROR_NULL_POINTER);
    assert(Field().cost(start).status == ASTAR_ERROR_NULL_POINTER && Search().step() == ASTAR_ERROR_NULL_POINTER);
}

void rules() {
    const Grid grid = detour();
    Points path;
    assert(grid.share(Rules().set_cost(3, 1)).find_path(start, goal, path).cost == 4);
    assert(grid.share(Rules().set_cost(1, 2)).find_path(start, goal, path).cost == 9);
    assert(grid.share(Rules().set_cost(255, 1).set_cost(0, 1)).find_path(start, goal, path).cost == 2);
    assert(std::fabs(grid.share(ASTAR_MOVES_8_SQUEEZE).find_path(bridge, goal, path).cost - std::sqrt(2.0)) < 1e-6);
    assert(grid.share(Rules(ASTAR_MOVES_4, 2)).find_path(start, goal, path).status == ASTAR_START_BLOCKED);
    Rules too_long;
    too_long.costs.resize(257);
    assert(grid.share(too_long).status() == ASTAR_ERROR_INVALID_ARGUMENT);
}

void edits() {
    Grid grid = detour();
    Bytes cells;
    assert(grid.set_cell(bridge, 0) == ASTAR_OK && grid.cell(bridge).value == 0 && !grid.is_reachable(start, goal));
    assert(grid.set_link(start, goal, 1) == ASTAR_OK && grid.is_reachable(start, goal));
    assert(grid.remove_link(start, goal) == ASTAR_OK && !grid.is_reachable(start, goal));
    assert(grid.set_cells({0, 0, 1, 2}, {7, 8}) == ASTAR_OK);
    assert(grid.get_cells(area, cells) == ASTAR_OK && cells == Bytes({1, 7, 1, 1, 8, 1}));
    assert(grid.set_exits({-1, 0, 1, 1}, {0}) == ASTAR_OK && !grid.is_reachable(start, goal));
    assert(grid.cell(outside).status == ASTAR_ERROR_OUT_OF_BOUNDS);
    assert(grid.get_cells({0, 0, INT32_MAX, INT32_MAX}, cells) < 0 && cells.empty());
}

void paths() {
    const Grid grid = detour();
    Points path;
    assert(grid.find_path(start, goal, path).cost == 6 && path == Points({start, {-1, 1}, bridge, {1, 1}, goal}));
    const Point* const buffer = path.data();
    assert(grid.find_path(start, goal, path, ASTAR_WAYPOINTS) && path.size() == 4 && path.data() == buffer);
    assert(grid.find_path(start, goal, path, ASTAR_COST_ONLY).point_count == 5 && path.empty());
    assert(grid.find_path(start, outside, path, ASTAR_NEAREST) && path.back() != goal);

    Query query(start, goal);
    query.max_cost = 5;
    assert(grid.find_path(query, path).status == ASTAR_TOO_FAR && path.empty());
    query.goals = {goal, bridge};
    assert(grid.find_path(query, path).goal_index == 1);
    query.max_cost = astar::unlimited;
    query.blocked = {bridge};
    assert(grid.find_path(query, path).status == ASTAR_NO_PATH);
}

void lists() {
    const Grid grid({0, 0, 3, 1}, {1, 1, 1});
    const Point from = {2, 0};
    Query assigned(from, {0, 0}), braces = assigned, emptied = assigned, flagged(from, {0, 0}, ASTAR_GOAL_LIST);
    assigned.goals = Points();
    braces.goals = {};
    emptied.goals = {{1, 0}};
    emptied.goals.pop_back();
    Points path;
    for (const Query& none : {assigned, braces, emptied, flagged, Query(from, {}), Query::to_any(from, {outside})})
        assert(grid.find_path(none, path).status == ASTAR_NO_PATH && Search(grid, none).step(9) == ASTAR_NO_PATH);

    Query strays = Query::to_any(from, {outside, {0, 0}}, ASTAR_WAYPOINTS);
    strays.blocked = {outside};
    assert(grid.find_path(strays, path).goal_index == 1 && path == Points({from, {0, 0}}));
    assert(grid.find_path(Query(from, {0, 0}), path).cost == 2);
}

void long_answers() {
    const Grid grid({0, 0, 3000, 1}, Bytes(3000, 1));
    const Query across({0, 0}, {2999, 0});
    Points path, batch, chokes, reached;
    std::vector<PathInfo> infos;
    assert(grid.find_path(across, path) && path.size() == 3000 && path.back() == across.goal);
    const std::vector<Query> queries = {across, {{0, 0}, {9, 0}, ASTAR_COST_ONLY}, {outside, outside}, across};
    assert(grid.find_paths(queries, batch, infos) == ASTAR_OK && batch.size() == 6000 && batch.back() == across.goal);
    assert(infos[1].cost == 9 && infos[2].status == ASTAR_ERROR_OUT_OF_BOUNDS && infos[3].offset == 3000);
    assert(grid.find_paths({}, batch, infos) == ASTAR_OK && batch.empty() && infos.empty());
    assert(grid.choke_points({across.start}, across.goal, chokes) == ASTAR_OK && chokes == path);
    assert(Field(grid, FieldQuery::toward({across.start})).cells(reached) == ASTAR_OK && reached.size() == 3000);
}

void questions() {
    const Grid grid = detour();
    assert(grid.line_of_sight({-1, 1}, {1, 1}) && !grid.line_of_sight(start, goal));
    assert(grid.would_block({bridge}, {start}, goal) && !grid.would_block({wall}, {start}, goal));
    assert(grid.would_block({outside, bridge}, {outside, start}, goal));
    assert(grid.would_block({bridge}, {start}, outside).status == ASTAR_ERROR_OUT_OF_BOUNDS);
    assert(grid.check_path({start, wall}).value == 1);
    assert(grid.check_path({start, wall}, ASTAR_ALLOW_BLOCKED_GOAL).value == 2);
}

void baking() {
    Grid grid({0, 0, 40, 40}, Bytes(1600, 1));
    grid.set_cell({5, 5}, 9);
    assert(grid.memory_usage().value > 1600 && !grid.is_baked() && grid.bake_progress().value == 0);
    assert(grid.bake(1) == ASTAR_ERROR_TOO_LARGE);
    assert(grid.bake() == ASTAR_OK && grid.is_baked() && grid.bake_progress().value == 1);

    astar::Points path;
    const std::size_t cold = grid.memory_usage().value;
    assert(grid.find_path({0, 0}, {39, 20}, path) && grid.memory_usage().value > cold + 1000);
    assert(grid.trim_memory() == ASTAR_OK && grid.memory_usage().value < cold + 1000);
}

void fields() {
    Grid grid = detour();
    Field field(grid, FieldQuery::toward({goal}));
    std::vector<double> costs;
    Points points;
    assert(field && field.cost(start).value == 6 && field.next(bridge).value == (Point{1, 1}) && !field.is_stale());
    assert(field.read_costs(area, costs) == ASTAR_OK);
    assert(costs == std::vector<double>({6, astar::unlimited, 0, 5, 2, 1}));
    assert(field.read_next({0, 0, 2, 1}, points) == ASTAR_OK && points == Points({wall, goal}));

    FieldQuery range = FieldQuery::range(start, 4);
    assert(field.update(range) == ASTAR_OK && field.cost(bridge).value == 4 &&
           field.cost(goal).status == ASTAR_NO_PATH);
    range.blocked = {bridge};
    assert(field.update(range) == ASTAR_OK && grid.set_cell(wall, 1) == ASTAR_OK && field.is_stale());
    assert(field.cells(points) == ASTAR_STALE && points.size() == 2);

    const Field walled(detour(), FieldQuery::toward({wall}));
    assert(walled && walled.status() == ASTAR_GOAL_BLOCKED);
    const Field empty(grid, FieldQuery());
    assert(empty && empty.status() == ASTAR_NO_PATH && empty.cells(points) == ASTAR_OK && points.empty());
}

void contents() {
    Grid grid = detour();
    Bytes exits, saved;
    std::vector<astar::Link> links;
    assert(grid.set_link(start, goal, 4) == ASTAR_OK && grid.set_edge(start, goal, 9) == ASTAR_OK);
    assert(grid.set_exits({0, 1, 1, 1}, {ASTAR_EXIT_UP}) == ASTAR_OK && grid.resize({-1, 0, 4, 2}) == ASTAR_OK);
    assert(grid.save(saved) == ASTAR_OK);
    const Grid loaded = Grid::load(saved);
    assert(loaded.bounds().width == 4 && loaded.edge(start, goal).value == 9);
    assert(loaded.get_links(links) == ASTAR_OK && links.size() == 1 && links[0].to == goal && links[0].cost == 4);
    assert(loaded.get_exits({0, 0, 1, 2}, exits) == ASTAR_OK && exits == (Bytes{ASTAR_EXIT_ALL, ASTAR_EXIT_UP}));
    saved.pop_back();
    assert(Grid::load(saved).status() == ASTAR_ERROR_CORRUPT);
}

void surroundings() {
    const Grid grid = detour();
    Points points;
    std::vector<astar::Step> steps;
    assert(grid.can_see(start, wall) && !grid.can_see(start, goal));
    assert(grid.visible_cells(start, 1, points) == ASTAR_OK && points.size() == 3);
    assert(grid.closest_open(outside).value == (Point{1, 1}));
    assert(grid.steps({-1, 1}, steps) == ASTAR_OK && steps.size() == 2 && steps[1].point == bridge &&
           steps[1].cost == 3);
    assert(grid.find_path(Query(start, goal).within(2), points).cost == 0);
    assert(grid.find_path(Query(start, goal).within(2, grid), points).cost == 4);
    assert(grid.find_path(Query(start, goal).within(2, Grid()), points).status == ASTAR_ERROR_INVALID_ARGUMENT);

    FieldQuery query = FieldQuery::toward({start, goal});
    query.source_costs = {20, 2};
    query.penalties = {{bridge, 10}};
    assert(Field(grid, query).cost(start).value == 18);
    query.source_costs.pop_back();
    assert(Field(grid, query).status() == ASTAR_ERROR_INVALID_ARGUMENT);
}

void searches() {
    Search search(detour(), Query(start, goal, ASTAR_COST_ONLY));
    std::vector<astar::SearchNode> nodes;
    Points path;
    assert(search.step() == ASTAR_IN_PROGRESS && search.path(path).status == ASTAR_IN_PROGRESS);
    assert(search.closed(nodes) == ASTAR_OK && nodes.size() == 1 && nodes[0].point == start);
    assert(search.open(nodes) == ASTAR_OK && nodes.size() == 1 && nodes[0].parent == start && nodes[0].g == 1);
    assert(search.restart(Query(start, outside)) == ASTAR_ERROR_OUT_OF_BOUNDS);
    assert(search.step(100) == ASTAR_OK && search.path(path).cost == 6 && path.empty());
    assert(search.restart(Query(start, goal)) == ASTAR_OK && search.step(100) == ASTAR_OK);
    assert(search.path(path) && path.size() == 5);
}

}  // namespace

int main() {
    for (const auto test : {handles, empty_handles, rules, edits, paths, lists, long_answers, questions, baking, fields,
                            contents, surroundings, searches})
        test();
}

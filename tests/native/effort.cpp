// Counts the searches, allocations and writes of astar.hpp.
#undef NDEBUG
#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "astar.h"

namespace {
int searches = 0, allocations = 0;
}  // namespace

#define astar_find_path(...) (searches++, astar_find_path(__VA_ARGS__))
#define astar_find_paths(...) (searches++, astar_find_paths(__VA_ARGS__))
#define astar_choke_points(...) (searches++, astar_choke_points(__VA_ARGS__))
#include "astar.hpp"

void* operator new(std::size_t size) {
    allocations++;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }

namespace {

using astar::Grid;
using astar::Point;
using astar::Points;
using astar::Query;

// One corridor that winds through every other row.
Grid snake(int side) {
    astar::Bytes cells;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) cells.push_back(y % 2 == 0 || x == (y % 4 == 1 ? side - 1 : 0));
    return {{0, 0, side, side}, cells};
}

void new_vectors_take_one_search() {
    const Grid grid = snake(201);
    Points path, batch, chokes;
    std::vector<astar::PathInfo> infos;
    assert(grid.find_path({0, 0}, {200, 200}, path) && path.size() == 20401 && searches == 1);
    const std::vector<Query> queries(1000, Query({0, 0}, {200, 0}));
    assert(grid.find_paths(queries, batch, infos) == ASTAR_OK && batch.size() == 201000 && searches == 2);
    assert(grid.choke_points({{0, 0}}, {200, 200}, chokes) == ASTAR_OK && chokes.size() == 20401 && searches == 3);
}

void an_answer_past_the_estimate_is_searched_again_only_once() {
    const Grid grid = snake(501);
    Points path, other;
    assert(grid.find_path({0, 0}, {500, 500}, path) && path.size() == 126001 && searches == 2);
    assert(grid.find_path({0, 0}, {500, 500}, other) && other == path && searches == 3);
}

void a_short_answer_leaves_the_rest_of_a_large_vector_alone() {
    const Grid grid = snake(9);
    const astar::Field range(grid, astar::FieldQuery::range({0, 0}, 2));
    const Point mark = {7, 7};
    Points path(10000, mark);
    const Point* const memory = path.data();
    path.clear();
    assert(range.cells(path) == ASTAR_OK && path.size() == 3);
    assert(grid.find_path({0, 0}, {2, 0}, path) && path.size() == 3);
    assert(path.data() == memory && std::count(memory, memory + 10000, mark) == 9997);
}

void a_warm_query_allocates_nothing() {
    const Grid grid = snake(201);
    Points path;
    assert(grid.find_path({0, 0}, {200, 200}, path));
    allocations = 0;
    assert(grid.find_path({0, 0}, {2, 0}, path) && grid.find_path({0, 0}, {200, 200}, path));
    assert(allocations == 0 && searches == 3);
}

}  // namespace

int main() {
    for (const auto test : {new_vectors_take_one_search, an_answer_past_the_estimate_is_searched_again_only_once,
                            a_short_answer_leaves_the_rest_of_a_large_vector_alone, a_warm_query_allocates_nothing}) {
        searches = 0;
        test();
    }
}

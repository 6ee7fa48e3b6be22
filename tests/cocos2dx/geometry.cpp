// Tests astar_tiles.hpp, which needs no engine, against the shapes that Tiled's map format describes.
#include <random>
#include <vector>

#include "astar_tiles.hpp"
#include "expect.hpp"

using namespace astar;

namespace {

const int SIDE = 9;
const Rect AREA = {0, 0, SIDE, SIDE};

struct Tiling {
    std::string name;
    TileLayout layout;
    std::function<Position(Point)> center;
    std::vector<Position> outline;  // Counter-clockwise round the center.
};

Tiling tiling(const std::string& name, Orientation orientation, Position size, const std::vector<Position>& outline,
              const std::function<Position(Point)>& lattice) {
    const auto center = [lattice](Point cell) { return lattice(cell) + Position{-37.5, 411}; };
    return {name, TileLayout(orientation, size, center), center, outline};
}

// Tiles of 60 by 38 with straight sides of `side`. `layout` counts odd rows, even rows, odd columns, even columns.
Tiling staggered(double side, int layout) {
    const double s = side / 2;
    const Orientation orientation = side > 0 ? Orientation::Hexagonal : Orientation::Staggered;
    const std::string name = "side " + std::to_string(side) + ", layout " + std::to_string(layout);
    const auto shifted = [layout](int line) { return (line + layout) % 2 != 0 ? 1.0 : 0.0; };
    if (layout < 2) {
        return tiling(name, orientation, {60, 38}, {{30, -s}, {30, s}, {0, 19}, {-30, s}, {-30, -s}, {0, -19}},
                      [=](Point c) {
                          return Position{c.x * 60 + shifted(c.y) * 30, -c.y * (19 + s)};
                      });
    }
    return tiling(name, orientation, {60, 38}, {{30, 0}, {s, 19}, {-s, 19}, {-30, 0}, {-s, -19}, {s, -19}},
                  [=](Point c) {
                      return Position{c.x * (30 + s), -c.y * 38 - shifted(c.x) * 19};
                  });
}

std::vector<Tiling> tilings() {
    std::vector<Tiling> all;
    all.push_back(tiling("orthogonal", Orientation::Orthogonal, {60, 38}, {{30, -19}, {30, 19}, {-30, 19}, {-30, -19}},
                         [](Point c) {
                             return Position{c.x * 60.0, c.y * -38.0};
                         }));
    all.push_back(
        tiling("isometric", Orientation::Isometric, {60, 38}, {{30, 0}, {0, 19}, {-30, 0}, {0, -19}}, [](Point c) {
            return Position{(c.x - c.y) * 30.0, (c.x + c.y) * -19.0};
        }));
    for (const double side : {0, 6, 30}) {
        for (int layout = 0; layout < 4; ++layout) all.push_back(staggered(side, layout));
    }
    return all;
}

// How far inside the cell's outline the position is; negative outside.
double depth(const Tiling& tiles, Point cell, Position position) {
    double least = unlimited;
    Position from = tiles.outline.back();
    for (const Position to : tiles.outline) {
        const Position edge = to - from;
        const Position way = position - tiles.center(cell) - from;
        if (distance(from, to) > 0) least = std::min(least, (edge.x * way.y - edge.y * way.x) / distance(from, to));
        from = to;
    }
    return least;
}

Point random_cell(std::mt19937& random) {
    return {static_cast<int>(random() % SIDE), static_cast<int>(random() % SIDE)};
}
Grid open_grid(const Rules& rules) { return {AREA, Bytes(detail::cell_count(AREA), 1), rules}; }

void positions_fall_in_the_right_cell(const Tiling& tiles, std::mt19937& random) {
    std::uniform_real_distribution<double> anywhere(-900, 900);
    for (int trial = 0; trial < 5000; ++trial) {
        const Position position = {anywhere(random), anywhere(random)};
        const Point cell = tiles.layout.cell_at(position);
        EXPECT(depth(tiles, cell, position) > -1e-9);
        EXPECT(distance(tiles.layout.center_of(cell), tiles.center(cell)) < 1e-9);
    }
    for (const double absurd : {1e300, -unlimited, std::nan("")}) {
        const Point cell = tiles.layout.cell_at({absurd, absurd});
        EXPECT(std::max(std::abs(cell.x), std::abs(cell.y)) > 32768);
    }
}

void steps_join_the_cells_that_touch(const Tiling& tiles) {
    const Grid grid = open_grid(tiles.layout.moves(ASTAR_MOVES_8));
    const Grid edges_only = open_grid(tiles.layout.moves(ASTAR_MOVES_4));
    for (const Point from : {Point{4, 4}, Point{3, 4}, Point{4, 3}, Point{3, 3}}) {
        for (int index = 0; index < SIDE * SIDE; ++index) {
            const Point to = {index % SIDE, index / SIDE};
            if (to == from) continue;
            const Position middle = (tiles.center(from) + tiles.center(to)) * 0.5;
            const bool touching = depth(tiles, from, middle) > -1e-9;
            const bool at_corner = std::any_of(tiles.outline.begin(), tiles.outline.end(), [&](Position corner) {
                return distance(tiles.center(from) + corner, middle) < 1e-9;
            });
            EXPECT(tiles.layout.touch(from, to) == touching);
            EXPECT((grid.check_path({from, to}).value == 2) == touching);
            EXPECT((edges_only.check_path({from, to}).value == 2) == (touching && !at_corner));
        }
    }
}

// Each frame has a new walker or a new wall now and then, as in a game with an impatient player.
void retargeting_neither_jumps_nor_enters_a_wall(const Tiling& tiles, std::int32_t moves, std::mt19937& random) {
    Grid grid = open_grid(tiles.layout.moves(moves));
    Point goal = {4, 4};
    Walker walker(tiles.layout, tiles.center(goal));
    // An eighth of a diagonal step lands exactly on corners.
    const double stride = distance(tiles.center({0, 0}), tiles.center({1, 1})) / 8;
    for (int frame = 0; frame < 4000; ++frame) {
        const Position before = walker.position();
        const Point edited = random_cell(random);
        if (depth(tiles, edited, before) < -1) grid.set_cell(edited, random() % 3 == 0 ? 0 : 1);
        const bool tapped = random() % 7 == 0;
        if (tapped) {
            goal = random_cell(random);
            walker = Walker(tiles.layout, before);
        }
        if (tapped || !walker.is_clear(grid)) {
            const Status status = walker.plan(grid, goal);
            EXPECT(status == ASTAR_OK || status == ASTAR_PARTIAL);
        }
        const std::size_t ahead = walker.cells_ahead().size();
        walker.advance(stride);
        const double moved = distance(before, walker.position());
        const bool went_straight = ahead > 0 && ahead == walker.cells_ahead().size();
        EXPECT(went_straight ? std::abs(moved - stride) < 1e-9 : moved < stride + 1e-9);
        const Point here = tiles.layout.cell_at(walker.position());
        // A step counts as under way from within the tolerance of its line, so it may graze a corner by that much.
        EXPECT(grid.cell(here).value != 0 || depth(tiles, here, walker.position()) <= tiles.layout.tolerance());
    }
}

void particular_walks(const TileLayout& square) {
    Grid grid = open_grid(ASTAR_MOVES_4);
    const auto after = [&](double start, Point goal, double length) {
        Walker walker(square, square.center_of({0, 0}) + Position{start, 0});
        walker.plan(grid, goal);
        walker.advance(length);
        return walker.position() - square.center_of({0, 0});
    };
    EXPECT(distance(after(10, {5, 0}, 5), {15, 0}) < 1e-9);    // Onwards, without first turning back.
    EXPECT(distance(after(10, {0, 5}, 15), {0, -5}) < 1e-9);   // Back to the center, then round the corner.
    EXPECT(distance(after(0, {5, 0}, 1e9), {300, 0}) < 1e-9);  // One long frame.
    EXPECT(distance(after(10, {5, 0}, -5), {10, 0}) < 1e-9);
    EXPECT(distance(after(10, {5, 0}, std::nan("")), {10, 0}) < 1e-9);
    grid.set_cell({1, 0}, 0);
    EXPECT(distance(after(50, {2, 0}, 5), {45, 0}) <
           1e-9);  // Out of a wall that was built on the unit, the way it came.
    EXPECT(Walker(square, square.center_of({1, 0})).plan(grid, {5, 0}) == ASTAR_START_BLOCKED);
    grid.set_link({0, 0}, {8, 0}, 1);
    EXPECT(distance(after(10, {8, 0}, 11), {480, 0}) < 1e-9);  // A link is no stroll through the wall.
}

// How far a position in cells is from the closest wall or the map's border.
double clearance(const Grid& grid, Position at) {
    double least = unlimited;
    for (int y = -1; y <= SIDE; ++y) {
        for (int x = -1; x <= SIDE; ++x) {
            const Position closest = {std::fmin(std::fmax(at.x, x), x + 1), std::fmin(std::fmax(at.y, y), y + 1)};
            if (grid.cell({x, y}).value == 0) least = std::min(least, distance(at, closest));
        }
    }
    return least;
}

void a_body_neither_jumps_nor_touches_a_wall(const Tiling& tiles, std::uint32_t size, std::mt19937& random) {
    const Rules rules(ASTAR_MOVES_8, size);
    Grid grid = open_grid(rules);
    const double radius = size / 2.0 - 0.2, stride = 7;
    std::uniform_real_distribution<double> anywhere(-1, SIDE + 1);
    Position goal = tiles.center({4, 4});
    RouteWalker walker(tiles.layout, goal, radius, rules);
    int slanted_frames = 0;
    for (int frame = 0; frame < 4000; ++frame) {
        const Position before = walker.position(), cells = tiles.layout.to_cells(before);
        EXPECT(depth(tiles, {static_cast<int>(cells.x), static_cast<int>(cells.y)}, before) > -1e-9);
        const Point edited = random_cell(random);
        if (distance(center_of(edited), cells) > size + 1)
            grid.set_cell(edited, random() % (std::size_t{4} * size * size) == 0 ? 0 : 1);
        const bool tapped = random() % 17 == 0;
        if (tapped) {
            goal = tiles.layout.from_cells({anywhere(random), anywhere(random)});
            walker = RouteWalker(tiles.layout, before, radius, rules);
        }
        if (tapped || !walker.is_clear(grid)) {
            const Status status = walker.plan(grid, goal);
            EXPECT(status == ASTAR_PARTIAL ||
                   (status == ASTAR_OK && distance(walker.positions_ahead().back(), goal) < 0.01));
        }
        walker.advance(stride);
        const Position way = tiles.layout.to_cells(walker.position()) - cells;
        slanted_frames += std::abs(way.x * way.y * (std::abs(way.x) - std::abs(way.y))) > 1e-5 ? 1 : 0;
        EXPECT(distance(before, walker.position()) < stride + 1e-9);
        EXPECT(clearance(grid, cells + way) > radius - 1e-4);
    }
    EXPECT(slanted_frames > 1000);
}

void particular_routes(const TileLayout& square) {
    Rules rules;
    Grid grid = open_grid(rules);
    const auto after = [&](Position start, Position goal, double length) {
        RouteWalker walker(square, square.from_cells(start), 0.25, rules);
        walker.plan(grid, square.from_cells(goal));
        walker.advance(length);
        return square.to_cells(walker.position());
    };
    grid.set_cells({1, 0, 1, SIDE}, Bytes(SIDE, 0));
    EXPECT(distance(after({0.875, 0.5}, {0.5, 0.5}, 3.75), {0.8125, 0.5}) < 1e-9);  // It walks clear of the wall.
    grid.set_link({0, 0}, {8, 0}, 1);
    EXPECT(distance(after({0.25, 0.5}, {8.75, 0.5}, 22.5), {8.625, 0.5}) < 1e-9);
    grid.set_cells({1, 0, 1, SIDE}, Bytes(SIDE, 1));
    EXPECT(distance(after({0.25, 0.5}, {8.75, 0.5}, 22.5), {8.625, 0.5}) < 1e-9);  // Also over open ground.

    rules.wrap = ASTAR_WRAP_X | ASTAR_WRAP_Y;
    rules.floor_height = 3;
    grid = open_grid(rules);
    EXPECT(distance(after({0.5, 4.5}, {7.5, 4.5}, 45), {8.75, 4.5}) < 1e-9);
    EXPECT(distance(after({4.5, 3.25}, {4.5, 5.25}, 19), {4.5, 5.75}) < 1e-9);
}

void rounding_does_not_add_up_on_a_tall_map() {
    const auto drawn = [](Point cell) {
        return Position{static_cast<float>(cell.x * 32 / 2.4), static_cast<float>((4095 - cell.y) * 32 / 2.4)};
    };
    const TileLayout layout(Orientation::Orthogonal, {32 / 2.4, 32 / 2.4}, drawn);
    EXPECT(distance(layout.center_of({4095, 4095}), drawn({4095, 4095})) < 0.02);
}

void properties_are_read_as_people_write_them() {
    const auto read = [](const TileMeaning::Properties& properties, bool wall_by_default) {
        return TileMeaning(properties, "Collidable", "Cost", wall_by_default);
    };
    for (const char* yes : {"true", "True", "TRUE", "1", " true "}) EXPECT(read({{"collidable", yes}}, false).wall);
    for (const char* no : {"false", "False", "0"}) {
        const TileMeaning tile = read({{"Collidable", no}}, true);
        EXPECT(!tile.wall && tile.error.empty());
    }
    EXPECT(read({}, true).wall && !read({}, false).wall);
    EXPECT(read({{"COST", "255"}}, true).cost == 255 && !read({{"Cost", "3"}}, true).wall);
    EXPECT(read({{"Collidable", "maybe"}}, false).error == "Collidable \"maybe\"; write true or false");
    for (const char* bad : {"0", "-1", "256", "1.5", "1,5", "mud", "99999999999"})
        EXPECT(!read({{"Cost", bad}}, false).error.empty());
}

void all_four_flip_flags_are_dropped() {
    for (std::uint32_t flags = 0; flags < 16; ++flags)
        EXPECT(astar::without_flips(flags << 28U | 0x08000002U) == 0x08000002);
}

}  // namespace

int main() {
    std::mt19937 random(1);
    for (const Tiling& tiles : tilings()) {
        Tally::get().subject = tiles.name;
        positions_fall_in_the_right_cell(tiles, random);
        steps_join_the_cells_that_touch(tiles);
        for (const std::int32_t moves :
             {ASTAR_MOVES_4, ASTAR_MOVES_8, ASTAR_MOVES_8_CUT_CORNERS, ASTAR_MOVES_8_SQUEEZE}) {
            retargeting_neither_jumps_nor_enters_a_wall(tiles, moves, random);
        }
    }
    for (const Tiling& tiles : {tilings()[0], tilings()[1]}) {
        Tally::get().subject = tiles.name + " routes";
        for (const std::uint32_t size : {1U, 2U}) a_body_neither_jumps_nor_touches_a_wall(tiles, size, random);
    }
    Tally::get().subject = "particular cases";
    particular_routes(tilings()[0].layout);
    particular_walks(tilings()[0].layout);
    rounding_does_not_add_up_on_a_tall_map();
    properties_are_read_as_people_write_them();
    all_four_flip_flags_are_dropped();
    return Tally::get().report();
}

// Tile maps, free of any engine: where each cell lies, what a tile's properties mean, and how a unit walks.
// C++11. Positions are in the map's own units, with y up, unless they are "in cells", which count their rows downwards.
#ifndef ASTAR_TILES_HPP
#define ASTAR_TILES_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <locale>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "astar_route.hpp"

namespace astar {

// Tiled's map orientations.
enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal };

// Converts between cells and positions.
//
// It measures where a few tiles are drawn instead of repeating an engine's formulas, which differ between versions.
class TileLayout {
public:
    // `tile_size` is the box around one cell. `center_of` is also asked about cells far off the map, so that
    // the rounding of an engine's floats does not add up from row to row.
    TileLayout(Orientation orientation, Position tile_size, const std::function<Position(Point)>& center_of)
        : orientation_(orientation),
          tile_size_(tile_size),
          origin_(center_of({0, 0})),
          across_((center_of({BASELINE, 0}) - origin_) * (1.0 / BASELINE)),
          down_((center_of({0, BASELINE}) - origin_) * (1.0 / BASELINE)),
          odd_column_shift_(center_of({1, 0}) - origin_ - across_),
          odd_row_shift_(center_of({0, 1}) - origin_ - down_) {}

    // The center of a cell, on the map or off it.
    Position center_of(Point cell) const {
        return origin_ + across_ * cell.x + down_ * cell.y + odd_column_shift_ * std::abs(cell.x % 2) +
               odd_row_shift_ * std::abs(cell.y % 2);
    }

    // The cell whose rectangle, diamond or hexagon holds `position`. It may be off the map.
    Point cell_at(Position position) const {
        if (!is_staggered()) {
            const Position cells = to_cells(position);
            return {nearest_index(cells.x - 0.5), nearest_index(cells.y - 0.5)};
        }
        const Position offset = position - origin_;
        if (shifts_rows()) return staggered_cell_at(offset, {across_.x, down_.y}, odd_row_shift_.x, tile_size_.y);
        const Point flipped =
            staggered_cell_at({offset.y, offset.x}, {down_.y, across_.x}, odd_column_shift_.y, tile_size_.x);
        return {flipped.y, flipped.x};
    }

    // A position in cells, as routes measure it, and back. Only for orthogonal and isometric maps.
    Position to_cells(Position position) const {
        const Position offset = position - origin_;
        const double area = cross(across_, down_);
        return {cross(offset, down_) / area + 0.5, cross(across_, offset) / area + 0.5};
    }
    Position from_cells(Position cells) const { return origin_ + across_ * (cells.x - 0.5) + down_ * (cells.y - 0.5); }

    // Whether two cells share an edge or a corner.
    bool touch(Point a, Point b) const {
        const Position way = center_of(b) - center_of(a);
        const Position middle = center_of(a) + way * 0.5;
        const Position nudge = way * (tolerance() / std::hypot(way.x, way.y));
        return cell_at(middle - nudge) == a && cell_at(middle + nudge) == b;
    }

    // The `ASTAR_MOVES_*` rule that fits this map. `wanted` is a square rule; a hex map has no corners to cross.
    std::int32_t moves(std::int32_t wanted) const {
        if (!is_staggered()) return wanted;
        // Each family of rules lists odd rows, even rows, odd columns, even columns.
        const bool odd_shifted = shifts_rows() ? odd_row_shift_.x > 0 : odd_column_shift_.y < 0;
        const std::int32_t layout = (shifts_rows() ? 0 : 2) + (odd_shifted ? 0 : 1);
        if (orientation_ == Orientation::Hexagonal) return ASTAR_MOVES_HEX_ODD_ROWS + layout;
        return (wanted == ASTAR_MOVES_4 ? ASTAR_MOVES_STAGGERED_ODD_ROWS : ASTAR_MOVES_STAGGERED_8_ODD_ROWS) + layout;
    }

    // A distance too short to see, yet longer than the rounding of an engine's floats.
    double tolerance() const { return std::min(tile_size_.x, tile_size_.y) / 256; }

private:
    static constexpr std::int32_t BASELINE = 1 << 15;

    static double cross(Position a, Position b) { return a.x * b.y - a.y * b.x; }

    // Rounds to an index. Whatever is huge or not a number ends up off the largest map.
    static std::int32_t nearest_index(double value) {
        const double limit = 1 << 16;
        return static_cast<std::int32_t>(std::fmin(std::fmax(std::floor(value + 0.5), -limit), limit));
    }

    // Finds a cell in rows of hexagons, a diamond being a hexagon whose upright sides have no length.
    static Point staggered_cell_at(Position offset, Position pitch, double odd_shift, double height) {
        const double slope = 2 * (height - std::abs(pitch.y)) / std::abs(pitch.x);
        const auto in_row = [&](std::int32_t row) -> std::pair<Point, double> {
            const double x = offset.x - odd_shift * std::abs(row % 2);
            const std::int32_t column = nearest_index(x / pitch.x);
            return {Point{column, row}, std::abs(offset.y - row * pitch.y) + slope * std::abs(x - column * pitch.x)};
        };
        const std::int32_t row = nearest_index(offset.y / pitch.y - 0.5);
        const std::pair<Point, double> first = in_row(row);
        const std::pair<Point, double> second = in_row(row + 1);
        return first.second <= second.second ? first.first : second.first;
    }

    bool is_staggered() const {
        return orientation_ == Orientation::Staggered || orientation_ == Orientation::Hexagonal;
    }
    bool shifts_rows() const { return std::abs(odd_row_shift_.x) > std::abs(odd_column_shift_.y); }

    Orientation orientation_;
    Position tile_size_;
    Position origin_;
    Position across_;
    Position down_;
    Position odd_column_shift_;
    Position odd_row_shift_;
};

// Tiled keeps three flips and the turn of a hexagon in the top four bits of a tile's global id.
inline int without_flips(std::uint32_t gid) { return static_cast<int>(gid & 0x0FFFFFFFU); }

// What a tile's properties say about its cell. Letter case and spaces make no difference.
struct TileMeaning {
    using Properties = std::map<std::string, std::string>;

    bool wall = false;
    int cost = 0;       // 0: none is given.
    std::string error;  // Empty, unless a value makes no sense.

    TileMeaning(const Properties& properties, const std::string& wall_name, const std::string& cost_name,
                bool wall_by_default) {
        const std::string wall_text = value_of(properties, wall_name);
        const std::string cost_text = value_of(properties, cost_name);
        wall = wall_text == "true" || wall_text == "1" || (wall_by_default && wall_text.empty() && cost_text.empty());
        if (wall) return;
        if (!wall_text.empty() && wall_text != "false" && wall_text != "0") {
            error = wall_name + " \"" + wall_text + "\"; write true or false";
        }
        std::istringstream digits(cost_text);
        if (!cost_text.empty() && !(digits >> cost && digits.eof() && cost >= 1 && cost <= 255)) {
            error = cost_name + " \"" + cost_text + "\"; write a whole number from 1 to 255";
        }
    }

private:
    static std::string folded(const std::string& text) {
        std::string result;
        for (const char letter : text) {
            if (letter != ' ') result += std::tolower(letter, std::locale::classic());
        }
        return result;
    }

    static std::string value_of(const Properties& properties, const std::string& name) {
        const auto found = std::find_if(
            properties.begin(), properties.end(),
            [&](const Properties::value_type& property) { return folded(property.first) == folded(name); });
        return found == properties.end() ? "" : folded(found->second);
    }
};

namespace detail {

// Moves `position` toward `target` by up to `length`, takes off what that used, and tells whether it got there.
inline bool reach(Position& position, Position target, bool jumps, double& length) {
    const double gap = jumps ? 0 : distance(position, target);
    if (length >= gap) {
        position = target;
        length -= gap;
        return true;
    }
    if (length > 0) position = position + (target - position) * (length / gap);
    return false;
}

}  // namespace detail

// Moves a position from center to center of a path's cells.
//
// It works out the step that a unit is in from the position alone, so a new walker can take over in mid-step.
class Walker {
public:
    Walker(const TileLayout& layout, Position position) : layout_(layout), position_(position) {}

    Position position() const { return position_; }
    bool has_arrived() const { return next_ == path_.size(); }

    // The cells whose centers are still ahead.
    Points cells_ahead() const { return cells_from(next_); }

    // Heads for `goal`, or the nearest cell that can be reached, and crosses links in no time. Without a path it stops.
    Status plan(const Grid& grid, Point goal) {
        Points path;
        Status status = ASTAR_START_BLOCKED;
        for (const Point start : footholds()) {
            status = grid.find_path(start, goal, path, ASTAR_NEAREST).status;
            if (status != ASTAR_START_BLOCKED) break;
        }
        take(std::move(path), true);
        return status;
    }

    // Walks straight lines between the given cells, which may be waypoints.
    void follow(Points path) { take(std::move(path), false); }

    // Whether the grid still allows the current step and all that follow.
    bool is_clear(const Grid& grid) const {
        const Points rest = cells_from(next_ == 0 ? 0 : next_ - 1);
        return grid.check_path(rest, ASTAR_SMOOTH).value == rest.size();
    }

    // Walks `length` further, round as many turns as that takes.
    void advance(double length) {
        while (!has_arrived() && detail::reach(position_, layout_.center_of(path_[next_]), is_jump(next_), length))
            ++next_;
    }

private:
    // The cells that a new path may start from, best first.
    Points footholds() const {
        const Point here = layout_.cell_at(position_);
        Points cells(1, here);
        // Halfway through a diagonal step, the position touches four cells.
        for (const double x : {-1, 0, 1}) {
            for (const double y : {-1, 0, 1})
                cells.push_back(layout_.cell_at(position_ + Position{x, y} * layout_.tolerance()));
        }
        // If a wall was built here in mid-step, the step's other end lies straight away from this center.
        const Position center = layout_.center_of(here);
        Position away = position_ - center;
        if (distance(position_, center) > layout_.tolerance()) {
            while (layout_.cell_at(center + away) == here && std::isfinite(away.x + away.y)) away = away * 1.5;
            cells.push_back(layout_.cell_at(center + away));
        }
        return cells;
    }

    // Unless the path's first step is already under way, the walk begins at the center of its first cell.
    void take(Points path, bool jumps) {
        path_ = std::move(path);
        jumps_ = jumps;
        next_ = path_.size() > 1 && !is_jump(1) && is_between(path_[0], path_[1]) ? 1 : 0;
    }

    bool is_between(Point first, Point second) const {
        const Position from = layout_.center_of(first);
        const Position to = layout_.center_of(second);
        const double share = std::fmin(distance(from, position_) / distance(from, to), 1);
        return distance(position_, from + (to - from) * share) <= layout_.tolerance();
    }

    bool is_jump(std::size_t index) const {
        return jumps_ && index > 0 && !layout_.touch(path_[index - 1], path_[index]);
    }
    Points cells_from(std::size_t index) const {
        return {path_.begin() + static_cast<std::ptrdiff_t>(index), path_.end()};
    }

    TileLayout layout_;
    Position position_;
    Points path_;
    std::size_t next_ = 0;
    bool jumps_ = false;
};

// Moves a position along a route, at any angle, as the center of a round body.
class RouteWalker {
public:
    // The radius is in cells, and the rules are those of the grid, whose bounds begin at (0, 0).
    RouteWalker(const TileLayout& layout, Position position, double radius, const AstarRules& rules)
        : layout_(layout), position_(position), radius_(radius), rules_(rules) {}

    Position position() const { return position_; }
    bool has_arrived() const { return next_ == route_.size(); }

    // The bends that are still ahead, and the end.
    Positions positions_ahead() const {
        Positions ahead = route_from(next_);
        for (Position& bend : ahead) bend = layout_.from_cells(bend);
        return ahead;
    }

    // Heads for `goal`, or as close to it as the body gets, and crosses links in no time. Without a route it stops.
    Status plan(const Grid& grid, Position goal) {
        const RouteQuery query(layout_.to_cells(position_), layout_.to_cells(goal), radius_, ASTAR_NEAREST);
        const Status status = find_route(grid, query, route_).status;
        const Rect area = grid.bounds();
        const double height = rules_.floor_height == 0 ? static_cast<double>(area.height) : rules_.floor_height;
        periods_ = {(rules_.wrap & ASTAR_WRAP_X) != 0 ? area.width : 0.0,
                    (rules_.wrap & ASTAR_WRAP_Y) != 0 ? height : 0};
        next_ = 0;
        jumps_.assign(route_.size(), false);
        for (std::size_t index = 1; index < route_.size(); ++index)
            jumps_[index] = is_link(grid, route_[index - 1], route_[index]);
        return status;
    }

    // Whether the grid still allows the current line and all that follow.
    bool is_clear(const Grid& grid) const {
        const Positions rest = route_from(next_ == 0 ? 0 : next_ - 1);
        return check_route(grid, rest, radius_).value == rest.size();
    }

    // Walks `length` further, round as many bends as that takes. A body that overlaps a wall first walks clear of it.
    void advance(double length) {
        for (; !has_arrived(); ++next_) {
            const Position bend = route_[next_], ahead = seen_from(layout_.to_cells(position_), bend);
            if (!detail::reach(position_, layout_.from_cells(ahead), jumps_[next_], length)) {
                if (ahead != bend) position_ = layout_.from_cells(wrapped(layout_.to_cells(position_), bend));
                return;
            }
            position_ = layout_.from_cells(bend);
        }
    }

private:
    // A link leads from center to center, through a wall or for less than the line would cost.
    bool is_link(const Grid& grid, Position from, Position to) const {
        std::vector<AstarStep> steps;
        const double half = center_of({0, 0}, rules_.agent_size).x, length = distance(from, seen_from(from, to));
        for (const double along : {from.x, from.y, to.x, to.y}) {
            if (std::fmod(along - half, 1) != 0) return false;
        }
        const auto cell_of = [&](Position center) {
            const Position corner = wrapped(center - Position{half - 0.5, half - 0.5}, center);
            return Point{static_cast<std::int32_t>(corner.x), static_cast<std::int32_t>(corner.y)};
        };
        detail::fill(steps, [&](AstarStep* items, std::size_t capacity, std::size_t* count) {
            return astar_steps(grid.get(), cell_of(from), items, capacity, count);
        });
        return std::any_of(steps.begin(), steps.end(), [&](const AstarStep& step) {
            return step.point == cell_of(to) &&
                   ((length > 1.5 && step.cost < length) || astar::advance(grid, from, to, radius_).status != ASTAR_OK);
        });
    }

    // The copy of `to` that lies the short way round the world.
    Position seen_from(Position from, Position to) const {
        const auto turns = [](double way, double period) {
            return period == 0 ? 0 : std::round(way / period) * period;
        };
        return to - Position{turns(to.x - from.x, periods_.x), turns(to.y - from.y, periods_.y)};
    }

    // The copy of a position that lies on the map, on the floor of `other`.
    Position wrapped(Position at, Position other) const {
        const auto start = [](double along, double period) {
            return period == 0 ? 0 : std::floor(along / period) * period;
        };
        return {at.x - start(at.x, periods_.x), at.y - start(at.y, periods_.y) + start(other.y, periods_.y)};
    }

    Positions route_from(std::size_t index) const {
        return {route_.begin() + static_cast<std::ptrdiff_t>(index), route_.end()};
    }

    TileLayout layout_;
    Position position_;
    double radius_;
    AstarRules rules_;           // Its tables are not read.
    Position periods_ = {0, 0};  // How far it is round the world, or 0.
    Positions route_;            // In cells.
    std::vector<bool> jumps_;
    std::size_t next_ = 0;
};

}  // namespace astar

#endif  // ASTAR_TILES_HPP

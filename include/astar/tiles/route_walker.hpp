// A unit that walks a route.
#ifndef ASTAR_TILES_ROUTE_WALKER_HPP
#define ASTAR_TILES_ROUTE_WALKER_HPP

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "walker.hpp"

namespace astar {

// Moves a position along a route, at any angle, as the center of a round body.
class RouteWalker {
public:
    // The radius is in cells, and the rules are those of the grid, whose bounds begin at (0, 0).
    RouteWalker(const TileLayout& layout, Position position, double radius, Rules rules)
        : layout_(layout), position_(position), radius_(radius), rules_(std::move(rules)) {}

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
        const double half = center_of({0, 0}, rules_.agent_size).x, length = distance(from, seen_from(from, to));
        for (const double along : {from.x, from.y, to.x, to.y}) {
            if (std::fmod(along - half, 1) != 0) return false;
        }
        const auto cell_of = [&](Position center) {
            const Position corner = wrapped(center - Position{half - 0.5, half - 0.5}, center);
            return Point{static_cast<std::int32_t>(corner.x), static_cast<std::int32_t>(corner.y)};
        };
        std::vector<Step> steps;
        grid.steps(cell_of(from), steps);
        return std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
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
    Rules rules_;
    Position periods_ = {0, 0};  // How far it is round the world, or 0.
    Positions route_;            // In cells.
    std::vector<bool> jumps_;
    std::size_t next_ = 0;
};

}  // namespace astar

#endif  // ASTAR_TILES_ROUTE_WALKER_HPP

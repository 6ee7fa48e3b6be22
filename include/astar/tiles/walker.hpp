// A unit that walks a path of cells.
#ifndef ASTAR_TILES_WALKER_HPP
#define ASTAR_TILES_WALKER_HPP

#include <cmath>
#include <cstddef>
#include <utility>

#include "layout.hpp"

namespace astar {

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

}  // namespace astar

#endif  // ASTAR_TILES_WALKER_HPP

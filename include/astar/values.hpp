// The plain values that calls take and give.
#ifndef ASTAR_VALUES_HPP
#define ASTAR_VALUES_HPP

#include <cstdint>
#include <limits>
#include <vector>

#include "../astar.h"

inline bool operator==(AstarPoint a, AstarPoint b) { return a.x == b.x && a.y == b.y; }
inline bool operator!=(AstarPoint a, AstarPoint b) { return !(a == b); }

namespace astar {

using Point = AstarPoint;
using Rect = AstarRect;
using SearchNode = AstarSearchNode;
using Penalty = AstarPenalty;
using Step = AstarStep;
using Link = AstarLink;
using Status = AstarStatus;
using Points = std::vector<Point>;
using Penalties = std::vector<Penalty>;
using Bytes = std::vector<std::uint8_t>;

constexpr double unlimited = std::numeric_limits<double>::infinity();

inline const char* message(Status status) { return astar_status_message(status); }

// A value, which is its type's default where the status is an error.
template <class T>
struct Result {
    Status status;
    T value;
};

// A yes or no. It converts to true only for a yes, and never for an error.
struct Answer {
    Status status;
    bool yes;
    explicit operator bool() const { return yes; }
};

// It converts to true if there is a path, whole (ASTAR_OK) or to the nearest cell (ASTAR_PARTIAL).
struct PathInfo : AstarPathInfo {
    PathInfo() : AstarPathInfo(astar_path_info()) {}
    explicit operator bool() const { return point_count > 0; }
};

}  // namespace astar

#endif  // ASTAR_VALUES_HPP

// A request for a path.
#ifndef ASTAR_QUERY_HPP
#define ASTAR_QUERY_HPP

#include <cstdint>
#include <initializer_list>

#include "handle.hpp"

namespace astar {

namespace detail {

// Copies what every kind of query has into its C struct.
template <class Raw, class AnyQuery>
void set_shared(Raw& raw, const AnyQuery& query) {
    raw.flags = query.flags | ASTAR_LIMIT_COST;
    raw.max_cost = query.max_cost;
    raw.blocked_count = static_cast<std::uint32_t>(query.blocked.size());
    raw.blocked = query.blocked.data();
    raw.penalty_count = static_cast<std::uint32_t>(query.penalties.size());
    raw.penalties = query.penalties.data();
}

// The options of both paths and routes.
template <class Self>
struct TripOptions {
    std::uint32_t flags;
    double max_cost = unlimited;  // It needs no ASTAR_LIMIT_COST.
    Points blocked;
    Penalties penalties;
    double range = 0;  // These two are set by within().
    const AstarGrid* sight = nullptr;

    // Stops within this distance of the goal.
    Self& within(double distance) {
        flags |= ASTAR_IN_RANGE;
        range = distance;
        return static_cast<Self&>(*this);
    }

    // The same, where the grid `eyes` can also see the goal. That grid must outlive the query.
    Self& within(double distance, const Handle<AstarGrid, astar_free>& eyes) {
        sight = eyes.get();
        // An empty handle must not pass for "no sight needed", so it gets a range that is refused.
        return within(eyes ? distance : -1);
    }

protected:
    explicit TripOptions(std::uint32_t query_flags) : flags(query_flags) {}

    template <class Raw>
    Raw with_options(Raw raw) const {
        set_shared(raw, *this);
        raw.range = range;
        raw.sight = sight;
        return raw;
    }
};

}  // namespace detail

// A vector of goals. Once it has been assigned, it stands in place of the single goal even while it is empty.
class Goals : public Points {
public:
    Goals& operator=(const Points& points) {
        Points::operator=(points);
        assigned_ = true;
        return *this;
    }

    Goals& operator=(std::initializer_list<Point> points) {
        assign(points);
        assigned_ = true;
        return *this;
    }

    bool is_meant() const { return assigned_ || !empty(); }

private:
    bool assigned_ = false;
};

struct Query : detail::TripOptions<Query> {
    Point start, goal;
    Goals goals;  // They need no ASTAR_GOAL_LIST.

    Query(Point from, Point to, std::uint32_t query_flags = 0) : TripOptions(query_flags), start(from), goal(to) {}

    // Braces in place of the goal are a list, so that `{}` is no goal and not (0, 0).
    Query(Point from, std::initializer_list<Point> to, std::uint32_t query_flags = 0)
        : Query(from, Point(), query_flags) {
        goals = to;
    }

    // The query for whichever goal is the cheapest to reach. With none, there is no path.
    static Query to_any(Point from, const Points& to, std::uint32_t query_flags = 0) {
        Query query(from, Point(), query_flags);
        query.goals = to;
        return query;
    }

    // Valid while this query is.
    AstarQuery raw() const {
        AstarQuery query = with_options(astar_query(start, goal));
        if (goals.is_meant()) query.flags |= ASTAR_GOAL_LIST;
        query.goal_count = static_cast<std::uint32_t>(goals.size());
        query.goals = goals.data();
        return query;
    }
};

}  // namespace astar

#endif  // ASTAR_QUERY_HPP

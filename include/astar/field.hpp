// The cost and next step of every cell, to or from the closest of several sources.
#ifndef ASTAR_FIELD_HPP
#define ASTAR_FIELD_HPP

#include <cstdint>
#include <utility>
#include <vector>

#include "grid.hpp"

namespace astar {

struct FieldQuery {
    Points sources, blocked;
    Penalties penalties;
    std::vector<std::uint32_t> source_costs;  // Empty, or one for each source.
    std::uint32_t flags = 0;
    double max_cost = unlimited;  // It needs no ASTAR_LIMIT_COST.

    // The field that leads to the sources from everywhere.
    static FieldQuery toward(Points sources) {
        FieldQuery query;
        query.sources = std::move(sources);
        return query;
    }

    // The field that leads away from the threats, as far as they reach for `max_cost`.
    static FieldQuery flee(Points threats, double max_cost = unlimited) {
        FieldQuery query = toward(std::move(threats));
        query.flags = ASTAR_FLEE;
        query.max_cost = max_cost;
        return query;
    }

    // The cells that a unit reaches for at most `max_cost`.
    static FieldQuery range(Point unit, double max_cost) {
        FieldQuery query = toward(Points(1, unit));
        query.flags = ASTAR_FROM_SOURCES;
        query.max_cost = max_cost;
        return query;
    }

    // Valid while this query is.
    AstarFieldQuery raw() const {
        AstarFieldQuery query = astar_field_query(sources.data(), static_cast<std::uint32_t>(sources.size()));
        detail::set_shared(query, *this);
        if (source_costs.empty()) return query;
        query.source_costs = source_costs.data();
        // The library cannot see how many there are, so a wrong number makes the query one that it refuses.
        if (source_costs.size() != sources.size()) query.struct_size = 0;
        return query;
    }
};

class Field : public detail::Handle<AstarField, astar_field_free> {
public:
    Field() = default;

    Field(const Grid& grid, const FieldQuery& query) {
        const AstarFieldQuery raw = query.raw();
        create([&](AstarField** out) { return astar_field_create(grid.get(), &raw, out); });
    }

    Status update(const FieldQuery& query) {
        const AstarFieldQuery raw = query.raw();
        return astar_field_update(get(), &raw);
    }

    Answer is_stale() const {
        return detail::answer([&](std::int32_t* out) { return astar_field_is_stale(get(), out); });
    }

    Result<double> cost(Point at) const {
        return detail::result<double>([&](double* out) { return astar_field_cost(get(), at, out); });
    }

    Result<Point> next(Point at) const {
        return detail::result<Point>([&](Point* out) { return astar_field_next(get(), at, out); });
    }

    Status read_costs(Rect area, std::vector<double>& costs) const {
        costs.resize(detail::cell_count(area));
        return astar_field_read(get(), &area, costs.data(), nullptr, costs.size());
    }

    Status read_next(Rect area, Points& steps) const {
        steps.resize(detail::cell_count(area));
        return astar_field_read(get(), &area, nullptr, steps.data(), steps.size());
    }

    Status cells(Points& reached) const { return list(astar_field_cells, reached); }
};

}  // namespace astar

#endif  // ASTAR_FIELD_HPP

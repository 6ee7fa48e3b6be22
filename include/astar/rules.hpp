// How one kind of unit moves.
#ifndef ASTAR_RULES_HPP
#define ASTAR_RULES_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "values.hpp"

namespace astar {

struct Rules {
    std::int32_t moves;
    std::uint32_t agent_size;
    Bytes costs, edge_costs;   // By value. Values past the end cost what they are.
    double diagonal_cost = 0;  // 0: sqrt(2).
    std::uint32_t wrap = 0, floor_height = 0;

    Rules(std::int32_t move_rule = ASTAR_MOVES_4, std::uint32_t size = 1) : moves(move_rule), agent_size(size) {}

    // Makes cells of this value cost so much to enter; 0 keeps the unit out.
    Rules& set_cost(std::uint8_t value, std::uint8_t cost) { return set(costs, value, cost); }

    // Makes edges of this value cost so much more to cross; ASTAR_EDGE_CLOSED keeps the unit from crossing.
    Rules& set_edge_cost(std::uint8_t value, std::uint8_t cost) { return set(edge_costs, value, cost); }

private:
    Rules& set(Bytes& table, std::uint8_t value, std::uint8_t cost) {
        while (table.size() <= value) table.push_back(static_cast<std::uint8_t>(table.size()));
        table[value] = cost;
        return *this;
    }
};

namespace detail {

template <class Call>
Status with_rules(const Rules& rules, Call call) {
    if (std::max(rules.costs.size(), rules.edge_costs.size()) > 256) return ASTAR_ERROR_INVALID_ARGUMENT;
    std::uint8_t costs[256], edge_costs[256];
    for (std::size_t value = 0; value < 256; value++)
        costs[value] = edge_costs[value] = static_cast<std::uint8_t>(value);
    std::copy(rules.costs.begin(), rules.costs.end(), costs);
    std::copy(rules.edge_costs.begin(), rules.edge_costs.end(), edge_costs);
    AstarRules raw = astar_rules(rules.moves);
    raw.agent_size = rules.agent_size;
    raw.costs = costs;
    raw.edge_costs = edge_costs;
    raw.diagonal_cost = rules.diagonal_cost;
    raw.wrap = rules.wrap;
    raw.floor_height = rules.floor_height;
    return call(&raw);
}

}  // namespace detail

}  // namespace astar

#endif  // ASTAR_RULES_HPP

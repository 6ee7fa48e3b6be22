// astar for C++11: move-only handles that free themselves, and results in vectors that can be reused.
// It needs neither exceptions nor RTTI. astar.h describes each call; the headers below say only what differs.
#ifndef ASTAR_HPP
#define ASTAR_HPP

#include "astar/field.hpp"
#include "astar/grid.hpp"
#include "astar/search.hpp"

#endif  // ASTAR_HPP

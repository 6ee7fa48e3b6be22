// Tile maps, free of any engine: where each cell lies, what a tile's properties mean, and how a unit walks.
// C++11. Positions are in the map's own units, with y up, unless they are "in cells", which count their rows downwards.
#ifndef ASTAR_TILES_HPP
#define ASTAR_TILES_HPP

#include "astar/tiles/layout.hpp"
#include "astar/tiles/meaning.hpp"
#include "astar/tiles/route_walker.hpp"
#include "astar/tiles/walker.hpp"

#endif  // ASTAR_TILES_HPP

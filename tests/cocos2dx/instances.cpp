// Instantiates every template of the adapter, to be compiled against an engine's headers. See docs/cocos2dx.md.
#include "astar_cocos2dx.hpp"

template <class Map>
bool makesGrids(Map* map) {
    return astar::TileGrid::fromLayer(map, "Walls") && astar::TileGrid::fromProperties(map, {"Ground"}) &&
           astar::TileGrid::fromFunction(map, [](astar::Point /*cell*/) { return 1; });
}

template bool makesGrids(cocos2d::TMXTiledMap*);
#if COCOS2D_VERSION < 0x00040000
template bool makesGrids(cocos2d::experimental::TMXTiledMap*);
#elif !defined(AX_VERSION)
template bool makesGrids(cocos2d::FastTMXTiledMap*);
#endif

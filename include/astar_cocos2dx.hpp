// astar for cocos2d-x 3.2 to 4.0 and Axmol 2: a grid from a tile map, touches to cells, and an action that walks. See
// docs/cocos2dx.md. Like the engine's nodes, these classes belong to the main thread.
#ifndef ASTAR_COCOS2DX_HPP
#define ASTAR_COCOS2DX_HPP

#include "astar/cocos2dx/tile_grid.hpp"
#include "astar/cocos2dx/walk.hpp"

#endif  // ASTAR_COCOS2DX_HPP

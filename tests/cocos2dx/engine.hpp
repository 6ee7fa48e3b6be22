#pragma once

#include <string>
#include <vector>

#include "astar_cocos2dx.hpp"
#include "expect.hpp"

using FastMap = cocos2d::experimental::TMXTiledMap;

void checkMap(const std::string& file);
void checkTiles();
void checkWalks();
void checkRoutes();

inline cocos2d::Vec2 tileAt(astar::Point cell) { return astar::detail::toVec2(cell); }

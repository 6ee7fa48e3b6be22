#pragma once

#include <cstddef>

#include "MapScene.h"
#include "astar_cocos2dx.hpp"

// Tap to walk, or tap to build and remove walls, on a map of each orientation.
class WalkScene : public MapScene {
public:
    CREATE_FUNC(WalkScene);

    bool init() override;
    void update(float seconds) override;

private:
    void showNextMap();
    void switchTool();
    void onTap(const cocos2d::Touch* touch) override;
    void walkTo(astar::Point cell);
    void toggleWall(astar::Point cell);

    std::size_t mapsShown_ = 0;
    bool building_ = false;
    cocos2d::MenuItemLabel* toolButton_ = nullptr;
    cocos2d::TMXTiledMap* map_ = nullptr;
    cocos2d::Sprite* hero_ = nullptr;
    cocos2d::DrawNode* trail_ = nullptr;
    astar::TileGridPtr tiles_;
};

#pragma once

#include <vector>

#include "MapScene.h"
#include "astar_cocos2dx.hpp"
#include "astar_crowd.hpp"

// Drag to select, tap to send. Two armies change sides over one bridge.
class CrowdScene : public MapScene {
public:
    CREATE_FUNC(CrowdScene);

    bool init() override;
    void update(float seconds) override;

private:
    struct Soldier {
        astar::UnitId id;
        cocos2d::Color4F color;
        bool selected;
    };

    void muster();
    void raiseArmy(int firstColumn, const cocos2d::Color4F& color, astar::Point goal);
    void onTap(const cocos2d::Touch* touch) override;
    void onDrag(const cocos2d::Touch* touch, bool ended) override;
    void drawSoldiers();

    bool onTiles_ = false;
    float lag_ = 0;
    astar::TileGridPtr tiles_;
    astar::Crowd crowd_;
    std::vector<Soldier> soldiers_;
    cocos2d::MenuItemLabel* modeButton_ = nullptr;
    cocos2d::DrawNode* canvas_ = nullptr;
    cocos2d::DrawNode* frame_ = nullptr;
};

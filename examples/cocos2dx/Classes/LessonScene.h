#pragma once

#include <string>

#include "MapScene.h"
#include "astar_cocos2dx.hpp"

// One round of A* for each tap, with all that the search knows drawn into the cells.
class LessonScene : public MapScene {
public:
    CREATE_FUNC(LessonScene);

    bool init() override;

private:
    void restart();
    void switchEstimate();
    void onTap(const cocos2d::Touch* touch) override;
    void walkPath();

    void drawSearch();
    void drawNode(const astar::SearchNode& node, const cocos2d::Color4F& color);
    void fill(astar::Point cell, const cocos2d::Color4F& color);
    void drawArrow(astar::Point cell, astar::Point parent);
    void write(astar::Point cell, const cocos2d::Vec2& corner, const std::string& text, float size,
               const cocos2d::Color3B& color);

    bool blind_ = false;
    int round_ = 0;
    astar::Status status_ = ASTAR_IN_PROGRESS;
    astar::TileGridPtr tiles_;
    astar::Search search_;
    cocos2d::MenuItemLabel* estimateButton_ = nullptr;
    cocos2d::DrawNode* board_ = nullptr;
    cocos2d::Sprite* hero_ = nullptr;
};

#pragma once

#include <functional>
#include <string>

#include "cocos2d.h"

// What the scenes share: a map in the middle, taps and drags on it, and a bar with a caption and buttons above.
class MapScene : public cocos2d::Scene {
public:
    enum : int { WIDTH = 960, HEIGHT = 640, BAR_HEIGHT = 64 };

    bool init() override;

protected:
    virtual void onTap(const cocos2d::Touch* touch) = 0;
    virtual void onDrag(const cocos2d::Touch* /*touch*/, bool /*ended*/) {}

    static cocos2d::Label* makeLabel(const std::string& text, float size, const cocos2d::Color3B& color);
    cocos2d::TMXTiledMap* addMap(const std::string& file);

    // Buttons line up from the right.
    cocos2d::MenuItemLabel* addButton(const std::string& text, const std::function<void()>& onPress);
    void say(const std::string& text) { caption_->setString(text); }

private:
    bool dragging_ = false;
    cocos2d::Label* caption_ = nullptr;
    cocos2d::Menu* buttons_ = nullptr;
};

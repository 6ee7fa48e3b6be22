#include "MapScene.h"

#include <cstdlib>

USING_NS_CC;

namespace {
const float BUTTON_WIDTH = 120;
const float SHORTEST_DRAG = 12;
const float MAP_AREA_HEIGHT = MapScene::HEIGHT - MapScene::BAR_HEIGHT;
const float BAR_MIDDLE = MapScene::HEIGHT - MapScene::BAR_HEIGHT / 2.0F;
}  // namespace

bool MapScene::init() {
    if (!Scene::init()) return false;
    addChild(LayerColor::create(Color4B(36, 40, 52, 255)), -1);

    caption_ = makeLabel("", 19, Color3B::WHITE);
    caption_->setAnchorPoint(Vec2::ANCHOR_MIDDLE_LEFT);
    caption_->setPosition(16, BAR_MIDDLE);
    addChild(caption_);

    buttons_ = Menu::create();
    buttons_->setPosition(Vec2::ZERO);
    addChild(buttons_);

    auto* listener = EventListenerTouchOneByOne::create();
    listener->onTouchBegan = [this](Touch* touch, Event* /*event*/) {
        dragging_ = false;
        return touch->getLocation().y < MAP_AREA_HEIGHT;
    };
    listener->onTouchMoved = [this](Touch* touch, Event* /*event*/) {
        dragging_ = dragging_ || touch->getLocation().distance(touch->getStartLocation()) > SHORTEST_DRAG;
        if (dragging_) onDrag(touch, false);
    };
    listener->onTouchEnded = [this](Touch* touch, Event* /*event*/) { dragging_ ? onDrag(touch, true) : onTap(touch); };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(listener, this);
    return true;
}

Label* MapScene::makeLabel(const std::string& text, float size, const Color3B& color) {
    Label* label = Label::createWithSystemFont(text, "Arial", size);
    label->setColor(color);
    return label;
}

TMXTiledMap* MapScene::addMap(const std::string& file) {
    TMXTiledMap* map = TMXTiledMap::create(file);
    if (map == nullptr) return nullptr;
    // The engine's content size is too large on hex and staggered maps, so measure the tiles.
    TMXLayer* ground = map->getLayer("Ground");
    const Size tile = map->getTileSize() / CC_CONTENT_SCALE_FACTOR();
    const int width = static_cast<int>(map->getMapSize().width);
    Rect drawn(ground->getPositionAt(Vec2::ZERO), tile);
    for (int index = 0; index < width * static_cast<int>(map->getMapSize().height); ++index) {
        const std::div_t cell = std::div(index, width);
        drawn.merge(
            Rect(ground->getPositionAt(Vec2(static_cast<float>(cell.rem), static_cast<float>(cell.quot))), tile));
    }
    map->setPosition(Vec2(WIDTH, MAP_AREA_HEIGHT) / 2 - Vec2(drawn.getMidX(), drawn.getMidY()) - ground->getPosition());
    addChild(map);
    return map;
}

MenuItemLabel* MapScene::addButton(const std::string& text, const std::function<void()>& onPress) {
    auto* button = MenuItemLabel::create(makeLabel(text, 20, Color3B(255, 206, 64)), [onPress](Ref*) { onPress(); });
    button->setPosition(WIDTH - (static_cast<float>(buttons_->getChildrenCount()) + 0.5F) * BUTTON_WIDTH, BAR_MIDDLE);
    buttons_->addChild(button);
    return button;
}

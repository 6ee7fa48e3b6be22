// Every cell of a map: its center against getPositionAt, and back to the cell from a node and from a touch.
#include "engine.hpp"

using namespace cocos2d;

namespace {

Touch* touchAt(const Camera* camera, const Vec2& world) {
    const Vec2 view = Director::getInstance()->convertToUI(camera->projectGL(Vec3(world.x, world.y, 0)));
    auto* touch = new Touch();
    touch->setTouchInfo(0, view.x, view.y);
    touch->autorelease();
    return touch;
}

// Moves, scales and turns all that a game might.
void putOnStage(Node* map, Scene* scene) {
    Node* holder = Node::create();
    holder->setPosition(-31, 77);
    holder->setScale(0.8F, 1.3F);
    holder->addChild(map);
    map->setAnchorPoint(Vec2(0.5F, 0.25F));
    map->setPosition(140, -60);
    map->setScale(0.7F);
    map->setRotation(20);
    scene->addChild(holder);
    scene->onEnter();  // Only a running scene knows its cameras.
    scene->getDefaultCamera()->setPosition(scene->getDefaultCamera()->getPosition() + Vec2(90, -45));
}

// The six nearest tiles of a hex map, and the four of a staggered one, must be the ones that a step reaches.
template <class Layer>
void checkSteps(Layer* layer, const astar::TileGrid& tiles, astar::Point cell) {
    const Size box = layer->getMapTileSize() / CC_CONTENT_SCALE_FACTOR();
    const bool square = layer->getLayerOrientation() == TMXOrientationOrtho;
    const bool hex = layer->getLayerOrientation() == TMXOrientationHex;
    for (int index = 0; index < 25; ++index) {
        const astar::Point other = {cell.x + index % 5 - 2, cell.y + index / 5 - 2};
        if (other == cell || !tiles.contains(other)) continue;
        const Vec2 way = layer->getPositionAt(tileAt(other)) - layer->getPositionAt(tileAt(cell));
        const float apart = Vec2(way.x / box.width, way.y / box.height).length();
        EXPECT((tiles.grid().check_path({cell, other}).value == 2) == (apart < (square || hex ? 1.05F : 0.75F)));
    }
}

template <class Map>
void checkCells(Map* map) {
    const astar::TileGridPtr tiles = astar::TileGrid::fromFunction(map, [](astar::Point) { return 1; });
    if (!EXPECT(tiles)) return;
    Scene* scene = Scene::create();
    putOnStage(map, scene);
    auto* layer = astar::detail::layersOf(map)[0];
    Node* unit = Node::create();
    map->addChild(unit);

    const astar::Rect area = tiles->grid().bounds();
    EXPECT(map->getMapSize().equals(Size(tileAt({area.width, area.height}))));
    const Vec2 half = Vec2(CC_SIZE_PIXELS_TO_POINTS(map->getTileSize())) / 2;
    for (int index = 0; index < area.width * area.height; ++index) {
        const astar::Point cell = {index % area.width, index / area.width};
        const Vec2 center = layer->getPositionAt(tileAt(cell)) + half;
        EXPECT(tiles->centerOf(cell).distance(center + layer->getPosition()) < 0.01F);
        EXPECT(tiles->centerOf(cell, nullptr).distance(layer->convertToWorldSpace(center)) < 0.01F);
        unit->setPosition(tiles->centerOf(cell));
        EXPECT(tiles->cellOf(unit) == cell);
        for (const Vec2& aside : {Vec2::ZERO, Vec2(0.9F, 0), Vec2(-0.9F, 0), Vec2(0, 0.9F), Vec2(0, -0.9F)}) {
            const Vec2 world = layer->convertToWorldSpace(center + Vec2(aside.x * half.x, aside.y * half.y));
            EXPECT(tiles->cellAtWorld(world) == cell);
            const Touch* touch = touchAt(scene->getDefaultCamera(), world);
            EXPECT(tiles->cellAt(touch) == cell);
            EXPECT(tiles->pointAt(touch).distance(map->convertToNodeSpace(world)) < half.y / 20);
        }
        checkSteps(layer, *tiles, cell);
    }
    // Truncating would turn this into column 0.
    EXPECT(!tiles->contains(
        tiles->cellAtWorld(tiles->centerOf({0, 0}, nullptr).lerp(tiles->centerOf({-2, 0}, nullptr), 0.45F))));

    // Wherever a layer draws a tile on the map, its grid has a wall.
    for (auto* walls : astar::detail::layersOf(map)) {
        if (map->getLayer(walls->getLayerName()) != walls) continue;
        const astar::TileGridPtr walled = astar::TileGrid::fromLayer(map, walls->getLayerName());
        if (!EXPECT(walled)) continue;
        const int width = static_cast<int>(walls->getLayerSize().width);
        for (int index = 0; index < width * static_cast<int>(walls->getLayerSize().height); ++index) {
            const Vec2 tile = tileAt({index % width, index / width});
            const astar::Point cell =
                walled->cellAtWorld(walls->convertToWorldSpace(walls->getPositionAt(tile) + half));
            const int gid = static_cast<int>(walls->getTileGIDAt(tile));
            if (walled->contains(cell) && map->getPropertiesForGID(gid).isNull()) {
                EXPECT((walled->grid().cell(cell).value == 0) == (gid != 0));
            }
        }
    }
    scene->onExit();
    scene->cleanup();
}

}  // namespace

void checkMap(const std::string& file) {
    TMXTiledMap* map = TMXTiledMap::create(file);
    if (!EXPECT(map != nullptr)) return;
    checkCells(map);

    FastMap* fast = FastMap::create(file);
    if (map->getMapOrientation() == TMXOrientationOrtho || map->getMapOrientation() == TMXOrientationIso) {
        checkCells(fast);
        return;
    }
    std::string error;
    astar::TileOptions options;
    options.onError = [&](const std::string& text) { error = text; };
    EXPECT(!astar::TileGrid::fromFunction(
        fast, [](astar::Point) { return 1; }, options));
    EXPECT(error.find("load it with TMXTiledMap") != std::string::npos);
}

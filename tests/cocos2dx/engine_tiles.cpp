// Walls and costs from both map classes, and the engine's traps. Each trap is first shown to be real.
#include "engine.hpp"

using namespace cocos2d;
using astar::TileGrid;

namespace {

// Tiles: 1 has no properties, 2 is "True", 3 is "true", 4 costs 7, 5 is "False", 6 has a senseless cost.
const char* const MAP =
    R"(<map version="1.0" orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="square-tiles.png"/>
  <tile id="1"><properties><property name="Collidable" value="True"/></properties></tile>
  <tile id="2"><properties><property name="Collidable" value="true"/></properties></tile>
  <tile id="3"><properties><property name="Cost" value="7"/><property name="Toll" value="9"/></properties></tile>
  <tile id="4"><properties><property name="Collidable" value="False"/></properties></tile>
  <tile id="5"><properties><property name="Cost" value="1.5"/></properties></tile>
 </tileset>
 <layer name="Ground" width="5" height="1"><data encoding="csv">1,2,3,4,5</data></layer>
 <layer name="Flipped" width="5" height="1"><data encoding="csv">2147483650,1073741828,0,536870915,0</data></layer>
 <layer name="Turned" width="5" height="1"><data encoding="csv">268435458,268435460,0,4026531843,1</data></layer>
 <layer name="Small" width="2" height="1" x="3"><data encoding="csv">0,1</data></layer>
 <layer name="Senseless" width="5" height="1"><data encoding="csv">0,0,6,0,0</data></layer>
 <layer name="Hidden" width="5" height="1" visible="0"><data encoding="csv">1,1,1,1,1</data></layer>
 <layer name="Empty" width="5" height="1"><data encoding="csv">0,0,0,0,0</data></layer>
</map>)";

bool holds(const astar::TileGridPtr& tiles, const astar::Bytes& expected) {
    astar::Bytes cells;
    return tiles && tiles->grid().get_cells(tiles->grid().bounds(), cells) == ASTAR_OK && cells == expected;
}

struct Listening : astar::TileOptions {
    std::string error;
    Listening() {
        onError = [this](const std::string& text) { error.assign(text); };
    }
    bool heard(const std::string& part) const { return error.find(part) != std::string::npos; }
};

template <class Map>
void checkReading() {
    Map* map = Map::createWithXML(MAP, "");
    EXPECT(map->getPropertiesForGID(1).isNull());
    EXPECT(map->getPropertiesForGID(5).asValueMap().at("Collidable").asBool());  // The engine takes "False" for true.
    EXPECT(holds(TileGrid::fromProperties(map, {"Ground"}), {1, 0, 0, 7, 1}));
    EXPECT(holds(TileGrid::fromLayer(map, "Ground"), {0, 0, 0, 7, 1}));
    EXPECT(holds(TileGrid::fromLayer(map, "Small"), {1, 1, 1, 1, 0}));
    EXPECT(holds(TileGrid::fromFunction(map, [](astar::Point cell) { return cell.x; }), {0, 1, 2, 3, 4}));
    astar::TileOptions toll;
    toll.costProperty = "toll";
    EXPECT(holds(TileGrid::fromProperties(map, {"Ground"}, toll), {1, 0, 0, 9, 1}));

    EXPECT(map->getLayer("Flipped")->getTiles()[0] == 0x80000002);
    EXPECT(holds(TileGrid::fromProperties(map, {"Flipped"}), {0, 7, 1, 0, 1}));
    EXPECT(holds(TileGrid::fromProperties(map, {"Ground", "Flipped"}), {0, 0, 0, 0, 1}));
    EXPECT(map->getLayer("Turned")->getTileGIDAt(Vec2::ZERO) == 0x10000002);
    EXPECT(holds(TileGrid::fromProperties(map, {"Turned"}), {0, 7, 1, 0, 1}));

    auto* ground = map->getLayer("Ground");
    ground->getTileAt(Vec2(1, 0));
    EXPECT((ground->getTiles()[1] == 0) == std::is_same<Map, FastMap>::value);
    ground->setVisible(false);
    const astar::TileGridPtr tiles = TileGrid::fromProperties(map, {"Ground"});
    EXPECT(holds(tiles, {1, 0, 0, 7, 1}));

    ground->removeTileAt(Vec2(1, 0));
    ground->setTileGID(4, Vec2(0, 0));
    EXPECT(tiles->refresh({0, 0}) == ASTAR_OK && tiles->refresh({1, 0}) == ASTAR_OK);
    EXPECT(tiles->refresh({-1, 0}) == ASTAR_ERROR_OUT_OF_BOUNDS &&
           tiles->setCost({5, 0}, 1) == ASTAR_ERROR_OUT_OF_BOUNDS);
    EXPECT(tiles->setCost({0, 0}, 256) == ASTAR_ERROR_INVALID_ARGUMENT);
    EXPECT(holds(tiles, {7, 1, 0, 7, 1}));
}

template <class Map>
void checkRefusals() {
    Map* map = Map::createWithXML(MAP, "");
    Listening options;
    for (const std::string name : {"Hidden", "Empty", "ground"}) {
        EXPECT(map->getLayer(name) == nullptr);
        EXPECT(!TileGrid::fromLayer(map, name, options) && options.heard("no tile layer \"" + name + "\""));
        EXPECT(options.heard("it has \"Ground\"") && options.heard("hidden in Tiled, holds no tile"));
    }
    EXPECT(!TileGrid::fromProperties(map, {"Ground", ""}, options) && options.heard("no tile layer \"\""));
    EXPECT(!TileGrid::fromProperties(map, {}, options) && options.heard("at least one layer"));
    EXPECT(!TileGrid::fromLayer(map, "Senseless", options) && options.heard("cell (2, 0)") &&
           options.heard("Cost \"1.5\""));
    EXPECT(!TileGrid::fromLayer(static_cast<Map*>(nullptr), "Ground", options) && options.heard("null"));
    EXPECT(!TileGrid::fromFunction(
               map, [](astar::Point) { return 256; }, options) &&
           options.heard("256"));
    EXPECT(!TileGrid::fromFunction(map, nullptr, options) && options.heard("empty"));
    options.rules.moves = 99;
    EXPECT(!TileGrid::fromLayer(map, "Ground", options) && options.heard(astar::message(ASTAR_ERROR_INVALID_ARGUMENT)));

    Listening later;
    astar::TileGridPtr orphan;
    {
        const AutoreleasePool pool;
        orphan = TileGrid::fromLayer(Map::createWithXML(MAP, ""), "Ground", later);
    }
    EXPECT(orphan->refresh({0, 0}) == ASTAR_ERROR_INVALID_ARGUMENT && later.heard("removed"));
    EXPECT(orphan->cellAtWorld(orphan->centerOf({3, 0})) == astar::Point{3, 0});
}

}  // namespace

void checkTiles() {
    checkReading<TMXTiledMap>();
    checkReading<FastMap>();
    checkRefusals<TMXTiledMap>();
    checkRefusals<FastMap>();

    TMXTiledMap* map = TMXTiledMap::createWithXML(MAP, "");
    map->getLayer("Ground")->releaseMap();
    Listening options;
    EXPECT(!TileGrid::fromLayer(map, "Ground", options) && options.heard("releaseMap"));
}

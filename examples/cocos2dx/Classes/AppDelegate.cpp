#include "AppDelegate.h"

#include "MapScene.h"
#include "WalkScene.h"

USING_NS_CC;

void AppDelegate::initGLContextAttrs() {
    GLContextAttrs attributes = {8, 8, 8, 8, 24, 8, 0};
    GLView::setGLContextAttrs(attributes);
}

bool AppDelegate::applicationDidFinishLaunching() {
    Director* director = Director::getInstance();
    if (director->getOpenGLView() == nullptr) {
        director->setOpenGLView(GLViewImpl::createWithRect("astar", Rect(0, 0, MapScene::WIDTH, MapScene::HEIGHT)));
    }
    director->getOpenGLView()->setDesignResolutionSize(MapScene::WIDTH, MapScene::HEIGHT, ResolutionPolicy::SHOW_ALL);
    director->runWithScene(WalkScene::create());
    return true;
}

void AppDelegate::applicationDidEnterBackground() { Director::getInstance()->stopAnimation(); }

void AppDelegate::applicationWillEnterForeground() { Director::getInstance()->startAnimation(); }

#pragma once

#include "core/Scene.h"
#include "ui/Window.h"

struct Engine {
  Scene Current;
  Window *Target;
};

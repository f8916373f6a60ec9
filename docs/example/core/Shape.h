#pragma once

#include "core/Scene.h"

struct Shape {
  struct Scene *Owner;
};

#pragma once

#include "core/Shape.h"

struct Scene {
  struct Shape *First;
};

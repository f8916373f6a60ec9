#pragma once

struct Window {
  int Width, Height;
};

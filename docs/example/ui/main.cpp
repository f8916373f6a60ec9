#include "api.h"
#include "core/Engine.h"
#include "core/Scene.h"
#include "core/Shape.h"
#include "ui/Window.h"

int main() { render(std::cout); }

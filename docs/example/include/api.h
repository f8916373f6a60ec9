#pragma once

#include <iostream>

void render(std::ostream &Out);

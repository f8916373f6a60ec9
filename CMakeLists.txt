cmake_minimum_required(VERSION 3.20)
project(inclint VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "A linter for #include hygiene in C and C++")

option(INCLINT_TESTS "Build the tests" ON)
option(INCLINT_WERROR "Treat compiler warnings as errors" OFF)
set(INCLINT_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/tools/cmake)
include(Dependencies)
include(Embed)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers
  -fno-exceptions -fno-rtti -ffunction-sections -fdata-sections)
if(INCLINT_WERROR)
  add_compile_options(-Werror)
endif()
if(INCLINT_SANITIZE)
  add_compile_options(-fsanitize=${INCLINT_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${INCLINT_SANITIZE})
endif()

add_subdirectory(lib)
add_subdirectory(tools/inclint)
add_subdirectory(tools/install)
if(INCLINT_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()

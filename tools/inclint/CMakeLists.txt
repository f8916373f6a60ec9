add_library(inclint-main OBJECT CommandLine.cpp Main.cpp OptionRules.cpp)
target_link_libraries(inclint-main PUBLIC inclint-lib)
target_compile_definitions(inclint-main PRIVATE INCLINT_VERSION="${PROJECT_VERSION}")
inclint_embed(${CMAKE_CURRENT_SOURCE_DIR}/help.txt)

add_executable(inclint)
target_link_libraries(inclint PRIVATE inclint-main)
if(WIN32)
  # Each thread gets the stack that it has on Linux.
  if(MSVC)
    target_sources(inclint PRIVATE inclint.manifest)
    target_link_options(inclint PRIVATE /STACK:8388608)
  else()
    enable_language(RC)
    target_sources(inclint PRIVATE inclint.rc)
    target_link_options(inclint PRIVATE -static -Wl,--stack,8388608,--gc-sections)
  endif()
endif()
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR INCLINT_SANITIZE)
  return()
endif()

# Loading shared libraries would be most of the time that a small project takes.
target_link_options(inclint PRIVATE
  -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed)

# The program of the packages: the same objects, with the C library linked in.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_LINK_OPTIONS -static)
set(CMAKE_REQUIRED_LIBRARIES inclint::llvm inclint::parsers)
check_cxx_source_compiles("int main() {}" INCLINT_LINKS_STATICALLY)
if(INCLINT_LINKS_STATICALLY)
  add_executable(inclint-static EXCLUDE_FROM_ALL)
  target_link_libraries(inclint-static PRIVATE inclint-main)
  target_link_options(inclint-static PRIVATE -static -s -Wl,--gc-sections)
  # LLVM looks users up only to expand `~`, which inclint never asks of it. In a
  # static program that would load the system's shared libraries.
  foreach(name getpwnam getpwnam_r getpwuid getpwuid_r)
    target_link_options(inclint-static PRIVATE
      -Wl,--wrap=${name},--defsym=__wrap_${name}=abort)
  endforeach()

  # The same without the C library, whose licence lets users link their own.
  add_executable(inclint-object EXCLUDE_FROM_ALL)
  target_link_libraries(inclint-object PRIVATE inclint-main)
  target_link_options(inclint-object PRIVATE -r -static -Wl,--strip-debug)
  set_target_properties(inclint-object PROPERTIES
    OUTPUT_NAME inclint.o RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
else()
  # To be asked again once the libraries are there.
  unset(INCLINT_LINKS_STATICALLY CACHE)
endif()

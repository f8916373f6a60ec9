add_executable(inclint CommandLine.cpp Main.cpp OptionRules.cpp)
target_link_libraries(inclint PRIVATE inclint-lib)
target_compile_definitions(inclint PRIVATE INCLINT_VERSION="${PROJECT_VERSION}")
inclint_embed(${CMAKE_CURRENT_SOURCE_DIR}/help.txt)

# Loading shared libraries would be most of the time that a small project takes.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT INCLINT_SANITIZE)
  target_link_options(inclint PRIVATE
    -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed)
endif()

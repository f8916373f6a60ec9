# inclint_embed_all(NAME LEAD FILE...) makes the texts of the files, each after
# LEAD, a string literal that `#include "Embedded/NAME.inc"` supplies.
function(inclint_embed_all name lead)
  set(text "")
  foreach(path IN LISTS ARGN)
    file(READ ${path} part)
    string(APPEND text "${lead}${part}")
  endforeach()
  # MSVC takes a long literal only in pieces.
  string(REPLACE "\n\n" "\n)embedded\" R\"embedded(\n" text "${text}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/Embedded/${name}.inc
    CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()

# The same for one file, under its own name.
function(inclint_embed path)
  get_filename_component(name ${path} NAME)
  inclint_embed_all(${name} "" ${path})
endfunction()

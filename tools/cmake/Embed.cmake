# inclint_embed(FILE) makes the text of FILE a string literal that
# `#include "Embedded/<name of FILE>.inc"` supplies.
function(inclint_embed path)
  get_filename_component(name ${path} NAME)
  file(READ ${path} text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/Embedded/${name}.inc
    CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endfunction()

# Defines the targets inclint::llvm and inclint::parsers (pugixml, libyaml,
# PCRE2 and ICU), all linked statically where a static library exists.
#
# LLVM is found through llvm-config rather than its CMake package, which names
# libraries (zstd, Z3, libedit) that the parts used here do not need.

set(llvm_config_names llvm-config)
foreach(version RANGE 30 14 -1)
  list(APPEND llvm_config_names llvm-config-${version})
endforeach()

# Sets LLVM_CONFIG to the first llvm-config that has the headers installed.
if(NOT LLVM_CONFIG)
  foreach(name IN LISTS llvm_config_names)
    unset(candidate CACHE)
    find_program(candidate ${name})
    if(candidate)
      execute_process(COMMAND ${candidate} --includedir --version
        OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE)
      string(REGEX MATCH "(^|\n)([0-9]+)\\." _ "${answer}")
      set(major ${CMAKE_MATCH_2})
      string(REGEX MATCH "/[^\n]*" headers "${answer}")
      if(major GREATER_EQUAL 14 AND EXISTS ${headers}/llvm/ADT/StringRef.h)
        set(LLVM_CONFIG ${candidate} CACHE FILEPATH "The llvm-config to use" FORCE)
        break()
      endif()
    endif()
  endforeach()
  unset(candidate CACHE)
endif()
if(NOT LLVM_CONFIG)
  message(FATAL_ERROR "inclint needs the development files of LLVM 14 or later; "
    "install them, or pass -DLLVM_CONFIG=/path/to/llvm-config")
endif()

foreach(part version includedir libdir bindir prefix)
  string(TOUPPER ${part} name)
  execute_process(COMMAND ${LLVM_CONFIG} --${part} OUTPUT_VARIABLE LLVM_${name}
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
# A cross build has the same LLVM for its target under the root of its libraries.
if(CMAKE_CROSSCOMPILING AND CMAKE_FIND_ROOT_PATH)
  list(GET CMAKE_FIND_ROOT_PATH 0 target_root)
  if(EXISTS ${target_root}${LLVM_LIBDIR}/libLLVMSupport.a)
    string(PREPEND LLVM_INCLUDEDIR ${target_root})
    string(PREPEND LLVM_LIBDIR ${target_root})
  endif()
endif()
message(STATUS "Using LLVM ${LLVM_VERSION} from ${LLVM_PREFIX}")

find_package(Threads REQUIRED)
add_library(inclint::llvm INTERFACE IMPORTED)
target_include_directories(inclint::llvm INTERFACE ${LLVM_INCLUDEDIR})
target_link_libraries(inclint::llvm INTERFACE
  ${LLVM_LIBDIR}/libLLVMSupport.a ${LLVM_LIBDIR}/libLLVMDemangle.a
  Threads::Threads ${CMAKE_DL_LIBS})
# Before version 19, LLVM asks terminfo whether a stream has colours.
if(LLVM_VERSION VERSION_LESS 19)
  find_library(TERMINFO_LIBRARY NAMES libtinfo.a tinfo ncurses curses)
  if(TERMINFO_LIBRARY)
    target_link_libraries(inclint::llvm INTERFACE ${TERMINFO_LIBRARY})
  endif()
endif()

add_library(inclint::parsers INTERFACE IMPORTED)
function(inclint_find_parser prefix header library)
  find_path(${prefix}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${prefix}_LIBRARY NAMES lib${library}.a ${library} REQUIRED)
  target_include_directories(inclint::parsers INTERFACE ${${prefix}_INCLUDE_DIR})
  target_link_libraries(inclint::parsers INTERFACE ${${prefix}_LIBRARY})
endfunction()
inclint_find_parser(PUGIXML pugixml.hpp pugixml)
inclint_find_parser(YAML yaml.h yaml)
inclint_find_parser(PCRE2 pcre2.h pcre2-8)
if(APPLE OR WIN32)
  # These have converters of their own.
  return()
endif()
inclint_find_parser(ICU unicode/ucnv.h icuuc)
find_library(ICU_DATA_LIBRARY NAMES libicudata.a icudata REQUIRED)
include(TrimICU)
inclint_trim_icu_data()
target_link_libraries(inclint::parsers INTERFACE ${ICU_DATA_LIBRARY})

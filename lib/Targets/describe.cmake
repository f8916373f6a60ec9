# inclint has CMake include this for one run, to learn what the file API leaves
# out: the keywords of links, and interface libraries. It changes no target.

foreach(_inclint_hook CMAKE_PROJECT_INCLUDE_BEFORE CMAKE_PROJECT_INCLUDE)
  if("$CACHE{${_inclint_hook}}" STREQUAL "${CMAKE_CURRENT_LIST_FILE}")
    unset(${_inclint_hook} CACHE)
  endif()
endforeach()
unset(_inclint_hook)

cmake_policy(PUSH)
cmake_policy(VERSION 3.19...4.0)

# Sets `text` to a line for each property of the target, and `named` to the words
# in them that may be targets.
function(_inclint_describe_target target)
  set(text "TARGET ${target}\n")
  set(named "")
  get_property(sets TARGET ${target} PROPERTY HEADER_SETS)
  get_property(exposed TARGET ${target} PROPERTY INTERFACE_HEADER_SETS)
  list(APPEND sets ${exposed})
  list(TRANSFORM sets PREPEND HEADER_SET_)
  foreach(key ALIASED_TARGET TYPE IMPORTED SOURCE_DIR BINARY_DIR SOURCES
      INTERFACE_SOURCES PUBLIC_HEADER PRIVATE_HEADER INTERFACE_HEADER_SETS ${sets}
      INCLUDE_DIRECTORIES INTERFACE_INCLUDE_DIRECTORIES LINK_LIBRARIES
      INTERFACE_LINK_LIBRARIES INTERFACE_LINK_LIBRARIES_DIRECT)
    get_property(value TARGET ${target} PROPERTY ${key})
    string(REGEX REPLACE "[\r\n]" ";" value "${value}")
    if(NOT "${value}" STREQUAL "")
      string(APPEND text "${key} ${value}\n")
    endif()
    if(key MATCHES "ALIASED|LINK" OR "${value}" MATCHES "<TARGET_")
      string(REGEX MATCHALL "[A-Za-z0-9_.+-]+(::[A-Za-z0-9_.+-]+)*" words "${value}")
      list(APPEND named ${words})
    endif()
    if(key STREQUAL "ALIASED_TARGET" AND NOT "${value}" STREQUAL "")
      break()
    endif()
  endforeach()
  set(text "${text}" PARENT_SCOPE)
  set(named "${named}" PARENT_SCOPE)
endfunction()

# Describes the targets in `pending`, and those that they name.
function(_inclint_describe pending)
  set(answer "${CMAKE_BINARY_DIR}/.cmake/inclint/targets.new")
  while(NOT "${pending}" STREQUAL "")
    set(targets "${pending}")
    set(pending "")
    foreach(target IN LISTS targets)
      if(TARGET "${target}" AND NOT DEFINED "_inclint_seen_${target}")
        set("_inclint_seen_${target}" 1)
        _inclint_describe_target("${target}")
        file(APPEND "${answer}" "${text}")
        list(APPEND pending ${named})
      endif()
    endforeach()
  endwhile()
endfunction()

function(_inclint_describe_all)
  set(directories "${CMAKE_SOURCE_DIR}")
  set(all "")
  while(NOT "${directories}" STREQUAL "")
    list(POP_FRONT directories directory)
    get_property(more DIRECTORY "${directory}" PROPERTY SUBDIRECTORIES)
    list(APPEND directories ${more})
    get_property(more DIRECTORY "${directory}" PROPERTY BUILDSYSTEM_TARGETS)
    list(APPEND all ${more})
  endwhile()
  _inclint_describe("${all}")
  file(APPEND "${CMAKE_BINARY_DIR}/.cmake/inclint/targets.new"
    "SYSTEM ${CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES};"
    "${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}\nEND\n")
endfunction()

# An imported target can be seen only from its own directory. CMake has no hook
# there, but sets the watched variable back after a package, and at the end.
function(_inclint_describe_imported variable access value)
  if("${access}" STREQUAL "MODIFIED_ACCESS")
    get_property(parent DIRECTORY PROPERTY PARENT_DIRECTORY)
    if(NOT "${parent}" STREQUAL "" AND ("${value}" STREQUAL "${parent}" OR
        "${value}" STREQUAL "${CMAKE_CURRENT_SOURCE_DIR}"))
      get_property(imported DIRECTORY PROPERTY IMPORTED_TARGETS)
      _inclint_describe("${imported}")
    endif()
  endif()
endfunction()

file(WRITE "${CMAKE_BINARY_DIR}/.cmake/inclint/targets.new" "")
variable_watch(CMAKE_CURRENT_LIST_DIR _inclint_describe_imported)
# Deferred twice, so as to run after the calls that the project defers.
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
  CALL cmake_language DEFER CALL _inclint_describe_all)
cmake_policy(POP)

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

function(_inclint_describe)
  set(answer "${CMAKE_BINARY_DIR}/.cmake/inclint/targets.new")
  file(WRITE "${answer}" "SYSTEM ${CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES};"
    "${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}\n")
  set(directories "${CMAKE_SOURCE_DIR}")
  set(pending "")
  while(NOT "${directories}" STREQUAL "")
    list(POP_FRONT directories directory)
    get_property(more DIRECTORY "${directory}" PROPERTY SUBDIRECTORIES)
    list(APPEND directories ${more})
    get_property(more DIRECTORY "${directory}" PROPERTY BUILDSYSTEM_TARGETS)
    list(APPEND pending ${more})
  endwhile()
  # Aliases and imported targets are found by the links that name them.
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
  file(APPEND "${answer}" "END\n")
endfunction()

# Deferred twice, so as to run after the calls that the project defers.
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
  CALL cmake_language DEFER CALL _inclint_describe)
cmake_policy(POP)

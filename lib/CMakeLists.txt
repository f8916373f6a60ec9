file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "-posix\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "-win32\\.cpp$")
endif()
if(APPLE)
  list(FILTER sources EXCLUDE REGEX "/Charset-posix\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "-darwin\\.cpp$")
endif()
add_library(inclint-lib STATIC ${sources})
target_include_directories(inclint-lib PUBLIC
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(inclint-lib PUBLIC inclint::llvm PRIVATE inclint::parsers
  $<$<PLATFORM_ID:Darwin>:iconv>)

# With CMAKE_UNITY_BUILD, each folder is compiled as one file.
set_target_properties(inclint-lib PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  string(REGEX MATCH "([^/]+)/[^/]+$" _ ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
  if(source MATCHES "-win32\\.cpp$")
    # Only they are to see the macros of <windows.h>.
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP Win32)
  endif()
endforeach()

file(GLOB check_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md)
inclint_embed_all(checks "\n" ${check_pages})
inclint_embed(${CMAKE_CURRENT_SOURCE_DIR}/Targets/describe.cmake)
set(page ${CMAKE_CURRENT_SOURCE_DIR}/Page/Assets)
inclint_embed(${page}/report.html)
inclint_embed_all(style "" ${page}/page.css ${page}/pictures.css)
# The scripts share one scope, and each runs after those whose data it needs.
set(scripts data elements history search lists edits rows pictures
  findings maps matrix tangles precompiled cost files main)
list(TRANSFORM scripts REPLACE ".+" "${page}/\\0.js")
inclint_embed_all(script "\n" ${scripts})
target_compile_definitions(inclint-lib PRIVATE INCLINT_VERSION="${PROJECT_VERSION}")
if(INCLINT_SANITIZE)
  # Unoptimised, these two would be most of the time that a small test takes.
  set_source_files_properties(Lex/Scanner.cpp Names/StandardNames.cpp
    PROPERTIES COMPILE_OPTIONS -O1)
endif()

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(inclint-lib STATIC ${sources})
target_include_directories(inclint-lib PUBLIC
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(inclint-lib PUBLIC inclint::llvm PRIVATE inclint::pugixml)

file(GLOB check_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md)
inclint_embed_all(checks "\n" ${check_pages})
foreach(kind html css js)
  inclint_embed(${CMAKE_CURRENT_SOURCE_DIR}/Report/Page/report.${kind})
endforeach()
set_source_files_properties(Report/SARIFFormat.cpp PROPERTIES
  COMPILE_DEFINITIONS INCLINT_VERSION="${PROJECT_VERSION}")

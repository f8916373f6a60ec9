file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(inclint-lib STATIC ${sources})
target_include_directories(inclint-lib PUBLIC
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(inclint-lib PUBLIC inclint::llvm PRIVATE inclint::pugixml)

inclint_embed(${PROJECT_SOURCE_DIR}/docs/checks.md)
foreach(kind html css js)
  inclint_embed(${CMAKE_CURRENT_SOURCE_DIR}/Report/Page/report.${kind})
endforeach()
set_source_files_properties(Report/SARIFFormat.cpp PROPERTIES
  COMPILE_DEFINITIONS INCLINT_VERSION="${PROJECT_VERSION}")

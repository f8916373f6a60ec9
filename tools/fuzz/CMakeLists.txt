file(GLOB fuzzers CONFIGURE_DEPENDS *Fuzzer.cpp)

if(NOT INCLINT_FUZZ)
  # Never built: it puts the files in the compile database, for the linter.
  add_library(inclint-fuzzers OBJECT EXCLUDE_FROM_ALL ${fuzzers})
  target_link_libraries(inclint-fuzzers PRIVATE inclint-lib)
  # As one file, they need a name each for the function that all define.
  set_target_properties(inclint-fuzzers PROPERTIES UNITY_BUILD_UNIQUE_ID FUZZER_ID)
  target_compile_definitions(inclint-fuzzers PRIVATE LLVMFuzzerTestOneInput=FUZZER_ID)
  return()
endif()

add_compile_options(-fsanitize=fuzzer-no-link)
set(CMAKE_UNITY_BUILD OFF)

# Instrumented code is slow to compile, so take only the parts that read input.
set(lib ${PROJECT_SOURCE_DIR}/lib)
file(GLOB readers CONFIGURE_DEPENDS ${lib}/Basic/*.cpp ${lib}/Lex/*.cpp
  ${lib}/Parse/*.cpp ${lib}/Preprocess/*.cpp ${lib}/Config/*.cpp
  ${lib}/Maps/*.cpp ${lib}/Names/*.cpp ${lib}/Lint/Baseline.cpp
  ${lib}/System/FileSystem.cpp ${lib}/System/Parallel.cpp
  ${lib}/System/Charset.cpp)
list(FILTER readers EXCLUDE REGEX
  "/(Commands|Compiler|Join|Maps|Placement)\\.cpp$")
add_library(inclint-readers STATIC ${readers})
target_include_directories(inclint-readers PUBLIC ${lib})
target_link_libraries(inclint-readers PUBLIC inclint::llvm inclint::parsers)

add_custom_target(inclint-fuzzers)
foreach(source IN LISTS fuzzers)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE inclint-readers)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer -Wl,--gc-sections)
  add_dependencies(inclint-fuzzers ${name})
endforeach()

find_package(Python3 3.9 COMPONENTS Interpreter)
set(gtest /usr/src/googletest/googletest)
if(INCLINT_SOURCES AND EXISTS ${gtest})
  # Debian's package has its sources too.
  add_library(gtest_main EXCLUDE_FROM_ALL ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
  target_include_directories(gtest_main SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest})
  target_compile_options(gtest_main PRIVATE -w)
  add_library(GTest::gtest_main ALIAS gtest_main)
else()
  find_package(GTest)
endif()
if(INCLINT_SOURCES)
  # FileCheck and lit are those of the LLVM that this machine has.
  execute_process(COMMAND llvm-config --prefix
    OUTPUT_VARIABLE LLVM_PREFIX OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(LLVM_BINDIR ${LLVM_PREFIX}/bin)
endif()
find_program(INCLINT_LIT NAMES lit.py lit llvm-lit
  HINTS ${LLVM_PREFIX}/build/utils/lit ${LLVM_BINDIR})
if(NOT Python3_FOUND OR NOT TARGET GTest::gtest_main OR NOT INCLINT_LIT)
  message(STATUS "No tests: they need Python, GoogleTest and lit")
  return()
endif()

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(inclint-unit EXCLUDE_FROM_ALL ${unit_sources})
target_link_libraries(inclint-unit PRIVATE inclint-lib GTest::gtest_main)

# All that the tests run.
add_custom_target(inclint-tested)
add_dependencies(inclint-tested inclint inclint-unit)
if(TARGET inclint-static)
  add_dependencies(inclint-tested inclint-static)
endif()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lit-command
  CONTENT "@Python3_EXECUTABLE@\n@INCLINT_LIT@\n" @ONLY)
add_test(NAME lit
  COMMAND ${Python3_EXECUTABLE} ${INCLINT_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR})

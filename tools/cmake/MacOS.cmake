# The toolchain of `tools/dev package macos`: zig's clang and linker, with its copies
# of macOS's C headers and of libc++. INCLINT_MACHINE is arm64 or x86_64. Zig and the
# libraries' sources are beside the build directory.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES INCLINT_ZIG INCLINT_MACHINE)
get_filename_component(beside ${CMAKE_BINARY_DIR} DIRECTORY)
set(INCLINT_ZIG ${beside}/zig CACHE PATH "The prefix that zig is installed in")
set(INCLINT_SOURCES ${beside}/sources CACHE PATH "")
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR ${INCLINT_MACHINE})
# The version is also in the tags of tools/package/wheels.py.
string(REPLACE arm64 aarch64 target ${INCLINT_MACHINE}-macos.11.0)
set(CMAKE_C_COMPILER ${INCLINT_ZIG}/bin/zig cc -target ${target})
set(CMAKE_CXX_COMPILER ${INCLINT_ZIG}/bin/zig c++ -target ${target})
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
find_program(CMAKE_INSTALL_NAME_TOOL NAMES llvm-install-name-tool llvm-install-name-tool-14 REQUIRED)

# Unless told, zig adds debug information, and UBSan where it does not optimise. Its
# linker signs the program, so nothing may strip it later. Each link has the same
# flags, or zig would build another libc++ for CMake's trials.
set(CMAKE_C_FLAGS_INIT "-s -O2 -fno-sanitize=undefined")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-dead_strip -L${CMAKE_BINARY_DIR}/stubs")
set(CMAKE_STRIP "" CACHE FILEPATH "")

# Every macOS has libiconv, but zig describes only libSystem to its linker.
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/stubs/libiconv.tbd CONTENT "--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos, x86_64-macos ]
install-name: '/usr/lib/libiconv.2.dylib'
current-version: 7
compatibility-version: 7
exports:
  - targets: [ arm64-macos, x86_64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open ]
...
")

# Where the licences are of what zig links in; the first is for its compiler-rt.
set(INCLINT_RUNTIME_SOURCES
  ${INCLINT_ZIG}/lib/zig ${INCLINT_ZIG}/lib/zig/libcxx ${INCLINT_ZIG}/lib/zig/libcxxabi)

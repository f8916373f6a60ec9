# Defines the targets inclint::llvm and inclint::parsers from the sources that
# tools/package/sources has unpacked in INCLINT_SOURCES, for any system.

set(llvm ${INCLINT_SOURCES}/llvm)
set(made ${PROJECT_BINARY_DIR}/libraries)

# Writes LLVM's configuration, with what its own build would find out.
function(inclint_configure_llvm)
  set(present LLVM_ENABLE_THREADS LLVM_HAS_ATOMICS HAVE_ERRNO_H HAVE_FCNTL_H HAVE_SIGNAL_H
    HAVE_STRERROR HAVE_SYS_STAT_H HAVE_SYS_TYPES_H HAVE_STD_IS_TRIVIALLY_COPYABLE)
  if(WIN32)
    list(APPEND present HAVE_LIBPSAPI HAVE_DECL_STRERROR_S HAVE__CHSIZE_S)
  else()
    list(APPEND present LLVM_ON_UNIX HAVE_DLFCN_H HAVE_DLADDR HAVE_DLOPEN HAVE_FUTIMENS
      HAVE_GETPAGESIZE HAVE_GETRLIMIT HAVE_GETRUSAGE HAVE_ISATTY HAVE_POSIX_SPAWN HAVE_PREAD
      HAVE_PTHREAD_GETSPECIFIC HAVE_PTHREAD_H HAVE_PTHREAD_MUTEX_LOCK HAVE_PTHREAD_RWLOCK_INIT
      HAVE_SETRLIMIT HAVE_STRERROR_R HAVE_SYSCONF HAVE_SYSEXITS_H HAVE_SYS_IOCTL_H
      HAVE_SYS_MMAN_H HAVE_SYS_PARAM_H HAVE_SYS_RESOURCE_H HAVE_SYS_TIME_H HAVE_TERMIOS_H
      HAVE_UNISTD_H)
    if(APPLE)
      list(APPEND present HAVE_MACH_MACH_H HAVE_STRUCT_STAT_ST_MTIMESPEC_TV_NSEC)
    else()
      list(APPEND present HAVE_STRUCT_STAT_ST_MTIM_TV_NSEC)
    endif()
  endif()
  foreach(name IN LISTS present)
    set(${name} 1)
  endforeach()
  set(LLVM_VERSION_MAJOR 14)
  set(LLVM_VERSION_MINOR 0)
  set(LLVM_VERSION_PATCH 0)
  set(PACKAGE_NAME LLVM)
  set(PACKAGE_VERSION 14)
  set(RETSIGTYPE void)
  string(TOLOWER ${CMAKE_SYSTEM_PROCESSOR}-unknown-${CMAKE_SYSTEM_NAME} LLVM_HOST_TRIPLE)
  set(LLVM_DEFAULT_TARGET_TRIPLE ${LLVM_HOST_TRIPLE})
  foreach(name config llvm-config abi-breaking)
    configure_file(${llvm}/include/llvm/Config/${name}.h.cmake ${made}/llvm/Config/${name}.h)
  endforeach()
endfunction()
inclint_configure_llvm()

# Usage: inclint_unite(NAME DIRECTORY STEM...)
# Adds to `files` one that includes each DIRECTORY/STEM, with the extension of NAME.
function(inclint_unite name directory)
  get_filename_component(extension ${name} EXT)
  list(TRANSFORM ARGN REPLACE ".+" "#include \"${directory}/\\0${extension}\"\n")
  string(JOIN "" text ${ARGN})
  file(CONFIGURE OUTPUT ${made}/${name} CONTENT "${text}")
  set(files ${files} ${made}/${name} PARENT_SCOPE)
endfunction()

# Only the parts of Support that inclint calls, and those that they call. The order
# keeps the macros and using directives of one from upsetting another.
set(support ${llvm}/lib/Support)
file(GLOB files ${support}/reg*.c ${llvm}/lib/Demangle/*.cpp)
inclint_unite(Data.cpp ${support} ABIBreak APFloat APInt BuryPointer ConvertUTF
  ConvertUTFWrapper Error FoldingSet FormatVariadic Hashing JSON MemAlloc NativeFormatting
  Regex SmallPtrSet SmallVector StringExtras StringMap StringRef StringSaver Twine Unicode
  UnicodeCaseFold VersionTuple xxhash MD5)
inclint_unite(Options.cpp ${support} ARMTargetParser Debug DebugCounter GraphWriter
  ManagedStatic Signposts SourceMgr Statistic Timer Triple TypeSize VirtualFileSystem
  WithColor YAMLParser CommandLine)
inclint_unite(System.cpp ${support} raw_ostream Path Process Program CrashRecoveryContext Errno
  ErrorHandling Host MemoryBuffer RandomNumberGenerator Signals ThreadLocal Threading)
if(MINGW)
  # Loading the shell's DLLs would be most of the time that a small project takes.
  # Without them, Support's home_directory() and remove_directories() fail.
  file(CONFIGURE OUTPUT ${made}/NoShell.c CONTENT
    "int SHGetKnownFolderPath() { return -1; }
     int (*__imp_SHFileOperationW)() = SHGetKnownFolderPath, (*__imp_CoTaskMemFree)();\n")
  list(APPEND files ${made}/NoShell.c)
endif()
add_library(inclint-llvm STATIC ${files})
target_include_directories(inclint-llvm SYSTEM PUBLIC ${llvm}/include ${made})
find_package(Threads REQUIRED)
target_link_libraries(inclint-llvm PUBLIC Threads::Threads ${CMAKE_DL_LIBS}
  "$<$<BOOL:${WIN32}>:ole32;psapi;shell32;uuid>")

set(pcre2 ${INCLINT_SOURCES}/pcre2/src)
configure_file(${pcre2}/pcre2.h.generic ${made}/pcre2.h COPYONLY)
configure_file(${pcre2}/config.h.generic ${made}/pcre2/config.h COPYONLY)
configure_file(${pcre2}/pcre2_chartables.c.dist ${made}/pcre2/tables.c COPYONLY)
set(files auto_possess compile context error extuni find_bracket match match_data newline
  ord2utf pattern_info script_run string_utils study substring tables ucd valid_utf xclass)
list(TRANSFORM files REPLACE ".+" "${pcre2}/pcre2_\\0.c")
file(GLOB yaml ${INCLINT_SOURCES}/libyaml/src/*.c)
set_source_files_properties(${files} ${made}/pcre2/tables.c PROPERTIES
  COMPILE_DEFINITIONS "HAVE_CONFIG_H;HAVE_MEMMOVE;PCRE2_CODE_UNIT_WIDTH=8;SUPPORT_UNICODE"
  INCLUDE_DIRECTORIES "${made}/pcre2;${pcre2}")
set_source_files_properties(${yaml} PROPERTIES COMPILE_DEFINITIONS
  "YAML_VERSION_MAJOR=0;YAML_VERSION_MINOR=2;YAML_VERSION_PATCH=0;YAML_VERSION_STRING=\"0.2\"")
add_library(inclint-parsers STATIC ${files} ${made}/pcre2/tables.c ${yaml}
  ${INCLINT_SOURCES}/pugixml/src/pugixml.cpp)
target_include_directories(inclint-parsers SYSTEM PUBLIC ${made}
  ${INCLINT_SOURCES}/libyaml/include ${INCLINT_SOURCES}/pugixml/src)
target_compile_definitions(inclint-parsers PUBLIC PCRE2_STATIC YAML_DECLARE_STATIC
  PUGIXML_NO_EXCEPTIONS PUGIXML_NO_XPATH)

foreach(name llvm parsers)
  set_target_properties(inclint-${name} PROPERTIES
    UNITY_BUILD OFF CXX_EXTENSIONS ON EXPORT_COMPILE_COMMANDS OFF)
  target_compile_definitions(inclint-${name} PRIVATE NDEBUG)
  if(MSVC)
    target_compile_options(inclint-${name} PRIVATE /w /bigobj)
  else()
    target_compile_options(inclint-${name} PRIVATE -w -ffunction-sections -fdata-sections
      "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
  endif()
  add_library(inclint::${name} ALIAS inclint-${name})
endforeach()

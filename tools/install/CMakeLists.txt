# What `cmake --install` and the packages hold. Paths are within the prefix.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
include(${CMAKE_CURRENT_SOURCE_DIR}/Generate.cmake)
include(${CMAKE_CURRENT_SOURCE_DIR}/Notices.cmake)

string(REPLACE AMD64 x86_64 INCLINT_PLATFORM ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})

set(share ${CMAKE_INSTALL_DATADIR})
set(made ${PROJECT_BINARY_DIR}/share)
inclint_generate(${made})
inclint_write_notices(${made}/copyright)

configure_package_config_file(inclint-config.cmake.in ${made}/inclint-config.cmake
  INSTALL_DESTINATION ${share}/cmake/inclint PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(${made}/inclint-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

install(TARGETS inclint)
install(FILES ${made}/inclint.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/inclint.bash RENAME inclint
  DESTINATION ${share}/bash-completion/completions)
install(FILES ${made}/inclint-config.cmake ${made}/inclint-config-version.cmake
  DESTINATION ${share}/cmake/inclint)
install(FILES ${made}/inclint.schema.json ../ci/problem-matcher.json ../editors/tasks.json
  ../editors/inclint.lua
  DESTINATION ${share}/inclint)
install(FILES ../editors/inclint.vim DESTINATION ${share}/vim/vimfiles/compiler)
install(FILES ../editors/inclint.vim DESTINATION ${share}/nvim/site/compiler)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${made}/copyright ${PROJECT_SOURCE_DIR}/CHANGELOG.md
  DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR TGZ)
find_program(INCLINT_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux AND INCLINT_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The inclint project" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION
  "Finds and fixes unused and missing includes, and reports include cycles and\nbroken layers. It needs no build and no configuration.")
set(CPACK_PACKAGE_FILE_NAME inclint-${PROJECT_VERSION}-${INCLINT_PLATFORM})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
include(CPack)

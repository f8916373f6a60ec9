# CPack runs this on the files that it is about to pack. It puts INCLINT_STATIC
# in the place of the ordinary program.
file(GLOB_RECURSE installed ${CPACK_TEMPORARY_DIRECTORY}/*)
list(FILTER installed INCLUDE REGEX "/bin/inclint$")
if(NOT installed)
  message(FATAL_ERROR "The package has no bin/inclint")
endif()
configure_file(${INCLINT_STATIC} ${installed} COPYONLY NO_SOURCE_PERMISSIONS)
file(CHMOD ${installed} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

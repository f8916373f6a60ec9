# inclint_write_notices(FILE) gathers the licences of all that is linked into the
# program, from the packages and the sources that this build uses.

# Sets `parts` to the static libraries, and the directories of those built here.
function(inclint_list_linked)
  if(INCLINT_SOURCES)
    set(parts llvm llvm/lib/Support llvm/include/llvm/Support pugixml libyaml pcre2)
    list(TRANSFORM parts PREPEND ${INCLINT_SOURCES}/)
  else()
    get_target_property(llvm inclint::llvm INTERFACE_LINK_LIBRARIES)
    get_target_property(parsers inclint::parsers INTERFACE_LINK_LIBRARIES)
    set(parts ${llvm} ${parsers})
    list(FILTER parts INCLUDE REGEX "\\.a$")
    # A copy of what comes with libicuuc.
    list(REMOVE_ITEM parts ${PROJECT_BINARY_DIR}/icu/libicudata.a)
  endif()
  if(NOT APPLE)
    foreach(runtime stdc++ gcc c mingw32 winpthread)
      unset(library CACHE)
      find_library(library lib${runtime}.a PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
      if(library)
        list(APPEND parts ${library})
      endif()
    endforeach()
    unset(library CACHE)
  endif()
  set(parts ${parts} ${INCLINT_RUNTIME_SOURCES} PARENT_SCOPE)
endfunction()

# Sets `title`, and `texts` to the files that hold the licence of one part.
function(inclint_find_licences part)
  get_filename_component(title ${part} NAME)
  file(REAL_PATH ${part} part)
  if(IS_DIRECTORY ${part})
    file(GLOB files LIST_DIRECTORIES false ${part}/*)
    if(title STREQUAL Support)
      set(title llvm)
    endif()
  else()
    execute_process(COMMAND dpkg-query --search ${part} OUTPUT_VARIABLE owner ERROR_QUIET)
    if(owner MATCHES "^(([^:]+)(:[a-z0-9]+)?): ")
      set(package ${CMAKE_MATCH_1})
      set(copyright /usr/share/doc/${CMAKE_MATCH_2}/copyright)
      execute_process(COMMAND dpkg-query --show [[-f=${source:Package} ${source:Version}]]
        ${package} OUTPUT_VARIABLE title)
      execute_process(COMMAND dpkg-query --listfiles ${package} OUTPUT_VARIABLE files)
      string(REPLACE "\n" ";" files "${copyright}\n${files}")
    else()
      # Homebrew keeps them beside `lib`.
      get_filename_component(prefix ${part}/../.. ABSOLUTE)
      file(GLOB files LIST_DIRECTORIES false ${prefix}/*)
    endif()
  endif()
  list(FILTER files INCLUDE REGEX "/(LICEN[CS]E|Licen[cs]e|COPYING|COPYRIGHT|copyright)[^/]*$")
  set(texts "")
  foreach(file IN LISTS files)
    if(EXISTS ${file})
      list(APPEND texts ${file})
    endif()
  endforeach()
  set(title ${title} PARENT_SCOPE)
  set(texts ${texts} PARENT_SCOPE)
endfunction()

function(inclint_write_notices output)
  string(CONCAT notices "inclint ${PROJECT_VERSION} contains parts of the libraries below. "
    "These are their licences,\nand none of them is inclint's own.\n")
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    string(APPEND notices "
The program of `tools/dev package` is linked statically with the GNU C Library,
which the GNU Lesser General Public License covers. That library's source, and
inclint as an object file to link with a changed library, are in
inclint-relink-${PROJECT_VERSION}-${INCLINT_PLATFORM}.tar.gz. Get it where you got this package,
and offer it wherever you pass this package on.\n")
  endif()

  set(seen "")
  # Adds `text` under a heading, unless it is there already.
  macro(add heading)
    string(SHA1 hash "${text}")
    if(NOT hash IN_LIST seen)
      list(APPEND seen ${hash})
      string(REPEAT = 79 rule)
      string(APPEND notices "\n${rule}\n${heading}\n${rule}\n\n${text}")
    endif()
  endmacro()

  inclint_list_linked()
  foreach(part IN LISTS parts)
    inclint_find_licences(${part})
    if(NOT texts)
      # tools/package/pack looks for these words.
      string(APPEND notices "\nNo licence was found for ${part}\n")
    endif()
    foreach(file IN LISTS texts)
      file(READ ${file} text)
      get_filename_component(name ${file} NAME)
      add("${title}: ${name}")
    endforeach()
  endforeach()

  # These two parts of LLVM have their licences only in their first comments.
  get_target_property(headers inclint::llvm INTERFACE_INCLUDE_DIRECTORIES)
  list(GET headers 0 headers)
  foreach(name ConvertUTF.h xxhash.h)
    file(READ ${headers}/llvm/Support/${name} text)
    string(FIND "${text}" "#ifndef" end)
    string(SUBSTRING "${text}" 0 ${end} text)
    add("llvm: ${name}")
  endforeach()

  # Debian's files refer to the common licences, which other systems lack.
  string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" files "${notices}")
  foreach(file IN LISTS files)
    if(EXISTS ${file})
      file(READ ${file} text)
      file(REAL_PATH ${file} file)
      add(${file})
    endif()
  endforeach()
  file(WRITE ${output} "${notices}")
endfunction()

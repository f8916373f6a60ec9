# inclint_generate(DIRECTORY) writes the man page, the bash completion and the
# schema. Their commands and options come from the text of `--help`, and their
# checks from the table of checks, so that none can fall behind.

# Appends to `sections` the roff for one line of the help.
function(inclint_add_to_manual line)
  string(REPLACE "\\" "\\e" line "${line}")
  string(REPLACE "-" "\\-" line "${line}")
  if(line MATCHES "^[A-Z]")
    string(REPLACE "USAGE" "SYNOPSIS" line "${line}")
    set(roff ".SH ${line}\n")
  elseif(line MATCHES "^  [0-9]  ")
    string(REGEX REPLACE "  +([0-9])  " "\n.TP\n.B \\1\n" roff "${line}\n")
    string(SUBSTRING "${roff}" 1 -1 roff)
  elseif(line MATCHES "^  (([^ ]+ ?)+) *(.*)")
    set(roff ".TP\n\\fB${CMAKE_MATCH_1}\\fR\n\\&${CMAKE_MATCH_3}\n")
  elseif(line MATCHES "^ +(.+)")
    set(roff "\\&${CMAKE_MATCH_1}\n")
  endif()
  set(sections "${sections}${roff}" PARENT_SCOPE)
endfunction()

function(inclint_generate directory)
  set(inputs ${PROJECT_SOURCE_DIR}/tools/inclint/help.txt
    ${PROJECT_SOURCE_DIR}/lib/Basic/Checks.def ${CMAKE_CURRENT_SOURCE_DIR}/inclint.schema.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})
  list(GET inputs 0 path)
  file(READ ${path} help)
  list(GET inputs 1 path)
  file(READ ${path} table)
  list(GET inputs 2 path)
  file(READ ${path} schema)
  string(JSON schema SET "${schema}" properties checks additionalProperties false)
  string(JSON schema SET "${schema}" properties checks properties {})

  # The help has semicolons and brackets, so it cannot be held as a list.
  set(rest "${help}")
  while(rest MATCHES "^([^\n]*)\n(.*)")
    set(rest "${CMAKE_MATCH_2}")
    inclint_add_to_manual("${CMAKE_MATCH_1}")
  endwhile()

  string(REGEX MATCHALL "\nCHECK\\([^\"]*\"[^\"]*\"[^\"]*\"[^\"]*" rows "${table}")
  foreach(row IN LISTS rows)
    string(REGEX MATCH "\"([^\"]*)\",[ \n]*([A-Za-z]+)[^\"]*\"(.*)" _ "${row}")
    string(APPEND checks " ${CMAKE_MATCH_1}")
    string(TOLOWER ${CMAKE_MATCH_2} level)
    string(REPLACE "-" "\\-" entry ".TP\n.BR ${CMAKE_MATCH_1} \" (${level})\"\n\\&${CMAKE_MATCH_3}\n")
    string(APPEND check_sections "${entry}")
    string(JSON schema SET "${schema}" properties checks properties ${CMAKE_MATCH_1}
      "{\"description\": \"${CMAKE_MATCH_3}\", \"$ref\": \"#/$defs/severity\"}")
  endforeach()

  string(REGEX MATCHALL "(\n  |, |\n  inclint )--?[A-Za-z0][-a-zA-Z]*[<=]?" options "${help}")
  list(FILTER options EXCLUDE REGEX "[<=]$")
  list(TRANSFORM options REPLACE "^[\n, ]+(inclint )?" "")
  list(JOIN options " " options)
  string(REGEX MATCHALL "\n  inclint [a-z|]+" commands "${help}")
  string(REGEX REPLACE ";?\n  inclint |\\|" " " commands "lint${commands}")

  file(CONFIGURE OUTPUT ${directory}/inclint.schema.json CONTENT "@schema@\n" @ONLY)
  configure_file(inclint.1.in ${directory}/inclint.1 @ONLY)
  configure_file(inclint.bash.in ${directory}/inclint.bash @ONLY)
endfunction()

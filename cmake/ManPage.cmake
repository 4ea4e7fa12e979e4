# Run while installing. A man page's flags and commands are the program's own --help, so the two
# cannot drift apart.

cmake_policy(VERSION 3.22)

# The help of a command, and of each command under it, as roff.
function(help_as_roff result program)
  execute_process(COMMAND ${program} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "\n${help}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
  # A flag that is too long for its column has its meaning on the next line.
  string(REGEX REPLACE " *\n            +" "  " text "${text}")
  string(REGEX REPLACE "\n  +(([^ \n]+ )*[^ \n]+)  +([^\n]+)" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&\\3"
    text "${text}")
  # One that just fills its column is parted from its meaning by a single space.
  string(REGEX REPLACE "\n  +(-[^ \n]+( [^ \n]+)?) ([A-Z][a-z][^\n]+)"
    "\n.TP\n\\\\fB\\1\\\\fR\n\\3" text "${text}")
  string(REPLACE "\nUsage:" "\n.PP\nUsage:" text "${text}")
  if(ARGN)
    list(JOIN ARGN " " command)
    string(TOUPPER "${command}" command)
    string(REGEX REPLACE "\n[A-Z][A-Za-z ]*:\n" "\n" text "${text}")
    string(PREPEND text "\n.SH \"COMMAND: ${command}\"")
  else()
    string(REGEX REPLACE "\n([A-Z][A-Za-z ]*):\n" "\n.SS \\1\n" text "${text}")
  endif()
  string(REGEX REPLACE "\n\n+([^.\n])" "\n.PP\n\\1" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")

  # admin lists commands too, but they are its arguments and have no help of their own.
  set(commands "")
  if(help MATCHES "Usage:[^\n]*SUBCOMMAND")
    string(REGEX MATCH "\nCommands:(\n [^\n]+)+" commands "${help}")
    string(REGEX MATCHALL "\n  [a-z-]+" commands "${commands}")
  endif()
  foreach(command IN LISTS commands)
    string(STRIP ${command} command)
    help_as_roff(more ${program} ${ARGN} ${command})
    string(APPEND text "\n${more}")
  endforeach()
  string(REGEX REPLACE "\n\n+" "\n" text "${text}")
  string(STRIP "${text}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(install_man_page program template version folder)
  help_as_roff(help ${program})
  cmake_path(GET template STEM LAST_ONLY name)
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  set(page $ENV{DESTDIR}${folder}/${name})
  message(STATUS "Installing: ${page}.gz")
  file(READ ${template} text)
  string(CONFIGURE "${text}" text @ONLY)
  file(WRITE ${page} "${text}")
  execute_process(COMMAND gzip -9nf ${page} COMMAND_ERROR_IS_FATAL ANY)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} ${folder}/${name}.gz PARENT_SCOPE)
endfunction()

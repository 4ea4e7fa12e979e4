# Each NAME_bench.cpp is the program bench-NAME. One that needs more than the game adds a link line.
file(GLOB benches CONFIGURE_DEPENDS *_bench.cpp)
if(NOT PACMAN_CLIENT)
  list(FILTER benches EXCLUDE REGEX "/frame_bench\\.cpp$")
endif()
foreach(source IN LISTS benches)
  string(REGEX REPLACE ".*/(.*)_bench\\.cpp$" "bench-\\1" name ${source})
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE pacman_common pacman_warnings)
endforeach()

if(PACMAN_CLIENT)
  target_link_libraries(bench-frame PRIVATE pacman_view)
endif()
target_link_libraries(bench-netcode PRIVATE pacman_simulation)

# Counting allocations replaces operator new, so it is kept out of the Catch2 programs.
add_dependencies(unit-tests bench-tick)
add_test(NAME a-tick-allocates-nothing COMMAND bench-tick)
set_tests_properties(a-tick-allocates-nothing PROPERTIES LABELS unit)
target_link_libraries(bench-client PRIVATE pacman_simulation)
target_link_libraries(bench-flood PRIVATE pacman_platform)
target_link_libraries(bench-server PRIVATE pacman_platform PkgConfig::sodium)

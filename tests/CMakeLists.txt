find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

add_custom_target(unit-tests)

# A Catch2 program made of the given folders, which mirror the source.
function(pacman_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
  add_executable(${name})
  pacman_sources(${name} ${arg_FOLDERS})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${arg_LINKS} Catch2::Catch2WithMain rapidcheck)
  # A test's own code takes far longer to optimise than to run.
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Og>
    $<$<BOOL:${PACMAN_FUZZ}>:-fno-sanitize=fuzzer-no-link>)
  add_dependencies(unit-tests ${name})
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS unit ENVIRONMENT "RC_PARAMS=seed=1980")
endfunction()

# Real rooms and real clients, joined by simulated links.
add_library(pacman_simulation STATIC)
pacman_sources(pacman_simulation tests/support)
target_include_directories(pacman_simulation PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(pacman_simulation PUBLIC pacman_rooms pacman_bots)

# It replaces operator new, so only the programs that count allocations link it.
add_library(pacman_allocations STATIC)
pacman_sources(pacman_allocations tests/allocations)
target_include_directories(pacman_allocations PUBLIC ${PROJECT_SOURCE_DIR})

pacman_test(common-tests FOLDERS tests/common LINKS pacman_common)
pacman_test(modes-tests FOLDERS tests/modes LINKS pacman_simulation)
pacman_test(transport-tests FOLDERS tests/protocol/transport
  LINKS pacman_transport pacman_allocations)
pacman_test(rooms-tests FOLDERS tests/protocol/messages tests/server/rooms
  LINKS pacman_simulation)
pacman_test(platform-tests FOLDERS tests/platform LINKS pacman_platform)
pacman_test(server-tests LINKS pacman_dedicated FOLDERS
  tests/server/agones tests/server/config tests/server/host tests/server/http tests/server/store)
pacman_test(netcode-tests FOLDERS tests/client/netcode tests/client/bot LINKS pacman_simulation)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT PACMAN_FUZZ)
  pacman_test(soak-tests FOLDERS tests/soak LINKS pacman_simulation)
endif()
pacman_test(replay-tests FOLDERS tests/client/replay tests/server/replays
  LINKS pacman_replay pacman_dedicated pacman_allocations)

if(PACMAN_CLIENT)
  pacman_test(view-tests FOLDERS tests/client/view tests/client/audio
    LINKS pacman_view pacman_audio)
  pacman_test(screens-tests FOLDERS tests/client/screens tests/client/settings LINKS pacman_window)
endif()

add_subdirectory(bench)
add_subdirectory(released)

# One libFuzzer program for each *_fuzzer.cpp, and a short seeded run of it as a test:
#
#   cmake -B build-fuzz -DCMAKE_CXX_COMPILER=clang++-16 -DPACMAN_FUZZ=ON
#   cmake --build build-fuzz --target fuzzers && ctest --test-dir build-fuzz
#
# A fuzzer starts from the files in corpus/NAME, if there are any.

set(PACMAN_FUZZ_RUNS 2000 CACHE STRING "Inputs that each fuzzer tries when run as a test")
set(PACMAN_FUZZ_SECONDS "" CACHE STRING "If set, each runs for this long instead, from a new seed")

# A tree that is only for fuzzing spends its time running rather than compiling, so it is optimised.
if(NOT PACMAN_TESTS)
  add_compile_options(-O1)
  foreach(layer IN ITEMS pacman_transport pacman_protocol pacman_rooms pacman_netcode)
    target_compile_options(${layer} PRIVATE -O1)
  endforeach()
  # Tracing comparisons helps to get past a parser, and only slows the game's loops.
  foreach(layer IN ITEMS pacman_common pacman_rooms pacman_netcode)
    target_compile_options(${layer} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()

add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  pacman_use_precompiled(${name} common_headers)
  add_dependencies(fuzzers ${name})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE pacman_warnings pacman_transport)
  if(NOT name MATCHES "_transport_")
    target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:pacman_net>)
  endif()

  set(runs ${PACMAN_FUZZ_RUNS})
  if(name MATCHES "^(request|snapshot)_fuzzer$")
    # Each of their inputs plays part of a match.
    math(EXPR runs "${runs} / 10")
  endif()
  if(name STREQUAL "request_fuzzer")
    target_link_libraries(${name} PRIVATE pacman_rooms)
  elseif(name STREQUAL "web_request_fuzzer")
    target_link_libraries(${name} PRIVATE pacman_web)
  elseif(name STREQUAL "replay_fuzzer")
    target_link_libraries(${name} PRIVATE pacman_replay)
  elseif(name MATCHES "^(notice|snapshot)_fuzzer$")
    target_link_libraries(${name} PRIVATE pacman_netcode)
  endif()

  # Given as seed inputs, not as a folder, into which libFuzzer would write what it finds.
  file(GLOB seeds CONFIGURE_DEPENDS corpus/${name}/*)
  if(seeds)
    list(JOIN seeds "," seeds)
    set(seeds -seed_inputs=${seeds})
  endif()
  if(PACMAN_FUZZ_SECONDS)
    set(length -max_total_time=${PACMAN_FUZZ_SECONDS})
  else()
    set(length -seed=1980 -runs=${runs})
  endif()
  add_test(NAME ${name} COMMAND ${name} ${length} -len_control=0 -entropic=0 -max_len=1024
    -timeout=60 ${seeds})
  set_tests_properties(${name} PROPERTIES LABELS fuzz)
endforeach()

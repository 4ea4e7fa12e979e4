add_executable(fingerprints fingerprints.cpp)
target_include_directories(fingerprints PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(fingerprints PRIVATE pacman_common pacman_warnings)

if(EMSCRIPTEN)
  target_link_options(fingerprints PRIVATE -sENVIRONMENT=node)
  add_custom_target(check-fingerprints COMMAND fingerprints)
else()
  add_executable(close-console close_console.cpp)
  target_link_libraries(close-console PRIVATE pacman_system pacman_warnings)

  # tests/released, but for the checks of schemas, which need FlatBuffers' parser.
  pacman_host_headers(Catch2::Catch2 catch2/catch.hpp)
  file(CONFIGURE OUTPUT catch_main.cpp
    CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_executable(released-tests ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  pacman_sources(released-tests tests/released)
  set_source_files_properties(${PROJECT_SOURCE_DIR}/tests/released/schemas_test.cpp
    PROPERTIES HEADER_FILE_ONLY ON)
  target_include_directories(released-tests PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(released-tests PRIVATE pacman_commands pacman_settings pacman_disk_files
    Catch2::Catch2)

  # All the files that only Windows has, as one unit for clang-tidy, which then reads windows.h once.
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/*.cpp
    ${PROJECT_SOURCE_DIR}/common/*.cpp ${PROJECT_SOURCE_DIR}/protocol/*.cpp)
  list(FILTER sources INCLUDE REGEX "${pacman_windows_files}")
  add_library(windows_only OBJECT EXCLUDE_FROM_ALL ${sources} close_console.cpp)
  set_target_properties(windows_only PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(windows_only PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(windows_only PRIVATE pacman_common asio sfml-graphics)
endif()

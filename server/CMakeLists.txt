# The server.

# The rooms have no socket, clock or disk, so that tests can run them in virtual time.
pacman_layer(pacman_rooms server/rooms)
target_link_libraries(pacman_rooms PUBLIC pacman_protocol PRIVATE PkgConfig::sodium)

pacman_layer(pacman_store server/log server/store)
target_link_libraries(pacman_store
  PUBLIC pacman_rooms Threads::Threads
  PRIVATE spdlog::spdlog PkgConfig::sqlite)

# All that a client needs in order to host.
pacman_layer(pacman_host server/host server/replays server/settings)
target_link_libraries(pacman_host PUBLIC pacman_store pacman_platform PRIVATE asio)

# What only a dedicated server has.
pacman_layer(pacman_dedicated
  server/admin server/agones server/cli server/config server/http server/stream)
target_link_libraries(pacman_dedicated
  PUBLIC pacman_host
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
    prometheus-cpp::core asio)

add_executable(pacman-server main.cpp)
target_link_libraries(pacman-server PRIVATE pacman_dedicated pacman_warnings)

# The clients.

pacman_layer(pacman_netcode client/netcode)
target_link_libraries(pacman_netcode PUBLIC pacman_protocol pacman_platform)

pacman_layer(pacman_replay client/replay)
target_link_libraries(pacman_replay PUBLIC pacman_netcode PRIVATE Threads::Threads)

pacman_layer(pacman_bots client/bot)
target_link_libraries(pacman_bots PUBLIC pacman_netcode PRIVATE nlohmann_json::nlohmann_json)
add_executable(pacman-bot bot/main.cpp)
target_link_libraries(pacman-bot PRIVATE pacman_bots CLI11::CLI11 pacman_warnings)

if(PACMAN_CLIENT)
  pacman_layer(pacman_view client/view)
  target_link_libraries(pacman_view PUBLIC pacman_netcode sfml-graphics PRIVATE PkgConfig::utf8proc)

  pacman_layer(pacman_audio client/audio)
  target_link_libraries(pacman_audio PUBLIC pacman_netcode
    PRIVATE pacman_view sfml-audio Threads::Threads ${CMAKE_DL_LIBS})

  pacman_layer(pacman_settings client/settings)
  target_link_libraries(pacman_settings PUBLIC pacman_protocol
    PRIVATE pacman_platform tomlplusplus::tomlplusplus)

  pacman_layer(pacman_ui client/screens/ui)
  target_link_libraries(pacman_ui PUBLIC pacman_view pacman_settings)

  # The server's headers stop here.
  pacman_layer(pacman_hosting client/hosting)
  target_link_libraries(pacman_hosting PUBLIC pacman_netcode PRIVATE pacman_host CLI11::CLI11)

  pacman_layer(pacman_screens client/screens/app client/screens/menus client/screens/room)
  target_link_libraries(pacman_screens PUBLIC pacman_ui pacman_audio pacman_replay pacman_hosting)

  pacman_layer(pacman_window client/screens/window)
  target_link_libraries(pacman_window PUBLIC pacman_screens PRIVATE X11::X11)

  add_executable(pacman-client main.cpp)
  target_link_libraries(pacman-client PRIVATE pacman_window pacman_warnings)
endif()

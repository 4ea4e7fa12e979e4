# The clients.

pacman_layer(pacman_netcode client/netcode)
target_link_libraries(pacman_netcode PUBLIC pacman_protocol pacman_platform)

if(PACMAN_CLIENT)
  pacman_layer(pacman_view client/view)
  target_link_libraries(pacman_view PUBLIC pacman_netcode sfml-graphics PRIVATE PkgConfig::utf8proc)

  pacman_layer(pacman_audio client/audio)
  target_link_libraries(pacman_audio PUBLIC pacman_netcode
    PRIVATE pacman_view sfml-audio Threads::Threads ${CMAKE_DL_LIBS})
endif()

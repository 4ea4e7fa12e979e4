# The server's headers stop here.
pacman_layer(pacman_hosting client/hosting)
target_link_libraries(pacman_hosting PUBLIC pacman_netcode
  PRIVATE pacman_server_settings pacman_store CLI11::CLI11)

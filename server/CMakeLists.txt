# The server.

# The rooms have no socket, clock or disk, so that tests can run them in virtual time.
pacman_layer(pacman_rooms server/rooms)
target_link_libraries(pacman_rooms PUBLIC pacman_protocol PRIVATE PkgConfig::sodium)

# The wire: schemas, checked messages and the encrypted transport.

pacman_layer(pacman_transport protocol/transport)
target_link_libraries(pacman_transport PUBLIC pacman_common PRIVATE PkgConfig::sodium)

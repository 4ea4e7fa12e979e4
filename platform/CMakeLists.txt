# Sockets and files, shared by the server and the clients.

pacman_layer(pacman_platform platform)
target_link_libraries(pacman_platform PUBLIC pacman_protocol PRIVATE asio)

pacman_layer(pacman_common common)
target_compile_definitions(pacman_common PUBLIC PACMAN_VERSION="${PROJECT_VERSION}")

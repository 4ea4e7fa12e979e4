pacman_layer(pacman_sfml client/backend/sfml)
target_link_libraries(pacman_sfml PUBLIC pacman_backend pacman_desktop pacman_netcode sfml-graphics
  PRIVATE pacman_disk_files pacman_hosting pacman_network pacman_system)
if(WIN32)
  target_link_libraries(pacman_sfml PRIVATE comctl32 gdi32 imm32 usp10 winmm)
else()
  target_link_libraries(pacman_sfml PRIVATE X11::X11 PkgConfig::pango PkgConfig::gio PkgConfig::sound)
  # Those bring -pthread.
  set_target_properties(pacman_sfml PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

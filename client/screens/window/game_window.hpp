#pragma once

#include <csignal>

#include "client/screens/app/app.hpp"
#include "client/screens/window/desktop.hpp"

namespace pacman::client {

/// Opens the window and runs the frames, until the app has finished or `stop` is set.
void run_in_window(App& app, const Desktop& desktop, const volatile std::sig_atomic_t& stop);

}  // namespace pacman::client

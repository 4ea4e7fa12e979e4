#pragma once

// The ways in to the screens outside a room.

#include <memory>

#include "client/replay/player.hpp"
#include "client/screens/app/app.hpp"

namespace pacman::client {

class Visit;

void open_title(App& app);
void open_host(App& app);
/// Starts LAN discovery, which nothing else does.
void open_join(App& app);
void open_extras(App& app);
void open_replays(App& app);
void open_replay(App& app, std::unique_ptr<ReplayPlayer> player);
/// With a visit, which must outlive the screen, it opens on that server's table.
void open_scores(App& app, Visit* visit = nullptr);
void open_settings(App& app);
void open_controls(App& app);

}  // namespace pacman::client

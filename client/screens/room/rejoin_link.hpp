#pragma once

#include <optional>
#include <string>
#include <utility>

#include "client/screens/room/linked_connection.hpp"

namespace pacman::client {

/// Keeps the link to the player's room, for Join's list and for a page that is reloaded.
class RejoinLink {
public:
    RejoinLink(App& app, LinkedConnection& linked) : app_(app), linked_(linked) {}

    /// Once a frame, in a room or their list. A public room leaves the page's URL fit for a
    /// bookmark.
    void update();
    /// Once a frame. A tab that loads a link gets its old seat back, unless the link is another
    /// room's.
    void follow_link_after_resuming();
    /// After a failure to join.
    void forget_closed_room();

private:
    App& app_;
    LinkedConnection& linked_;
    bool has_had_room_ = false;
    /// The secret of the room that update() last saw, and whether we were its party screen.
    std::optional<std::pair<std::string, bool>> last_seen_;
};

}  // namespace pacman::client

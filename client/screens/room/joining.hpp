#pragma once

// From a link, or what was typed into Join, to a room.

#include <optional>
#include <string_view>

#include "client/screens/room/linked_connection.hpp"

namespace pacman::client {

/// The answer to something that is not a code.
inline constexpr const char* room_code_advice =
    "A room's code is eight letters and digits, like ACEF-HJKM.";

/// For an address, an invitation, or an address and a room's code. Throws UserError, in a browser
/// also for any server but the page's.
[[nodiscard]] Destination destination_of_text(const App& app, std::string_view text);

/// The server that a connection was made to, with what let it in, and no room.
[[nodiscard]] Destination server_of(const LinkedConnection& linked);

/// In a browser whose page has a server: leaves whatever is open for the room that the page's
/// address names. `join` is what its query asks for: a role, a room or a party screen.
void open_page_link(App& app, const std::optional<request::Join>& join = {});

}  // namespace pacman::client

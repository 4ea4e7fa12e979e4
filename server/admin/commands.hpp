#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/admin/answer.hpp"
#include "server/app/server.hpp"

namespace pacman::server {

inline constexpr std::string_view admin_help =
    "Commands:\n"
    "  players                            Who is here, with their ids, addresses and keys\n"
    "  recent                             Who has left in the last day\n"
    "  rooms                              The open rooms\n"
    "  say TEXT                           Tell every player\n"
    "  kick PLAYER [REASON]               Disconnect a player, given by id or name\n"
    "  ban PLAYER|KEY|ADDRESS [REASON]    Keep one out; a player's address too, if theirs alone\n"
    "  unban NAME|KEY|ADDRESS             Lift a ban\n"
    "  bans                               The bans in force\n"
    "  mute PLAYER|KEY [REASON]           Keep a player out of the chat\n"
    "  unmute NAME|KEY                    Lift a mute\n"
    "  mutes                              The mutes in force\n"
    "  scores                             The high scores, with their keys\n"
    "  remove-scores NAME|KEY [MODE]      Take a name's or a key's rows out of the high scores\n"
    "  drain [SECONDS]                    Let the matches finish, then stop";

/// An admin command, exactly as it was typed.
struct AdminRequest {
    std::vector<std::string> words;
    std::optional<std::string> id;        ///< --id
    std::optional<std::string> address;   ///< --address
    std::optional<std::string> duration;  ///< --for
};

/// Waits for the server's loop and for the disk, so it belongs on another thread than theirs.
/// Throws UserError.
[[nodiscard]] AdminAnswer run_admin_command(Server& server, const AdminRequest& request,
                                            std::chrono::seconds usual_drain);

}  // namespace pacman::server

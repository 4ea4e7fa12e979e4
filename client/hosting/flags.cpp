#include "client/hosting/flags.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "common/system/flags.hpp"
#include "protocol/messages/request.hpp"
#include "protocol/messages/text.hpp"

namespace pacman::client {
namespace {

void describe_flags(CLI::App& app, Flags& flags) {
    using Text = const std::string&;
    app.set_version_flag("--version", fmt::format("pacman-client {}", program_version));
    app.add_flag("--host", flags.host, "Run a server for friends, and join it");
    add_text_option(app, "--connect", "INVITATION|HOST[:PORT]",
                    "Join a room by its link, or a server",
                    [&](Text text) { flags.server = parse_invitation(text); });
    add_text_option(app, "--replay", "FILE", "Watch a replay",
                    [&](Text text) { flags.replay = text; });
    add_text_option(app, "--room", "NAME", "The room to join or make",
                    [&](Text text) { flags.room = text; });
    app.add_flag("--private", flags.makes_private_room,
                 "Make a private room, and print its invitation");
    app.add_flag("--party", flags.party,
                 "Be the television for guests who play on phones. Hosts, unless given --connect");
    add_text_option(app, "--name", "TEXT", "The name that others see, for this run",
                    [&](Text text) { flags.name = tidy_text(text, max_name_characters); });
    add_enum_option<Role>(app, "--role", role_names, flags.role,
                          "Skip the menus, and be ready at once");
    app.add_option("--local-players", flags.local_players,
                   "How many play at this computer: on the arrows, WASD, IJKL and a gamepad")
        ->check(CLI::Range(std::size_t{1}, max_local_players).description(""))
        ->type_name(fmt::format("1..{}", max_local_players));
    app.add_option("--password", flags.password, "The server's password; with --host, sets it");
    app.add_flag("--mute", flags.mute, "Open no sound device");
    add_enum_option<GhostView>(app, "--ghost-view", ghost_view_names, flags.ghost_view,
                               "Whether ghosts are interpolated or predicted (default auto)");
    add_enum_option<Transport>(app, "--transport", transport_names, flags.link.transport,
                               "How to reach the server (default auto: UDP, then WebSocket)");
    add_text_option(app, "--simulate-link", "RTT_MS,JITTER_MS,LOSS_PERCENT",
                    "Simulate delay, jitter and packet loss",
                    [&](Text text) { flags.link.simulated = parse_link_profile(text); });
    flags.host_flags = std::make_unique<HostFlags>(app);
}

}  // namespace

std::optional<Flags> read_flags(int argc, const char* const* argv) {
    CLI::App app{"Multiplayer Pac-Man. With no flags it opens the menu.", "pacman-client"};
    Flags flags;
    describe_flags(app, flags);
    if (parse_command_line(app, argc, argv) == nullptr) return std::nullopt;
    if (flags.party && (flags.replay || flags.role || flags.local_players > 1)) {
        throw UserError(
            "a party screen has no players: leave out --role, --local-players and --replay");
    }
    if (flags.party && !flags.server) flags.host = true;
    if ((flags.host && flags.server) || (flags.replay && (flags.host || flags.server))) {
        throw UserError("give only one of --host, --connect and --replay");
    }
    if (flags.replay && flags.role) throw UserError("a replay is only watched: leave out --role");
    if (flags.local_players > 1 && (flags.replay || flags.role == Role::Spectator)) {
        throw UserError("--local-players is for playing, not for watching: leave it out");
    }
    if (const std::string flag = flags.host_flags->first_given(); !flags.host && !flag.empty()) {
        throw UserError(fmt::format("{} is for a server: add --host, or leave it out", flag));
    }
    if (!flags.host && !flags.server && !(flags.room.empty() && flags.password.empty())) {
        throw UserError("--room and --password need a server: add --connect HOST or --host");
    }
    if (flags.makes_private_room && !flags.host && !flags.server) {
        throw UserError("--private needs a server: add --connect HOST or --host");
    }
    if (flags.server && flags.server->names_room() &&
        (flags.makes_private_room || !flags.room.empty())) {
        throw UserError("the invitation names a room already: leave out --room and --private");
    }
    if (flags.password.size() > max_password_bytes) {
        throw UserError(fmt::format("--password is at most {} bytes", max_password_bytes));
    }
    if (flags.host) flags.host_flags->resolve();
    return flags;
}

}  // namespace pacman::client

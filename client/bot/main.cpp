#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <optional>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "client/backend/disk/disk_files.hpp"
#include "client/bot/report.hpp"
#include "client/bot/swarm.hpp"
#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "common/system/flags.hpp"
#include "common/system/process.hpp"
#include "common/system/stop_requests.hpp"
#include "protocol/net/resolve.hpp"

namespace {

using namespace pacman;
using namespace pacman::client;

constexpr int max_rooms = 10'000;
constexpr int max_seconds = 10'000'000;

struct Flags {
    std::optional<Invitation> server;
    std::string room;
    std::string name = "Bot";
    std::optional<Role> role;
    std::string password;
    Skill skill = Skill::Normal;
    GhostView ghost_view = GhostView::Auto;
    LinkOptions link;
    double seconds = 0;
    int rooms = 1;
    int players = 1;
    int local_players = 1;
    bool makes_private_room = false;
    bool accept_new_key = false;
    bool enters_high_scores = false;
    bool watch = false;
    bool json = false;
};

template <typename Number>
void add_number(CLI::App& app, const char* flag, int least, int most, Number& number,
                const char* help) {
    const std::string range = fmt::format("{}..{}", least, most);
    const auto check = [=](const std::string& text) {
        const double value = std::strtod(text.c_str(), nullptr);
        return value >= least && value <= most ? std::string()
                                               : fmt::format("{} is not in {}", text, range);
    };
    app.add_option(flag, number, help)->check(check)->type_name(range);
}

void describe_flags(CLI::App& app, Flags& flags) {
    app.set_version_flag("--version", fmt::format("pacman-bot {}", program_version));
    add_text_option(app, "--connect", "INVITATION|HOST[:PORT]",
                    "A room's link, or a server (required)",
                    [&](const std::string& text) { flags.server = parse_invitation(text); });
    app.add_option("--room", flags.room,
                   "The room to join or make; by default the first with a seat")
        ->type_name("NAME");
    app.add_flag("--private", flags.makes_private_room,
                 "Make a private room, and print its invitation");
    app.add_option("--name", flags.name, "The name that others see (default Bot)");
    add_enum_option<Role>(app, "--role", role_names, flags.role,
                          "Its side; by default, any free seat");
    app.add_option("--password", flags.password, "The server's password");
    add_enum_option<Skill>(app, "--skill", skill_names, flags.skill,
                           "How well it plays (default normal)");
    add_number(app, "--seconds", 0, max_seconds, flags.seconds,
               "Stop after this long; 0 plays until interrupted");
    add_number(app, "--rooms", 1, max_rooms, flags.rooms, "Fill this many rooms");
    add_number(app, "--players", 1, static_cast<int>(max_room_members), flags.players,
               "Players in each room: a Pac-Man, then ghosts");
    add_number(app, "--local-players", 1, static_cast<int>(max_local_players), flags.local_players,
               "Players on each connection; it multiplies --players");
    add_enum_option<GhostView>(app, "--ghost-view", ghost_view_names, flags.ghost_view,
                               "Whether ghosts are interpolated or predicted (default auto)");
    add_enum_option<Transport>(app, "--transport", transport_names, flags.link.transport,
                               "How to reach the server (default auto: UDP, then WebSocket)");
    add_text_option(app, "--simulate-link", "RTT_MS,JITTER_MS,LOSS_PERCENT",
                    "Simulate delay, jitter and packet loss", [&](const std::string& text) {
                        flags.link.simulated = parse_link_profile(text);
                    });
    app.add_flag("--accept-new-key", flags.accept_new_key, "Trust a server whose key has changed");
    app.add_flag("--high-scores", flags.enters_high_scores,
                 "Enter the high scores, as a person does");
    app.add_flag("--watch", flags.watch, "Draw the match in the terminal");
    app.add_flag("--json", flags.json, "Print each player's statistics as JSON at the end");
}

SwarmOptions swarm_options(const Flags& flags, Files& files) {
    const Invitation& invitation = *flags.server;
    const HostPort address = invitation.address();
    const std::string server = to_string(address);
    const request::Join join{.room = flags.room.empty() ? invitation.room : flags.room,
                             .role = flags.role,
                             .ready = true,
                             .secret = invitation.secret,
                             .code = invitation.code,
                             .make_private = flags.makes_private_room};
    const auto warn = [](const std::string& line) { std::cerr << "warning: " << line << '\n'; };
    SwarmOptions options{
        .connection = {.server = server,
                       .name = flags.name,
                       .password = flags.password,
                       .room = {join, OutsideRoom::Disconnect},
                       .ghost_view = flags.ghost_view,
                       .fingerprint = invitation.fingerprint,
                       .url = invitation.url,
                       .is_bot = !flags.enters_high_scores},
        .server = {address, resolve(address)},
        .credentials = stored_credentials(files, system_entropy(), server, warn, bot_key_file),
        .skill = flags.skill,
        .rooms = flags.rooms,
        .clients = flags.players,
        .local_players = flags.local_players,
        .link = flags.link,
        .accept_new_key = flags.accept_new_key};
    if (flags.makes_private_room) {
        options.connection.on_invitation = [](const Invitation& link, const std::string& code) {
            std::cerr << fmt::format("invitation: {}\ncode: {}\n", to_string(link), code);
        };
    }
    if (flags.seconds > 0) {
        options.length = to_duration(std::chrono::duration<double>(flags.seconds));
    }
    return options;
}

int fail(const std::string& problem, int status = 1) {
    std::cerr << "pacman-bot: " << problem << '\n';
    pause_if_terminal_would_close();
    return status;
}

int play(const Flags& flags) {
    DiskFiles files;
    Swarm swarm(swarm_options(flags, files));
    std::atomic<bool> stop_requested = false;
    const StopRequests stop_requests{[&](bool /*is_urgent*/) { stop_requested = true; }};
    {
        std::optional<Terminal> terminal;
        if (flags.watch) terminal.emplace(flags.json ? stderr : stdout);
        swarm.run(terminal ? &*terminal : nullptr, stop_requested);
    }
    const Time now = Time::clock::now();
    std::cout << (flags.json ? json_report(swarm, now) : text_report(swarm, now)) << std::flush;
    if (const auto failure = failure_report(swarm, now)) return fail(*failure);
    return std::cout && std::ferror(stdout) == 0 ? 0 : fail("cannot write to standard output");
}

}  // namespace

int main(int argc, char** argv) try {
    prepare_process(argc, argv);
    constexpr int usage_error = 2;
    CLI::App app{"A Pac-Man player with no window, and a load generator.", "pacman-bot"};
    Flags flags;
    describe_flags(app, flags);
    try {
        if (parse_command_line(app, argc, argv) == nullptr) return 0;
    } catch (const UserError& error) {
        return fail(error.what(), usage_error);
    }
    if (!flags.server) return fail("name a server with --connect HOST[:PORT]", usage_error);
    if (flags.server->names_room() &&
        (flags.makes_private_room || !flags.room.empty() || flags.rooms > 1)) {
        return fail("the invitation names a room already: leave out --room, --rooms and --private",
                    usage_error);
    }
    if (const int each = flags.players * flags.local_players;
        each > static_cast<int>(max_room_members)) {
        return fail(fmt::format("--players times --local-players is {}, but a room holds {}", each,
                                max_room_members),
                    usage_error);
    }
    return play(flags);
} catch (const std::exception& error) {
    return fail(error.what());
}

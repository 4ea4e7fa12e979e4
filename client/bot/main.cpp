#include <algorithm>
#include <csignal>
#include <exception>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "client/bot/crowd.hpp"
#include "client/bot/report.hpp"
#include "client/netcode/identity.hpp"
#include "common/version.hpp"

namespace {

using namespace pacman;
using namespace pacman::client;

constexpr int most_rooms = 10'000;
constexpr double most_seconds = 1e7;

volatile std::sig_atomic_t stop_requested = 0;

struct Flags {
    std::string server;
    std::string room;
    std::string name = "Bot";
    std::string role;
    std::string password;
    std::string skill = "normal";
    std::string ghost_view = "auto";
    std::string link;
    double seconds = 0;
    int rooms = 1;
    int players = 1;
    bool accept_new_key = false;
    bool watch = false;
    bool json = false;
};

template <typename Names>
CLI::IsMember one_of(const Names& names) {
    const std::vector<std::string> choices(names.begin(), names.end());
    CLI::IsMember validator(choices);
    return validator;
}

template <typename Enum, typename Names>
Enum named(const Names& names, const std::string& name) {
    return static_cast<Enum>(std::find(names.begin(), names.end(), name) - names.begin());
}

void describe_flags(CLI::App& app, Flags& flags) {
    app.set_version_flag("--version", "pacman-bot " + std::string(program_version));
    app.add_option("--connect", flags.server, "The server (required)")->type_name("HOST[:PORT]");
    app.add_option("--room", flags.room,
                   "The room to join or make; by default the first with a seat")
        ->type_name("NAME");
    app.add_option("--name", flags.name, "The name that others see")->capture_default_str();
    app.add_option("--role", flags.role, "By default, any free seat")->check(one_of(role_names));
    app.add_option("--password", flags.password, "The server's password");
    app.add_option("--skill", flags.skill, "How well it plays")
        ->check(one_of(skill_names))
        ->capture_default_str();
    app.add_option("--seconds", flags.seconds, "Stop after this long; 0 plays until interrupted")
        ->check(CLI::Range(0.0, most_seconds).description(""));
    app.add_option("--rooms", flags.rooms, "Fill this many rooms")
        ->check(CLI::Range(1, most_rooms));
    app.add_option("--players", flags.players, "Players in each room: a Pac-Man, then ghosts")
        ->check(CLI::Range(1, static_cast<int>(max_room_members)));
    app.add_option("--ghost-view", flags.ghost_view, "Which moment its view shows ghosts at")
        ->check(one_of(ghost_view_names))
        ->capture_default_str();
    app.add_option("--simulate-link", flags.link, "Play over a simulated bad line")
        ->type_name("RTT_MS,JITTER_MS,LOSS_PERCENT");
    app.add_flag("--accept-new-key", flags.accept_new_key, "Trust a server whose key has changed");
    app.add_flag("--watch", flags.watch, "Draw the match in the terminal");
    app.add_flag("--json", flags.json, "Print each player's figures as JSON at the end");
}

CrowdOptions crowd_options(const Flags& flags) {
    CrowdOptions options{.skill = named<Skill>(skill_names, flags.skill),
                         .rooms = flags.rooms,
                         .players = flags.players,
                         .accept_new_key = flags.accept_new_key};
    if (!flags.link.empty()) options.simulated_link = parse_link_profile(flags.link);
    if (flags.seconds > 0)
        options.length = to_duration(std::chrono::duration<double>(flags.seconds));

    SessionOptions& session = options.session = options_for(parse_host_port(flags.server));
    session.name = flags.name;
    session.password = flags.password;
    session.ghost_view = named<GhostView>(ghost_view_names, flags.ghost_view);
    session.needs_room = true;
    session.join = {.room = flags.room, .ready = true};
    if (!flags.role.empty()) session.join->role = named<Role>(role_names, flags.role);
    return options;
}

int fail(const std::string& problem, int status = 1) {
    std::cerr << "pacman-bot: " << problem << '\n';
    return status;
}

int play(const Flags& flags) {
    Crowd crowd(crowd_options(flags));
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_requested = 1; });
    {
        std::optional<Terminal> terminal;
        if (flags.watch) terminal.emplace(flags.json ? stderr : stdout);
        crowd.run(terminal ? &*terminal : nullptr, stop_requested);
    }
    const Time now = Time::clock::now();
    std::cout << (flags.json ? json_report(crowd, now) : text_report(crowd, now)) << std::flush;
    const std::optional<std::string> trouble = trouble_report(crowd, now);
    return trouble ? fail(*trouble) : 0;
}

}  // namespace

int main(int argc, char** argv) try {
    constexpr int usage_error = 2;
    CLI::App app{"A Pac-Man player with no window, and a load generator.", "pacman-bot"};
    Flags flags;
    describe_flags(app, flags);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return fail(std::string(error.what()) + "; see pacman-bot --help", usage_error);
    }
    if (flags.server.empty()) return fail("name a server with --connect HOST[:PORT]", usage_error);
    return play(flags);
} catch (const std::exception& error) {
    return fail(error.what());
}

#include "client/hosting/flags.hpp"

#include <algorithm>
#include <vector>

#include <CLI/CLI.hpp>

#include "common/error.hpp"
#include "common/version.hpp"
#include "common/words.hpp"
#include "protocol/messages/control.hpp"
#include "protocol/messages/text.hpp"

namespace pacman::client {
namespace {

/// A flag whose value is one of an enumeration's words.
template <typename Enum, typename Names, typename Target>
void add_word(CLI::App& app, const std::string& flag, const Names& names, Target& target,
              const std::string& help) {
    const auto keep = [&names, &target](const std::string& word) {
        target = static_cast<Enum>(std::ranges::find(names, word) - names.begin());
    };
    const std::vector<std::string> words(names.begin(), names.end());
    const CLI::Validator one_of = CLI::IsMember(words).description("");
    app.add_option_function<std::string>(flag, keep, help)
        ->check(one_of)
        ->type_name(joined(names, "|"));
}

void describe_flags(CLI::App& app, Flags& flags) {
    const auto add = [&](const char* flag, const char* form, const char* help,
                         const std::function<void(const std::string&)>& keep) {
        app.add_option_function<std::string>(flag, keep, help)->type_name(form);
    };
    using Text = const std::string&;
    app.set_version_flag("--version", "pacman-client " + std::string(program_version));
    app.add_flag("--host", flags.host, "Run a server for friends, and join it");
    add("--connect", "HOST[:PORT]", "Join a server",
        [&](Text text) { flags.server = parse_host_port(text); });
    add("--replay", "FILE", "Watch a replay", [&](Text text) { flags.replay = text; });
    add("--room", "NAME", "The room to join or make", [&](Text text) { flags.room = text; });
    add("--name", "TEXT", "The name that others see, for this run",
        [&](Text text) { flags.name = tidy_text(text, max_name_characters); });
    add_word<Role>(app, "--role", role_names, flags.role, "Skip the menus, and be ready at once");
    app.add_option("--password", flags.password, "The server's password; with --host, sets it");
    app.add_flag("--mute", flags.mute, "Open no sound device");
    add_word<GhostView>(app, "--ghost-view", ghost_view_names, flags.ghost_view,
                        "Which moment ghosts are shown at (default auto)");
    add("--simulate-link", "RTT_MS,JITTER_MS,LOSS_PERCENT", "Play over a simulated bad line",
        [&](Text text) { flags.simulated_link = parse_link_profile(text); });
    flags.host_flags = std::make_unique<HostFlags>(app);
}

}  // namespace

std::optional<Flags> read_flags(int argc, const char* const* argv) {
    CLI::App app{"Multiplayer Pac-Man. With no flags it opens the menu.", "pacman-client"};
    Flags flags;
    describe_flags(app, flags);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UserError(std::string(error.what()) + "; see pacman-client --help");
    }
    if ((flags.host && flags.server) || (flags.replay && (flags.host || flags.server))) {
        throw UserError("give only one of --host, --connect and --replay");
    }
    if (flags.replay && flags.role) throw UserError("a replay is only watched: leave out --role");
    if (const std::string flag = flags.host_flags->first_given(); !flags.host && !flag.empty()) {
        throw UserError(flag + " is for a server: add --host, or leave it out");
    }
    if (!flags.host && !flags.server && !(flags.room.empty() && flags.password.empty())) {
        throw UserError("--room and --password need a server: add --connect HOST or --host");
    }
    if (flags.password.size() > max_password_bytes) {
        throw UserError("--password is at most " + std::to_string(max_password_bytes) + " bytes");
    }
    if (flags.host) flags.host_flags->resolve();
    return flags;
}

}  // namespace pacman::client

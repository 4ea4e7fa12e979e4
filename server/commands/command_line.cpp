#include "server/commands/command_line.hpp"

#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <optional>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/version.hpp"
#include "protocol/net/interfaces.hpp"
#include "server/admin/admin_socket.hpp"
#include "server/commands/backup_command.hpp"
#include "server/commands/maze_command.hpp"
#include "server/commands/queries.hpp"
#include "server/commands/replay_command.hpp"
#include "server/commands/serve.hpp"
#include "server/settings/settings.hpp"
#include "server/settings/table.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t help_column = 34;

class CommandLine {
public:
    CommandLine() {
        app_.get_formatter()->column_width(help_column);
        app_.require_subcommand(0, 1);
        app_.set_version_flag("--version", fmt::format("pacman-server {}", program_version));
        add_config_flag(app_);
        add_setting_flags(app_, FlagsFor::Server, sources_.flags);
        actions_[&app_] = [this] { status_ = serve(resolve_settings(sources_)) ? 0 : 1; };
        add_status();
        add_maze();
        add_replay();
        add_scores();
        add_backup();
        add_admin();
        add_command(app_, "settings", "Print the table of settings, in Markdown",
                    [] { std::cout << settings_markdown(); });
        app_.footer(
            "Each setting is also a key of the TOML file (max-rooms = 10) and a variable\n"
            "(PACMAN_MAX_ROOMS=10). A flag overrides a variable, and a variable the file.");
    }

    int run(int argc, const char* const* argv) {
        if (const CLI::App* command = parse_command_line(app_, argc, argv)) actions_.at(command)();
        if (!std::cout.flush()) throw UserError{"cannot write the answer; is the disk full?"};
        return status_;
    }

private:
    CLI::App& add_command(CLI::App& parent, const char* name, const char* help,
                          std::function<void()> action) {
        CLI::App* command = parent.add_subcommand(name, help)->group("Commands")->footer("");
        actions_[command] = std::move(action);
        return *command;
    }

    static CLI::Option* add_text(CLI::App& command, const char* name, const char* form,
                                 const char* help, std::optional<std::string>& text) {
        return add_text_option(command, name, form, help,
                               [&text](const std::string& value) { text = value; });
    }

    /// Lets one of the server's settings stand after a command as well as before it.
    void add_setting(CLI::App& command, const char* name, const char* form, const char* help) {
        const std::string flag = fmt::format("--{}", name);
        add_text_option(command, flag, form, help, [this, name, flag](const std::string& value) {
            std::erase_if(sources_.flags,
                          [&](const GivenSetting& each) { return each.name == name; });
            sources_.flags.push_back({name, {value}, flag});
        });
    }

    void add_config_flag(CLI::App& command) {
        add_text(command, "--config", "FILE", "A TOML file of settings", sources_.config_file);
    }

    void add_json_flag(CLI::App& command) { command.add_flag("--json", json_, "Print JSON"); }

    void add_data_dir_flags(CLI::App& command) {
        add_setting(command, "data-dir", "DIR", "The server's data folder");
        add_config_flag(command);
    }

    void add_status() {
        CLI::App& status = add_command(app_, "status", "Ask a server over UDP how it is", [this] {
            print_status(subject_ ? parse_host_port(*subject_) : own_server(), json_);
        });
        add_text(status, "SERVER", "", "As HOST[:PORT]; without it, the one on the data folder",
                 subject_);
        add_data_dir_flags(status);
        add_json_flag(status);
    }

    void add_maze() {
        CLI::App& maze = *app_.add_subcommand("maze", "Check, convert or generate a maze");
        maze.group("Commands")->require_subcommand(1);
        CLI::App& check = add_command(maze, "check", "Say whether a maze can be played",
                                      [this] { check_maze(*subject_, maze_flags_, json_); });
        CLI::App& convert = add_command(maze, "convert", "Print a maze in this game's own format",
                                        [this] { convert_maze(*subject_, maze_flags_); });
        CLI::App& generate = add_command(maze, "generate", "Print a new maze in the arcade's style",
                                         [this] { print_generated_maze(maze_flags_); });
        add_text(generate, "--seed", "N", "The same seed gives the same maze", maze_flags_.seed);
        add_text(generate, "--size", "WxH", "From 18x15 to 64x64 tiles; 28x31 if not given",
                 maze_flags_.size);
        for (CLI::App* command : {&check, &convert}) {
            add_text(*command, "FILE", "", "A file or a built-in maze", subject_)->required();
            add_text(*command, "--format", "NAME", "The notation that it is in",
                     maze_flags_.format);
            add_text(*command, "--legend", "LEGEND",
                     "What its symbols are, as 1=wall,0=dot,5=pacman", maze_flags_.legend);
        }
        for (CLI::App* command : {&check, &convert, &generate}) {
            add_text(*command, "--output", "FILE", "Write to this file instead of printing",
                     maze_flags_.output);
        }
        add_json_flag(check);
    }

    void add_replay() {
        CLI::App& replay = *app_.add_subcommand("replay", "Look into a replay file");
        replay.group("Commands")->require_subcommand(1);
        CLI::App& info = add_command(replay, "info", "Check a replay and say what it holds",
                                     [this] { std::cout << describe_replay(*subject_, json_); });
        add_text(info, "FILE", "", "A .pacreplay file", subject_)->required();
        add_json_flag(info);
    }

    void add_scores() {
        CLI::App& scores = add_command(app_, "scores", "Print the high scores",
                                       [this] { print_scores(data_dir(), json_, custom_); });
        scores.add_flag("--custom", custom_, "Those of games with other rules or mazes, instead");
        add_data_dir_flags(scores);
        add_json_flag(scores);
    }

    void add_backup() {
        CLI::App& backup = add_command(app_, "backup", "Save the key, scores and bans in one file",
                                       [this] { run_backup(data_dir(), *subject_); });
        CLI::App& restore =
            add_command(app_, "restore", "Put a backup in a stopped server's folder",
                        [this] { run_restore(data_dir(), *subject_); });
        add_text(backup, "FILE", "", "Where it goes; - for standard output", subject_)->required();
        add_text(restore, "FILE", "", "The backup; - for standard input", subject_)->required();
        add_data_dir_flags(backup);
        add_data_dir_flags(restore);
    }

    void add_admin() {
        CLI::App& admin = add_command(app_, "admin", "Give a command to a running server", [this] {
            const AdminAnswer answer = ask_admin(chosen_data_dir(data_dir()), port_flag(), admin_);
            std::cout << (json_ ? answer.json : answer.text + '\n');
        });
        add_data_dir_flags(admin);
        add_setting(admin, "port", "N", "Which server, if several share the folder");
        add_json_flag(admin);
        add_text(admin, "--id", "N", "The player with this id, in place of PLAYER", admin_.id);
        add_text(admin, "--address", "ADDR", "This address, though a player has it as a name",
                 admin_.address);
        add_text(admin, "--for", "TIME", "How long a ban or a mute lasts: 30m, 12h, 7d",
                 admin_.duration);
        add_text_option(admin, "COMMAND", "", "One of those below; after --, no word is a flag",
                        [this](const std::string& word) { admin_.words.push_back(word); })
            ->expected(1, -1)
            ->allow_extra_args()
            ->required();
        admin.footer(std::string(admin_help));
    }

    [[nodiscard]] std::filesystem::path data_dir() const {
        return resolve_only(sources_, {"data-dir"}).data_dir;
    }

    /// A running server knows its own flags. Without its socket, the settings must do.
    [[nodiscard]] HostPort own_server() const {
        const HostOptions given = resolve_only(sources_, {"data-dir", "bind", "port"});
        const Address bound =
            running_address(chosen_data_dir(given.data_dir), given.port)
                .value_or(given.bind.empty() ? Address{.port = given.port}
                                             : resolve({given.bind, given.port}).front());
        const Address reached = local_address_of(bound);
        return {ip_to_string(reached), reached.port};
    }

    [[nodiscard]] std::optional<std::string> port_flag() const {
        const auto port = std::ranges::find(sources_.flags, "port", &GivenSetting::name);
        return port == sources_.flags.end() ? std::nullopt : std::optional{port->values.back()};
    }

    CLI::App app_{"Hosts networked Pac-Man. With no command, it serves.", "pacman-server"};
    std::map<const CLI::App*, std::function<void()>> actions_;
    SettingSources sources_{.environment = environment_variables()};
    std::optional<std::string> subject_;  ///< The file or server that a command is about.
    MazeFlags maze_flags_;
    AdminRequest admin_;
    bool json_ = false;
    bool custom_ = false;
    int status_ = 0;
};

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    return CommandLine{}.run(argc, argv);
}

}  // namespace pacman::server

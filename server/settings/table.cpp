#include "server/settings/table.hpp"

#include <algorithm>
#include <cctype>
#include <limits>

#include <fmt/core.h>

#include "common/base/spelling.hpp"
#include "common/base/words.hpp"
#include "common/modes/mode.hpp"
#include "server/settings/values.hpp"

namespace pacman::server {
namespace {

constexpr int max_count = 1'000'000;
constexpr std::int64_t largest_seed = std::numeric_limits<std::uint32_t>::max();
constexpr std::int64_t mebibyte = std::int64_t{1024} * 1024;

/// An accessor for a member of Settings, however deeply nested.
#define PACMAN_FIELD(member) ([](Settings& settings) -> auto& { return settings.member; })

template <typename Field>
auto default_of(Field field) {
    Settings defaults;
    return field(defaults);
}

std::string range_text(std::int64_t low, std::int64_t high) {
    return fmt::format("{}..{}", low, high);
}

template <typename Field>
Setting::Value number_in(std::int64_t low, std::int64_t high, Field field) {
    using Number = decltype(default_of(field));
    return {SettingKind::Number, range_text(low, high), std::to_string(default_of(field)),
            [=](Settings& settings, const GivenSetting& given) {
                field(settings) = static_cast<Number>(parse_number(given.values.back(), low, high));
            }};
}

template <typename Field>
Setting::Value one_of(std::span<const std::string_view> names, Field field) {
    using Enum = decltype(default_of(field));
    return {SettingKind::Text, joined(names, "|"),
            std::string{names[static_cast<std::size_t>(default_of(field))]},
            [=](Settings& settings, const GivenSetting& given) {
                field(settings) = static_cast<Enum>(parse_choice(given.values.back(), names));
            }};
}

template <typename Field>
Setting::Value on_or_off(Field field) {
    return {SettingKind::Switch, "true|false", default_of(field) ? "true" : "false",
            [=](Settings& settings, const GivenSetting& given) {
                field(settings) = parse_switch(given.values.back());
            }};
}

Setting::Value mode_value() {
    std::vector<std::string_view> names;
    for (const Mode* mode : all_modes()) names.push_back(mode->info().name);
    return {SettingKind::Text, joined(names, "|"), Rules{}.mode,
            [names](Settings& settings, const GivenSetting& given) {
                settings.host.game.rules.mode = names[parse_choice(given.values.back(), names)];
            }};
}

void apply_bind(Settings& settings, const GivenSetting& given) {
    settings.host.bind = given.values.back();
}

void apply_seed(Settings& settings, const GivenSetting& given) {
    settings.host.game.seed =
        static_cast<std::uint32_t>(parse_number(given.values.back(), 0, largest_seed));
}

void apply_drain(Settings& settings, const GivenSetting& given) {
    settings.drain = parse_drain(given.values.back());
}

std::vector<Setting> network_settings() {
    return {
        {"bind",
         {SettingKind::Text, "ADDR", "", apply_bind},
         "The address to listen on; without it, all of IPv4 and IPv6"},
        {"port", number_in(0, 65535, PACMAN_FIELD(host.port)),
         "The port, on UDP and TCP; 0 picks a free one"},
        {"web", on_or_off(PACMAN_FIELD(host.web.enabled)),
         "Serve the browser client and its WebSocket on TCP"},
        {"web-dir",
         {SettingKind::Text, "DIR", "", apply_web_dir},
         "The browser client's folder; without it, the one that came with the program"},
        {"public-url",
         {SettingKind::Text, "URL", "", apply_public_url},
         "The link that players open, behind a proxy, a tunnel or a published port"},
        {"trusted-proxy",
         {SettingKind::List, "ADDR[/BITS]", "", apply_trusted_proxies},
         "Believe X-Forwarded-For from these addresses, and from no other"},
        {"allowed-host",
         {SettingKind::List, "NAME", "", apply_allowed_hosts},
         "More names that browsers on a private network may use"},
        {"port-mapping", on_or_off(PACMAN_FIELD(host.port_mapping)),
         "Ask the router to forward the port, by UPnP or NAT-PMP"},
    };
}

std::vector<Setting> game_settings() {
    return {
        {"mode", mode_value(), "What new rooms play"},
        {"maze",
         {SettingKind::List, "NAME|FILE", "", apply_mazes},
         "A built-in maze, a file, random or daily; several make a rotation"},
        {"maze-uploads", on_or_off(PACMAN_FIELD(host.game.takes_uploads)),
         "Let a room's owner bring a maze of their own"},
        {"ghost-ai", one_of(ghost_ai_names, PACMAN_FIELD(host.game.rules.ghost_ai)),
         "How the computer's ghosts hunt"},
        {"lives", number_in(1, max_lives, PACMAN_FIELD(host.game.rules.lives)),
         "Pac-Man's lives at the start"},
        {"target", number_in(0, max_target, PACMAN_FIELD(host.game.rules.target)),
         "What wins, in levels, points, rounds or rooms; 0 is the mode's default"},
        {"bots", number_in(0, max_seats, PACMAN_FIELD(host.game.rules.bots)),
         "Extra computer players, as far as the mode has seats"},
        {"bot-skill", one_of(skill_names, PACMAN_FIELD(host.game.rules.bot_skill)),
         "How well computer players play"},
        {"fog", on_or_off(PACMAN_FIELD(host.game.rules.fog)),
         "Limit what ghosts can see, in modes that have fog"},
        {"seed",
         {SettingKind::Number, range_text(0, largest_seed), "", apply_seed},
         "Seed matches with this and counting; without it, at random"},
    };
}

std::vector<Setting> server_settings() {
    return {
        {"name",
         {SettingKind::Text, "TEXT", GameOptions{}.name, apply_name},
         "The name that players see"},
        {"welcome",
         {SettingKind::Text, "TEXT", "", apply_welcome},
         "Shown to each player who joins"},
        {"password",
         {SettingKind::Text, "TEXT", "", apply_password},
         "What players must give to join"},
        {"password-file",
         {SettingKind::Text, "FILE", "", apply_password_file},
         "A file that holds the password",
         "password"},
        {"bans-file",
         {SettingKind::Text, "FILE", "", apply_bans_file},
         "More keys and addresses to keep out, one a line"},
        {"data-dir",
         {SettingKind::Text, "DIR", "", apply_data_dir},
         "Where the key, scores and replays go; without it, ~/.local/share/pacman or "
         "AppData/Local/pacman"},
        {"replay-megabytes", number_in(0, max_count, PACMAN_FIELD(host.replay_megabytes)),
         "Disk for replays, beyond which the oldest go; 0 records none"},
        {"http",
         {SettingKind::Text, "ADDR:PORT", "", apply_http},
         "Serve the status page, health and metrics here; or off"},
        {"drain",
         {SettingKind::Number, range_text(0, longest_drain.count()), "0", apply_drain},
         "Seconds that matches may go on after a signal to stop"},
        {"agones", on_or_off(PACMAN_FIELD(agones)), "Report to the Agones sidecar"},
        {"log-level", one_of(log_level_names, PACMAN_FIELD(log_level)), "The least that is logged"},
        {"log-format", one_of(log_format_names, PACMAN_FIELD(log_format)), "How lines are logged"},
        {"log-chat", on_or_off(PACMAN_FIELD(host.game.logs_chat)), "Log what players say"},
    };
}

std::vector<Setting> limit_settings() {
    return {
        {"max-rooms", number_in(1, max_count, PACMAN_FIELD(host.game.max_rooms)),
         "Rooms open at once"},
        {"max-players", number_in(1, max_count, PACMAN_FIELD(host.game.limits.connections)),
         "Players at once"},
        {"max-per-address",
         number_in(0, max_count, PACMAN_FIELD(host.game.limits.connections_per_address)),
         "Players from one address; 0 lifts every per-address limit"},
        {"address-handshake-rate",
         number_in(0, max_count, PACMAN_FIELD(host.game.limits.handshakes_per_address_per_second)),
         "Key exchanges a second from one address; 0 is no limit"},
        {"address-query-rate",
         number_in(0, max_count, PACMAN_FIELD(host.game.limits.queries_per_address_per_second)),
         "Web requests a second from one address, and first contacts and status queries from each "
         "of its ports; 0 is no limit"},
        {"packet-rate",
         number_in(0, max_count, PACMAN_FIELD(host.game.limits.packets_per_connection_per_second)),
         "Packets a second from one player, who needs up to 60; 0 is no limit"},
        {"chat-rate", number_in(0, max_count, PACMAN_FIELD(host.game.chats_per_second)),
         "Chat lines a second from one player; 0 is no limit"},
        {"handshake-rate",
         number_in(0, max_count, PACMAN_FIELD(host.game.limits.handshakes_per_second)),
         "Key exchanges a second from everyone; 0 is no limit"},
        {"max-handshakes",
         number_in(1, max_count, PACMAN_FIELD(host.game.limits.pending_handshakes)),
         "Unfinished handshakes remembered"},
        {"max-uploaded-tiles", number_in(1, max_count, PACMAN_FIELD(host.game.max_uploaded_tiles)),
         "Tiles in all the uploaded mazes that rooms hold"},
        {"max-queue-bytes",
         number_in(mebibyte / 4, 64 * mebibyte,
                   PACMAN_FIELD(host.game.limits.reliable_queue_bytes)),
         "Unacknowledged messages to one player, beyond which the connection is closed"},
    };
}

#undef PACMAN_FIELD

std::string code_cell(std::string_view text) {
    std::string cell;
    for (const char c : text) cell += c == '|' ? std::string("` `") : std::string(1, c);
    return cell.empty() ? cell : fmt::format("`{}`", cell);
}

}  // namespace

std::span<const SettingGroup> setting_groups() {
    static const std::vector<SettingGroup> groups{{"Network", true, network_settings()},
                                                  {"Game", true, game_settings()},
                                                  {"Server", false, server_settings()},
                                                  {"Limits", false, limit_settings()}};
    return groups;
}

const Setting* find_setting(std::string_view name) {
    for (const SettingGroup& group : setting_groups()) {
        const auto found = std::ranges::find(group.settings, name, &Setting::name);
        if (found != group.settings.end()) return &*found;
    }
    return nullptr;
}

std::vector<std::string_view> setting_names() {
    std::vector<std::string_view> names;
    for (const SettingGroup& group : setting_groups()) {
        for (const Setting& setting : group.settings) names.push_back(setting.name);
    }
    return names;
}

std::string variable_of(std::string_view name) {
    std::string variable = "PACMAN_";
    for (const char c : name) variable += c == '-' ? '_' : static_cast<char>(std::toupper(c));
    return variable;
}

std::string settings_markdown() {
    std::string text = "| Setting | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const SettingGroup& group : setting_groups()) {
        text += fmt::format("| **{}** | | | |\n", group.title);
        for (const Setting& setting : group.settings) {
            text += fmt::format("| `{}` | {} | {} | {} |\n", setting.name,
                                code_cell(setting.value.form),
                                code_cell(setting.value.default_text), setting.help);
        }
    }
    return text;
}

}  // namespace pacman::server

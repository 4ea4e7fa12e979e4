#include "server/admin/commands.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/words.hpp"
#include "common/system/utc.hpp"
#include "protocol/messages/text.hpp"
#include "server/admin/moderation.hpp"
#include "server/admin/people.hpp"
#include "server/app/report.hpp"
#include "server/settings/values.hpp"

namespace pacman::server {
namespace {

AdminCell time_cell(std::optional<std::chrono::sys_seconds> time) {
    return time ? AdminCell{utc_text(*time)} : AdminCell{};
}

AdminAnswer list_players(Server& server, const AdminArguments& /*arguments*/) {
    AdminRows rows;
    for (const KnownPlayer& p : known_players(server)) {
        if (p.left_at || p.is_party_screen) continue;
        rows.push_back({static_cast<std::int64_t>(p.id), p.name, p.room, p.is_connected,
                        p.ping.count(), p.address, p.key});
    }
    return table_answer({"id", "name", "room", "connected", "ping_ms", "address", "key"}, rows,
                        "Nobody is here.");
}

AdminAnswer list_recent(Server& server, const AdminArguments& /*arguments*/) {
    AdminRows rows;
    for (const KnownPlayer& p : known_players(server)) {
        if (!p.left_at) continue;
        rows.push_back(
            {static_cast<std::int64_t>(p.id), p.name, time_cell(p.left_at), p.host, p.key});
    }
    return table_answer({"id", "name", "left_at", "address", "key"}, rows,
                        "Nobody has left in the last day.");
}

AdminAnswer list_rooms(Server& server, const AdminArguments& /*arguments*/) {
    const auto rows = std::make_shared<AdminRows>();
    run_on_loop(server, [rows](const GameServer& game) {
        for (const auto& room : game.rooms()) {
            const RoomSummary r = room->summary();
            const Client* screen = room->roster().party_screen();
            rows->push_back({r.name, r.mode, std::string(word_for(r.phase)), r.people, r.free_seats,
                             r.locked, room->is_private(),
                             screen != nullptr ? AdminCell{static_cast<std::int64_t>(screen->id())}
                                               : AdminCell{}});
        }
    });
    return table_answer(
        {"name", "mode", "phase", "players", "free_seats", "locked", "private", "party_screen"},
        *rows, "No room is open.");
}

AdminRows rows_of(const Sanctions& sanctions) {
    AdminRows rows;
    for (const auto& [target, s] : sanctions) {
        rows.push_back({target, s.name, time_cell(s.since), time_cell(s.until), s.reason});
    }
    return rows;
}

AdminAnswer list_bans(Server& server, const AdminArguments& /*arguments*/) {
    AdminRows rows = rows_of(server.store().tables().bans);
    for (const auto& [target, in_file] : server.store().file_bans()) {
        rows.push_back({target, std::string{}, nullptr, nullptr, in_file.reason});
    }
    return table_answer({"target", "name", "banned_at", "expires_at", "reason"}, rows,
                        "Nobody is banned.");
}

AdminAnswer list_mutes(Server& server, const AdminArguments& /*arguments*/) {
    return table_answer({"target", "name", "muted_at", "expires_at", "reason"},
                        rows_of(server.store().tables().mutes), "Nobody is muted.");
}

AdminAnswer list_scores(Server& server, const AdminArguments& /*arguments*/) {
    AdminRows rows;
    for (const auto& [score, key] : server.store().tables().scores) {
        rows.push_back({score.name, score.score, score.mode, score.rules, key});
    }
    return table_answer({"name", "score", "mode", "rules", "key"}, rows, "No scores yet.");
}

AdminAnswer say(Server& server, const AdminArguments& arguments) {
    const std::string text =
        tidy_text(fmt::format("{} {}", arguments.subject, arguments.rest), max_chat_characters);
    if (text.empty()) throw UserError{"there is nothing to say: give some text"};
    run_on_loop(server, [text](GameServer& game) { game.announce(text); });
    return action_answer(fmt::format("Said: {}", text));
}

AdminAnswer drain(Server& server, const AdminArguments& arguments) {
    const auto limit =
        arguments.subject.empty() ? arguments.usual_drain : parse_drain(arguments.subject);
    run_on_loop(server, [&server, limit](GameServer&) { server.drain(limit); });
    return action_answer(
        fmt::format("The server will stop when its matches end, or in {} s.", limit.count()));
}

/// "90s", "30m", "12h" or "7d".
std::chrono::seconds parse_duration(std::string_view text) {
    constexpr std::string_view units = "smhd";
    constexpr std::array seconds_in_unit{1, 60, 3600, 86'400};
    constexpr int max_count = 9999;
    const std::size_t unit = text.size() < 2 ? units.npos : units.find(text.back());
    if (unit == units.npos) {
        throw UserError{
            fmt::format("--for {}: give a number and s, m, h or d, such as 12h", in_quotes(text))};
    }
    text.remove_suffix(1);
    return std::chrono::seconds{parse_number(text, 1, max_count) * seconds_in_unit.at(unit)};
}

struct AdminCommand {
    std::string_view name;
    AdminAnswer (*run)(Server&, const AdminArguments&);
    std::size_t min_words = 0;
    std::size_t max_words = 0;
    std::string_view flags;  ///< Those that it takes.
};

constexpr std::size_t any_number = SIZE_MAX;
constexpr std::array<AdminCommand, 14> admin_commands{{
    {"players", list_players},
    {"recent", list_recent},
    {"rooms", list_rooms},
    {"say", say, 1, any_number},
    {"kick", kick, 1, any_number, "--id"},
    {"ban", ban, 1, any_number, "--id --address --for"},
    {"unban", unban, 1, 1, "--address"},
    {"bans", list_bans},
    {"mute", mute, 1, any_number, "--id --for"},
    {"unmute", unmute, 1, 1},
    {"mutes", list_mutes},
    {"scores", list_scores},
    {"remove-scores", remove_scores, 1, 2},
    {"drain", drain, 0, 1},
}};

}  // namespace

AdminAnswer run_admin_command(Server& server, const AdminRequest& request,
                              std::chrono::seconds usual_drain) {
    std::array<std::string_view, admin_commands.size()> names;
    std::ranges::transform(admin_commands, names.begin(), &AdminCommand::name);
    const AdminCommand& command = admin_commands.at(parse_choice(request.words.at(0), names));
    const auto is_given = [&](const std::optional<std::string>& value, std::string_view flag) {
        if (value && command.flags.find(flag) == std::string_view::npos) {
            throw UserError{fmt::format("{} does not take {}", command.name, flag)};
        }
        return value.has_value();
    };
    if (request.id && request.address) throw UserError{"give --id or --address, not both"};

    AdminArguments arguments{.usual_drain = usual_drain};
    std::vector<std::string> words(request.words.begin() + 1, request.words.end());
    if (is_given(request.id, "--id")) {
        arguments.form = AdminArguments::Form::Id;
        words.insert(words.begin(), *request.id);
    } else if (is_given(request.address, "--address")) {
        arguments.form = AdminArguments::Form::Address;
        words.insert(words.begin(), *request.address);
    }
    if (is_given(request.duration, "--for")) arguments.duration = parse_duration(*request.duration);
    if (words.size() < command.min_words || words.size() > command.max_words) {
        throw UserError{fmt::format("{} has too {} words: see `admin --help`", command.name,
                                    words.size() < command.min_words ? "few" : "many")};
    }
    if (!words.empty()) {
        arguments.subject = words.front();
        arguments.rest = joined(std::span{words}.subspan(1), " ");
    }
    return command.run(server, arguments);
}

}  // namespace pacman::server

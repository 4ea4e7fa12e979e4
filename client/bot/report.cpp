#include "client/bot/report.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iomanip>
#include <sstream>

#include <nlohmann/json.hpp>

#include "client/bot/text_picture.hpp"

namespace pacman::client {
namespace {

bool is_in_a_room(const Session& session, Time now) {
    return session.is_live(now) && session.lobby().me() != nullptr;
}

nlohmann::ordered_json json_of(const BotPlayer& bot, Time now) {
    const Session& session = bot.session();
    const Lobby& lobby = session.lobby();
    const Figures& figures = bot.figures();
    const NetStats stats = session.stats(now);
    std::vector<std::string_view> roles;
    roles.reserve(figures.roles_played.size());
    for (const Role role : figures.roles_played) {
        roles.push_back(role_names[static_cast<std::size_t>(role)]);
    }
    std::sort(roles.begin(), roles.end());
    return {{"name", lobby.me() != nullptr ? lobby.me()->name : session.options().name},
            {"room", lobby.room ? lobby.room->name : session.options().join.value().room},
            {"connected", is_in_a_room(session, now)},
            {"roles_played", roles},
            {"snapshots", stats.snapshots},
            {"score", figures.score},
            {"deaths", figures.deaths},
            {"catches", figures.catches},
            {"tiles_visited", figures.tiles_visited.size()},
            {"rtt_ms", std::round(static_cast<double>(stats.round_trip.count()) * 100) / 100},
            {"corrections", stats.corrections},
            {"unfair_deaths", figures.unfair_deaths},
            {"snapshots_lost", stats.snapshots_lost},
            {"late_input_reports", stats.late_reports},
            {"bytes_down", session.traffic().bytes_in},
            {"bytes_up", session.traffic().bytes_out}};
}

void write_scores(std::ostream& out, const Session& session) {
    const World* world = session.match() != nullptr ? session.match()->confirmed() : nullptr;
    if (world == nullptr) return;
    const SeatNames names = session.lobby().seat_names();
    out << "Scores in room " << session.lobby().room.value().name << ":\n";
    auto ranked = all_seats;
    std::ranges::stable_sort(ranked, std::greater{},
                             [&](SeatId seat) { return world->seats[seat].score; });
    for (const SeatId seat : ranked) {
        const Driver driver = world->seats[seat].driver;
        if (driver == Driver::Nobody || (driver == Driver::Arcade && names[seat].empty())) continue;
        out << std::setw(8) << world->seats[seat].score << "  " << seat_label(names, seat) << '\n';
    }
}

}  // namespace

std::string json_report(const Crowd& crowd, Time now) {
    nlohmann::ordered_json players = nlohmann::ordered_json::array();
    for (const Crowd::Player& player : crowd.players()) players.push_back(json_of(player.bot, now));
    const nlohmann::ordered_json report{{"players", players}};
    return report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

std::string text_report(const Crowd& crowd, Time now) {
    double round_trip = 0;
    double down = 0;
    double up = 0;
    int snapshots = 0;
    for (const Crowd::Player& player : crowd.players()) {
        const Session& session = player.bot.session();
        round_trip += static_cast<double>(session.stats(now).round_trip.count());
        snapshots += session.stats(now).snapshots;
        down += static_cast<double>(session.traffic().bytes_in);
        up += static_cast<double>(session.traffic().bytes_out);
    }
    if (snapshots == 0) return {};

    const auto players = static_cast<double>(crowd.players().size());
    const double player_seconds =
        players * std::chrono::duration<double>(now - crowd.started()).count();
    std::ostringstream out;
    write_scores(out, crowd.players().front().bot.session());
    out << std::fixed << std::setprecision(1) << "Round trip: " << round_trip / players << " ms\n"
        << std::setprecision(0) << "Each player: " << snapshots / player_seconds << " snapshots/s, "
        << down / player_seconds << " bytes/s down, " << up / player_seconds << " bytes/s up\n";
    return out.str();
}

std::optional<std::string> trouble_report(const Crowd& crowd, Time now) {
    const auto is_out = [&](const Crowd::Player& p) { return !is_in_a_room(p.bot.session(), now); };
    const auto& players = crowd.players();
    const auto first = std::find_if(players.begin(), players.end(), is_out);
    if (first == players.end()) return std::nullopt;

    const Session& session = first->bot.session();
    std::string problem =
        session.is_live(now) ? "The time ran out before it had joined a room." : session.problem();
    if (session.state() == SessionState::KeyChanged) problem += " --accept-new-key trusts it.";
    if (session.refused_for() == RefusalCode::Password) problem += " Give it with --password.";
    if (players.size() == 1) return problem;
    return std::to_string(std::count_if(first, players.end(), is_out)) + " of " +
           std::to_string(players.size()) + " players are not connected. " + problem;
}

}  // namespace pacman::client

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "server/rooms/roster.hpp"
#include "server/status/documents.hpp"
#include "server/status/scores_json.hpp"

namespace pacman::server {
namespace {

using nlohmann::json;

json room_json(const RoomReport& room) {
    json people = json::array();
    for (const PersonReport& person : room.people) {
        const Role role = role_of(person.seat);
        people.push_back({{"name", person.name},
                          {"role", role_names.at(static_cast<std::size_t>(role))},
                          {"score", person.score},
                          {"connected", person.connected}});
    }
    return {{"name", room.summary.name},
            {"mode", room.summary.mode},
            {"phase", word_for(room.summary.phase)},
            {"level", room.level},
            {"free_seats", room.summary.free_seats},
            {"locked", room.summary.locked},
            {"people", people}};
}

}  // namespace

std::string status_json(const Report& report, Access access, const Invitation& invitation) {
    const Report nothing;
    const Report& shown = access == Access::Full ? report : nothing;
    json rooms = json::array();
    for (const RoomReport& room : shown.rooms) rooms.push_back(room_json(room));
    const json status{{"name", report.status.name},
                      {"version", report.status.version},
                      {"players", report.status.players},
                      {"rooms", report.status.rooms},
                      {"needs_password", report.status.needs_password},
                      {"fingerprint", report.fingerprint},
                      {"link", to_string(invitation)},
                      {"draining", report.draining},
                      {"overloaded", report.load.overloaded},
                      {"counts_only", access == Access::CountsOnly},
                      {"room_list", rooms},
                      {"high_scores", scores_json(shown.high_scores)},
                      {"custom_scores", scores_json(shown.custom_scores)}};
    return fmt::format("{}\n", status.dump(-1, ' ', false, json::error_handler_t::replace));
}

}  // namespace pacman::server

#include <nlohmann/json.hpp>

#include "server/http/documents.hpp"
#include "server/rooms/occupant.hpp"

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

std::string status_json(const Report& report) {
    json rooms = json::array();
    for (const RoomReport& room : report.rooms) rooms.push_back(room_json(room));
    json scores = json::array();
    for (const HighScore& entry : report.high_scores) {
        scores.push_back({{"name", entry.name}, {"score", entry.score}, {"mode", entry.mode}});
    }
    const json status{{"name", report.status.name},
                      {"version", report.status.version},
                      {"players", report.status.players},
                      {"rooms", report.status.rooms},
                      {"needs_password", report.status.needs_password},
                      {"fingerprint", report.fingerprint},
                      {"draining", report.draining},
                      {"overloaded", report.load.overloaded},
                      {"room_list", rooms},
                      {"high_scores", scores}};
    return status.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

}  // namespace pacman::server

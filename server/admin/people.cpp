#include "server/admin/people.hpp"

#include <future>
#include <memory>
#include <ranges>
#include <utility>

#include "common/base/error.hpp"
#include "common/system/utc.hpp"
#include "protocol/net/interfaces.hpp"

namespace pacman::server {
namespace {

constexpr std::chrono::seconds loop_timeout{4};

}  // namespace

void run_on_loop(Server& server, std::function<void(GameServer&)> work) {
    const auto task = std::make_shared<std::packaged_task<void(GameServer&)>>(std::move(work));
    std::future<void> done = task->get_future();
    server.loop().post([task, &server] { (*task)(server.game()); });
    if (done.wait_for(loop_timeout) == std::future_status::ready) return done.get();
    throw UserError{"the game is not answering, though the command may yet run: see its log"};
}

std::vector<KnownPlayer> known_players(Server& server) {
    const auto known = std::make_shared<std::vector<KnownPlayer>>();
    run_on_loop(server, [known](const GameServer& game) {
        for (const auto& [id, client] : game.clients()) {
            const Address address = game.context().address_of(client);
            for (const auto& [local, player] : client.players) {
                known->push_back({player.id, player.name, to_hex(client.key),
                                  to_string(host_of(address)), ip_to_string(address),
                                  client.room != nullptr ? client.room->name() : "",
                                  client.connection.has_value(), game.context().ping_of(client),
                                  std::nullopt, id, client.is_party_screen, !is_public(address)});
            }
        }
        const std::vector<Departure> departures = game.departures();
        for (const Departure& gone : std::views::reverse(departures)) {
            const auto ago = std::chrono::floor<std::chrono::seconds>(Time::clock::now() - gone.at);
            known->push_back({.id = gone.player.id,
                              .name = gone.player.name,
                              .key = to_hex(gone.key),
                              .host = to_string(gone.host),
                              .left_at = utc_now() - ago,
                              .is_address_hidden = !is_public({gone.host.prefix})});
        }
    });
    return std::move(*known);
}

}  // namespace pacman::server

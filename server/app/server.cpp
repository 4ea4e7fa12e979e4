#include "server/app/server.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/system/utc.hpp"
#include "protocol/transport/invitation.hpp"

namespace pacman::server {
namespace {

/// How long a draining server stays after its last match, for people to read the result.
constexpr std::chrono::seconds last_results_time{3};
constexpr std::uint64_t bytes_per_megabyte = 1'000'000;

GameOptions game_options(const HostOptions& host, const GamePort& port) {
    GameOptions options = host.game;
    if (host.log.sink) options.log = [log = host.log](std::string_view line) { log.info(line); };
    if (host.web.public_url) options.public_url = host.web.public_url->text();
    options.lan_url = to_string(port.lan_url());
    options.lacks_page = port.link().empty();
    options.utc_now = utc_now;
    options.owner_notice = port.problem();
    return options;
}

bool is_being_played(const std::unique_ptr<Room>& room) {
    const auto plays = [](const Roster::Entry& e) { return e.member.seat && e.member.connected; };
    return room->phase() == RoomPhase::Playing && std::ranges::any_of(room->roster(), plays);
}

}  // namespace

Server::Server(const HostOptions& options)
    : log_(options.log),
      port_(options),
      folder_(chosen_data_dir(options.data_dir)),
      replays_({folder_.path() / "replays", options.replay_megabytes * bytes_per_megabyte}),
      store_(folder_, {options.bans_file, log_, [this] { replays_.give_way(); }}),
      game_(game_options(options, port_), folder_.identity(), system_entropy(), port_,
            {&store_, options.replay_megabytes > 0 ? &replays_ : nullptr}),
      port_mapper_(port_.udp().local_address(), port_.has_tcp()),
      invites_through_router_(options.port_mapping && !options.web.public_url &&
                              !options.game.is_home_computer) {
    loop_.emplace(port_, game_).on_heartbeat([this] { heartbeat(); });
    if (options.port_mapping) port_mapper_.start();
}

bool Server::run(Duration save_timeout) {
    log_.info(fmt::format("data folder {}", data_dir().string()));
    log_.info(fmt::format("key fingerprint {}", fingerprint(public_key())));
    log_.info(game_.status().needs_password ? "a password is set"
                                            : "no password is set: anyone can join");
    log_.info(fmt::format(
        "{} {}", port_.link().empty() ? "desktop clients join with" : "play in a browser at",
        to_string(invitation())));
    log_.info(fmt::format("listening on {}", to_string(port_.udp().local_address())));
    loop().run();
    log_.info("stopping");
    game_.shut_down();
    port_.flush();
    port_mapper_.stop();
    return store_.flush(save_timeout);
}

Invitation Server::invitation() const {
    const GameOptions& options = game_.context().options;
    return {parse_invitation(options.public_url.empty() ? options.lan_url : options.public_url).url,
            fingerprint_bytes(public_key())};
}

void Server::drain(std::chrono::seconds limit) {
    const Time now = Time::clock::now();
    log_.info(fmt::format("draining: matches have {} s to finish", limit.count()));
    drain_deadline_ = now + limit;
    game_.drain();
    watch_drain(now);
}

void Server::heartbeat() {
    if (const auto problem = replays_.take_problem()) log_.warning(*problem);
    if (store_.take_bans_changed()) game_.enforce_bans();
    if (drain_deadline_) watch_drain(Time::clock::now());
    watch_port_mapping();

    const bool overloaded = loop().load().overloaded;
    if (overloaded == std::exchange(was_overloaded_, overloaded)) return;
    log_.warning(overloaded ? "overloaded: no new rooms will open until the load falls"
                            : "no longer overloaded");
}

void Server::watch_port_mapping() {
    const MappingStatus mapping = port_mapper_.status();
    if (mapping == std::exchange(logged_mapping_, mapping)) return;
    if (!mapping.problem.empty()) {
        log_.warning(fmt::format("the port is not mapped: {} {}", mapping.problem, mapping.advice));
    }
    if (!mapping.outside) {
        if (invites_through_router_) game_.set_public_url("");
        return;
    }
    const ServerUrl url{{ip_to_string(*mapping.outside), mapping.outside->port}};
    if (invites_through_router_) game_.set_public_url(to_string(url));
    log_.info(fmt::format("mapped to {}", to_string(*mapping.outside)));
    log_.info(fmt::format("friends elsewhere join at {}",
                          to_string(Invitation{url, fingerprint_bytes(public_key())})));
}

void Server::watch_drain(Time now) {
    if (std::ranges::any_of(game_.rooms(), is_being_played)) last_seen_playing_ = now;
    const bool is_over = game_.rooms().empty() || now - last_seen_playing_ >= last_results_time;
    if (is_over || now >= *drain_deadline_) loop().stop();
}

}  // namespace pacman::server

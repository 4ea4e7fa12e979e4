#include "tests/bench/capacity/load.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "protocol/transport/packet.hpp"

namespace pacman::bench {
namespace {

constexpr std::size_t updates_between_timers = 100;
constexpr std::size_t updates_between_probes = 10;

}  // namespace

Load::Load(std::uint16_t server_port, int people, std::vector<Tape> tapes)
    : server_(ipv4_address({127, 0, 0, 1}, server_port)),
      people_(people),
      tapes_(std::move(tapes)) {}

void Load::set_rooms(std::size_t playing, std::size_t open) {
    if (playing > open || open > max_players / people_) throw std::range_error("too many rooms");
    for (std::size_t i = open * people_; i < clients_.size(); ++i) {
        if (clients_[i]) clients_[i]->leave();
        clients_[i].reset();
    }
    clients_.resize(std::max(clients_.size(), open * people_));
    rooms_wanted_ = open;
    players_wanted_ = playing * people_;
}

void Load::update(Time now) {
    receive(now);
    while (!packets_due_.empty() && packets_due_.top().first <= now) {
        const std::size_t number = packets_due_.top().second;
        packets_due_.pop();
        if (!clients_[number]) continue;
        clients_[number]->play(now);
        if (const auto next = clients_[number]->next_packet()) packets_due_.emplace(*next, number);
    }
    for (std::size_t i = ++updates_ % updates_between_timers; i < clients_.size();
         i += updates_between_timers) {
        if (clients_[i]) clients_[i]->update(now);
    }
    // One a millisecond is within the server's limit on handshakes.
    add_next_client(now);
    if (updates_ % updates_between_probes == 0) send_probe(Time::clock::now());
    socket_.flush();
}

void Load::receive(Time now) {
    for (auto batch = socket_.receive(); !batch.empty(); batch = socket_.receive()) {
        for (const auto& [bytes, path] : batch) {
            if (path.remote != server_) continue;
            if (path.local.ip == server_.ip) {
                const Time sent{Duration{transport::read_clear(bytes).value().nonce}};
                round_trips_ms_.push_back(
                    std::chrono::duration<double, std::milli>(Time::clock::now() - sent).count());
                continue;
            }
            const std::size_t number = std::size_t{path.local.ip[14]} << 8U | path.local.ip[15];
            TapedClient* client = clients_.at(number).get();
            if (client == nullptr) continue;
            const bool was_playing = client->next_packet().has_value();
            client->receive(bytes, now);
            if (const auto first = client->next_packet(); first && !was_playing)
                packets_due_.emplace(*first, number);
        }
    }
}

/// Fills the next room that is to play, or asks for it again if it was refused. Otherwise opens
/// another.
void Load::add_next_client(Time now) {
    const std::size_t room = players_asked_ / people_;
    if (players_asked_ < players_wanted_ && room < rooms_opened_) {
        const TapedClient& first = *clients_[room * people_];
        if (first.was_refused()) return add_client(room, 0, now);
        if (first.is_in_room()) {
            const auto place = static_cast<int>(players_asked_ % people_);
            if (place > 0) add_client(room, place, now);
            clients_[players_asked_++]->ask_to_play();
            return;
        }
    }
    if (rooms_opened_ < rooms_wanted_) add_client(rooms_opened_++, 0, now);
}

void Load::add_client(std::size_t room, int place, Time now) {
    const std::size_t number = room * people_ + place;
    clients_[number] =
        std::make_unique<TapedClient>(TapedClient::Setup{.path = {server_, player_address(number)},
                                                         .room = fmt::format("load-{}", room),
                                                         .place = place,
                                                         .people = static_cast<int>(people_),
                                                         .tape = &tapes_[room % tapes_.size()]},
                                      socket_, now);
}

/// A cookie request waits in the server's socket as an input does, and is answered as it is read.
void Load::send_probe(Time now) {
    transport::ByteWriter probe = transport::start_clear(transport::PacketType::CookieRequest,
                                                         now.time_since_epoch().count());
    socket_.send(probe.pad_to(transport::cookie_request_bytes).view(), {server_});
}

std::string Load::report() {
    const auto count = [&](auto has) {
        return std::ranges::count_if(clients_, [&](const auto& c) { return c && has(*c); });
    };
    return fmt::format(R"({{"playing": {}, "failed": {}, "round_trips_ms": [{:.2f}]}})",
                       count([](const TapedClient& c) { return c.next_packet().has_value(); }),
                       count([](const TapedClient& c) { return c.has_failed(); }),
                       fmt::join(std::exchange(round_trips_ms_, {}), ", "));
}

}  // namespace pacman::bench

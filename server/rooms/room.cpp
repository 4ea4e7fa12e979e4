#include "server/rooms/room.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

constexpr Duration tick_length = to_duration(Ticks{1});
/// A shorter hiccup is made up for, unseen behind the clients' prediction. After a longer one the
/// match goes on from where it was, since racing through it would kill people.
constexpr Duration longest_catch_up = 12 * tick_length;
/// How often a room that nobody is connected to looks for their return.
constexpr Duration deserted_interval = 15 * tick_length;
constexpr Duration longest_wait_for_disk = 1s;
constexpr Duration shortest_results = 3s;
constexpr int changes_per_second = 10;

}  // namespace

Room::Room(Services& services, std::string name, Time first_update)
    : services_(services),
      name_(std::move(name)),
      mode_(find_mode(services.options.rules.mode)),
      // Random, so that what is still in flight from a player's last room is unlikely to match.
      epoch_(static_cast<Epoch>(services.entropy.number())),
      changes_(TokenBucket::per_second(changes_per_second, changes_per_second)),
      next_update_(first_update) {
    settings_.rules = services.options.rules;
    settings_.mazes = services.shelf.usable(*mode_, services.shelf.host_rotation());
}

Room::~Room() {
    save_unfinished_match();
}

void Room::save_unfinished_match() {
    Archive* archive = services_.storage.archive;
    if (archive == nullptr || phase_ != RoomPhase::Playing || saving_) return;
    MatchRecord record = match_->record();
    const auto scored = [](const auto& entry) { return entry.key && entry.placing.score > 0; };
    if (std::any_of(record.entries.begin(), record.entries.end(), scored)) {
        archive->save(std::move(record));
    }
}

void Room::update(Time now) {
    const auto is_connected = [](const Occupant& o) { return o.player->connection.has_value(); };
    if (std::none_of(occupants_.begin(), occupants_.end(), is_connected)) {
        countdown_.reset(now);
        next_update_ += ((now - next_update_) / deserted_interval + 1) * deserted_interval;
        return;
    }
    if (const Duration behind = now - next_update_; behind > longest_catch_up) {
        next_update_ += behind / tick_length * tick_length;
        ++services_.counters.late;
        // The silence was ours, not theirs.
        for (Occupant& occupant : occupants_) {
            occupant.stream.last_input = std::min(now, occupant.stream.last_input + behind);
        }
    }
    for (; next_update_ <= now; next_update_ += tick_length) run_tick(now);
    send_changes(now);
    if (now >= next_pings_) send_pings(now);
}

void Room::run_tick(Time now) {
    if (services_.draining) {
        state_changed_ = state_changed_ || countdown_.ends();
        countdown_.reset(now);
    } else if (phase_ != RoomPhase::Playing) {
        state_changed_ = countdown_.update(occupants_, now) || state_changed_;
        if (countdown_.ends() && now >= *countdown_.ends()) begin_match(now);
    }
    // With nobody there to hold up, the match waits for them.
    const auto present = [&](const Occupant& occupant) { return is_present(occupant, now); };
    if (!match_ || std::none_of(occupants_.begin(), occupants_.end(), present)) return;

    ++services_.counters.ticks;
    if (now - next_update_ > tick_length) ++services_.counters.late;
    match_->play_tick(now);
    if (phase_ == RoomPhase::Playing && match_->world().stage.phase == Phase::Over) {
        if (!saving_) save_result(now);
        // Nobody sees the end until it is safe on the disk.
        const bool pending = saving_->receipt && *saving_->receipt == SaveState::Pending;
        if (pending && now < saving_->deadline) return;
        announce_result(now);
    }
    match_->broadcast();
}

void Room::receive(Player& from, const InputPacket& packet, Time now) {
    if (match_) match_->receive(occupant_of(from), packet, now, now - (next_update_ - tick_length));
}

void Room::begin_match(Time now) {
    epoch_ = static_cast<Epoch>(static_cast<int>(epoch_) + 1);
    match_.emplace(services_, occupants_, name_,
                   Game{mode_, settings_.rules, services_.shelf.rotation(*mode_, settings_.mazes)},
                   epoch_);
    phase_ = RoomPhase::Playing;
    result_.reset();
    countdown_.reset(now);
    send_state(now);
    for (Occupant& occupant : occupants_) match_->admit(occupant, now);
}

void Room::save_result(Time now) {
    MatchRecord record = match_->record();
    saving_ = {.result = {record.outcome, record.level}, .deadline = now + longest_wait_for_disk};
    for (std::size_t i = 0; i < record.seated; ++i) {
        saving_->result.placings.push_back(record.entries[i].placing);
    }
    if (Archive* archive = services_.storage.archive) {
        saving_->receipt = archive->save(std::move(record));
    }
}

void Room::announce_result(Time now) {
    result_ = std::move(saving_->result);
    result_->stored = saving_->receipt && *saving_->receipt == SaveState::Stored;
    saving_.reset();
    for (Occupant& occupant : occupants_) {
        Member& member = occupant.member;
        member.ready = member.wants_pause = false;
        for (const Placing& placing : result_->placings) {
            if (!occupant.has_driven || placing.seat != member.seat) continue;
            member.wins += placing.won ? 1 : 0;
            if (mode_ == match_->game().mode) high_score_ = std::max(high_score_, placing.score);
        }
    }
    phase_ = RoomPhase::Results;
    if (mode_ != match_->game().mode) reseat();
    countdown_.reset(now + shortest_results);
    send_state(now);
    tell_all(*result_);
}

RoomSummary Room::summary() const {
    const std::vector<SeatId>& seats = seating_mode().info().seats;
    const auto is_free = [&](SeatId seat) { return !is_held(seat); };
    return {.name = name_,
            .mode = std::string(seating_mode().info().name),
            .phase = phase_,
            .people = static_cast<int>(occupants_.size()),
            .free_seats = static_cast<int>(std::count_if(seats.begin(), seats.end(), is_free)),
            .locked = settings_.locked};
}

}  // namespace pacman::server

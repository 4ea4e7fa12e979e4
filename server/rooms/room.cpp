#include "server/rooms/room.hpp"

#include <algorithm>
#include <utility>

#include "server/rooms/prefetch.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

/// A shorter hiccup is made up for, unseen behind the clients' prediction. After a longer one the
/// match goes on from where it was, since racing through it would kill people.
constexpr Duration max_catch_up = 12 * tick_length;
/// How often a room that nobody is connected to looks for their return.
constexpr Duration deserted_interval = 15 * tick_length;
constexpr Duration min_results_time = 3s;
/// In a public room, an owner who is idle for this long gives the room to someone who is ready.
constexpr Duration idle_owner_timeout = 3min;

}  // namespace

Room::Room(ServerContext& context, std::string name, Time first_update)
    : context_(context),
      name_(std::move(name)),
      setup_(context),
      publisher_(context, roster_,
                 {[this](Time now) { return state(now); }, [this] { return setup_.maze_menu(); }}),
      // Random, so that what is still in flight from a player's last room is unlikely to match.
      epoch_(static_cast<Epoch>(context.entropy.number())),
      next_update_(first_update) {}

Room::~Room() {
    save_unfinished_match();
}

// The phases.

void Room::update(Time now) {
    if (std::ranges::none_of(roster_.clients(),
                             [](const Client* c) { return c->connection.has_value(); })) {
        restart_countdown(now);
        next_update_ += ((now - next_update_) / deserted_interval + 1) * deserted_interval;
        return;
    }
    if (const Duration behind = now - next_update_; behind > max_catch_up) {
        const auto skipped = behind / tick_length;
        next_update_ += skipped * tick_length;
        if (session() != nullptr) {
            context_.counters.ticks += skipped;
            context_.counters.late += skipped;
            session()->excuse_silence(behind, now);
        }
    }
    for (; next_update_ <= now; next_update_ += tick_length) run_tick(now);
    publisher_.send_changes(now);
    publisher_.update_pings(now);
}

void Room::prefetch() const {
    prefetch_elements(roster_);
    if (session() != nullptr) session()->prefetch();
    for (const Client* client : roster_.clients()) {
        prefetch_object(client->key);
        prefetch_object(client->connection);
    }
}

void Room::run_tick(Time now) {
    expire_requests(now);
    take_upload(now);
    if (const Countdown* start = countdown()) {
        if (setup_.follow_date()) publisher_.mark_menu_changed();
        update_lobby(now);
        if (start->ends() && now >= *start->ends() && !setup_.inbox().is_busy()) begin_playing(now);
    }
    if (phase() == RoomPhase::Results) session()->send_replay_pieces(roster_);
    // With nobody there to hold up, the match waits for them.
    MatchSession* current = session();
    if (current == nullptr || !current->is_anyone_present(roster_, now)) return;

    ++context_.counters.ticks;
    if (now - next_update_ > tick_length) ++context_.counters.late;
    current->play_tick(roster_, pause_ends_.has_value(), now);
    if (auto* playing = std::get_if<Playing>(&phase_); playing != nullptr && match()->is_over()) {
        begin_saving(std::move(*playing), now);
    }
    if (auto* saving = std::get_if<Saving>(&phase_)) {
        if (saving->saved.is_pending(now)) return;
        begin_results(std::move(*saving), now);
    }
    current->send_updates(roster_, now);
}

void Room::update_lobby(Time now) {
    const bool is_public = !needs_owner();
    if (roster_.seat_next_in_line(setup_.mode(), is_public, now)) publisher_.mark_state_changed();
    const Roster::Entry* owner = roster_.find(roster_.rightful_owner());
    const auto is_idle = [&](const Roster::Entry* e) {
        return e->is_idle(now, idle_owner_timeout);
    };
    if (is_public && owner != nullptr && !owner->client->is_host &&
        std::ranges::all_of(roster_.all_of(*owner->client), is_idle)) {
        const auto heir = std::ranges::find_if(
            roster_, [](const Roster::Entry& e) { return e.member.connected && e.member.ready; });
        if (heir != roster_.end()) {
            roster_.set_owner(*heir->client);
            announce(*heir->client, "now owns the room");
            publisher_.mark_state_changed();
        }
    }
    if (context_.is_draining || wait_ends_) return restart_countdown(now);
    if (countdown()->update(roster_, needs_owner(), now)) publisher_.mark_state_changed();
}

void Room::expire_requests(Time now) {
    for (std::optional<Time>* hold : {&wait_ends_, &pause_ends_}) {
        if (now < hold->value_or(Time::max())) continue;
        hold->reset();
        publisher_.mark_state_changed();
    }
    for (Roster::Entry& entry : roster_) {
        if (!entry.member.wants_pause) continue;
        if (match()->world().stage.paused) entry.pause_request_ends = now + pause_request_lifetime;
        if (now < entry.pause_request_ends) continue;
        entry.member.wants_pause = false;
        publisher_.mark_state_changed();
    }
}

void Room::begin_playing(Time now) {
    epoch_ = static_cast<Epoch>(static_cast<int>(epoch_) + 1);
    phase_ = Playing{std::make_unique<MatchSession>(context_, name_, is_private(), setup_.game(),
                                                    epoch_, roster_)};
    publisher_.send_state(now);
    for (const Client* client : roster_.clients()) session()->open_stream(*client, now);
}

void Room::begin_saving(Playing playing, Time now) {
    notice::MatchResult result;
    playing.session->offer_replays(result);
    SavedResult saved{context_.store, playing.session->match().record(), now};
    phase_ = Saving{std::move(playing.session), result, std::move(saved)};
}

void Room::begin_results(Saving saving, Time now) {
    const Match& finished = saving.session->match();
    notice::MatchResult& result = saving.result;
    saving.saved.fill_in(result);
    pause_ends_.reset();
    const bool anyone_sat_out = std::ranges::any_of(roster_, &Roster::Entry::sits_out);
    for (Roster::Entry& entry : roster_) {
        Member& member = entry.member;
        member.ready = member.wants_pause = false;
        const bool drove = member.seat && finished.control(*member.seat) != SeatControl::Computer;
        if (member.seat) entry.streak = std::max(entry.streak, 0) + 1;
        if (entry.sits_out()) entry.streak = std::min(entry.streak, 0) - 1;
        if (drove || entry.sits_out()) {
            entry.last_active = now;  // Waiting for one's turn is not idling.
        } else if (member.seat && anyone_sat_out && !needs_owner() && entry.is_idle(now)) {
            saving.session->release_seat(member);
            entry.stand_down();
        }
        if (!drove) continue;
        for (const Placing& placing : result.placings) {
            if (placing.seat != member.seat || !placing.person) continue;
            member.wins += placing.won ? 1 : 0;
            setup_.note_score(finished.game(), placing.score);
        }
    }
    phase_ = Results{std::move(saving.session), result, Countdown{now + min_results_time}};
    if (setup_.deal_again()) publisher_.mark_menu_changed();
    if (anyone_sat_out || setup_.settings().rules.mode != finished.game().rules.mode) reseat();
    publisher_.send_state(now);
    publisher_.broadcast(result);
}

void Room::abandon_match(Time now) {
    save_unfinished_match();
    if (phase() == RoomPhase::Playing && (setup_.deal_again() || setup_.follow_date()))
        publisher_.mark_menu_changed();
    phase_ = Lobby{Countdown{now}};
    pause_ends_.reset();
    for (Roster::Entry& entry : roster_) entry.member.ready = entry.member.wants_pause = false;
    reseat();
}

void Room::save_unfinished_match() {
    const auto* playing = std::get_if<Playing>(&phase_);
    if (context_.store == nullptr || playing == nullptr) return;
    MatchRecord record = playing->session->match().record();
    const auto has_scored = [](const auto& entry) { return entry.key && entry.placing.score > 0; };
    if (std::ranges::any_of(record.entries, has_scored)) context_.store->save(std::move(record));
}

MatchSession* Room::session() const {
    const auto session_of = []<typename State>(const State& state) -> MatchSession* {
        if constexpr (std::is_same_v<State, Lobby>) {
            return nullptr;
        } else {
            return state.session.get();
        }
    };
    return std::visit(session_of, phase_);
}

Countdown* Room::countdown() {
    if (auto* lobby = std::get_if<Lobby>(&phase_)) return &lobby->countdown;
    auto* results = std::get_if<Results>(&phase_);
    return results != nullptr ? &results->countdown : nullptr;
}

void Room::restart_countdown(Time now) {
    Countdown* start = countdown();
    if (start == nullptr) return;
    if (start->ends()) publisher_.mark_state_changed();
    *start = Countdown{now};
}

// What others see.

void Room::set_invitation(RoomInvitation invitation) {
    invitation_ = std::move(invitation);
    publisher_.mark_state_changed();
}

RoomPhase Room::phase() const {
    if (std::holds_alternative<Lobby>(phase_)) return RoomPhase::Lobby;
    return std::holds_alternative<Results>(phase_) ? RoomPhase::Results : RoomPhase::Playing;
}

const Match* Room::match() const {
    return session() != nullptr ? &session()->match() : nullptr;
}

const ModeInfo& Room::seating_mode() const {
    return phase() == RoomPhase::Playing ? match()->game().mode->info() : setup_.mode();
}

std::optional<SeatId> Room::free_seat(std::optional<Role> role) const {
    return roster_.free_seat(seating_mode(), role, /*counts_yielded=*/true);
}

RoomSummary Room::summary() const {
    const ModeInfo& mode = seating_mode();
    const auto is_free = [&](SeatId seat) {
        return roster_.is_free(mode, seat) || roster_.is_yielded(seat);
    };
    return {.name = name_,
            .mode = std::string(mode.name),
            .phase = phase(),
            .people = roster_.people(),
            .free_seats = static_cast<int>(std::ranges::count_if(mode.seats, is_free)),
            .locked = setup_.settings().locked};
}

notice::RoomState Room::state(Time now) {
    notice::RoomState state{name_, phase(), roster_.owner(), setup_.settings()};
    const bool is_fogged = phase() == RoomPhase::Playing
                               ? session()->is_fogged()
                               : setup_.mode().has_fog && setup_.settings().rules.fog;
    for (const Roster::Entry& entry : roster_) {
        if (entry.client->is_away) continue;
        Member& member = state.members.emplace_back(entry.member);
        member.sits_out = entry.sits_out();
        member.is_host = entry.client->is_host;
        member.shares_view = is_fogged && member.seat && roster_.seated_count(*entry.client) > 1;
    }
    if (const Countdown* start = countdown(); start != nullptr && start->ends()) {
        state.starts_in =
            std::chrono::ceil<std::chrono::milliseconds>(std::max(*start->ends(), now) - now);
    }
    state.invitation = invitation_;
    state.needs_owner = needs_owner();
    state.owner_waits = wait_ends_.has_value();
    state.owner_paused = pause_ends_.has_value();
    state.is_rematch = phase() == RoomPhase::Results && setup_.repeats(match()->game());
    const Client* screen = roster_.party_screen();
    state.has_party_screen = screen != nullptr && !screen->is_away;
    state.high_score = setup_.high_score();
    return state;
}

}  // namespace pacman::server

#include "server/rooms/match.hpp"

#include <algorithm>
#include <utility>

#include "common/game/step.hpp"
#include "protocol/messages/snapshot.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t max_leavers_in_record = 32;
/// For this long, someone whose connection has stalled keeps a match going though the rest are out.
constexpr Ticks stand_in_grace = std::chrono::seconds{5};

void add_events(AudienceView& view, const Events& events) {
    std::erase_if(view.events,
                  [&](const Event& e) { return e.tick <= view.world.tick - event_lifetime; });
    view.events.insert(view.events.end(), events.begin(), events.end());
}

/// `before` is the view that `inputs` are about to step. One that `step` ignores is no change.
void note_inputs(AudienceView& view, const World& before, const Inputs& inputs) {
    view.inputs = view.repeated_inputs = last_inputs(before);
    if (before.stage.paused) return;
    for (const Actor& actor : before.actors) {
        if (driver_of(before, actor) == Driver::Arcade) continue;
        view.inputs[*actor.seat] = inputs[*actor.seat];
    }
}

}  // namespace

Match::Match(std::string room, bool is_private, Game game, const PerSeat<Seat>& people,
             std::uint32_t seed)
    : room_(std::move(room)),
      is_private_(is_private),
      game_(std::move(game)),
      everything_{start_match(game_, people, seed)},
      seats_after_tick_(world().seats),
      bot_seeds_{seed},
      assists_{.maze_table = game_.maze_table} {
    if (audience_of(std::nullopt) == Audience::Ghosts) {
        fogged_ = std::make_unique<AudienceView>(everything_);
    }
}

void Match::play_tick(const SeatCommands& commands, bool is_held) {
    World& world = everything_.world;
    const bool was_paused = world.stage.paused;
    Inputs inputs;
    bool everyone_pauses = true;
    for (const SeatId seat : all_seats) {
        const std::optional<SeatCommand>& command = commands[seat];
        if (!is_over()) command ? give_to_person(seat, *command) : give_to_computer(seat);
        if (!command || control(seat) != SeatControl::Person) continue;
        inputs[seat] = command->input;
        everyone_pauses = everyone_pauses && command->wants_pause;
    }
    if (!is_over()) world.stage.paused = is_held || (everyone_pauses && people_playing(world) > 0);
    choose_who_skids(commands);
    add_bot_inputs(inputs);
    note_inputs(everything_, world, inputs);
    everything_.is_break = std::exchange(was_handed_over_, false) ||
                           world.seats != seats_after_tick_ || world.stage.paused != was_paused;

    const bool is_in_play = world.stage.phase == Phase::Playing && !world.stage.paused;
    const auto actors_before = world.actors;
    Events events = step(game_, world, inputs);
    if (is_in_play) {
        deciding_tick_ = world.tick;
        for (const Actor& actor : world.actors) {
            if (!actor.seat) continue;
            SeatState& state = seats_[*actor.seat];
            const ActorIndex index = index_in(world, actor);
            add_feats(
                state.control == SeatControl::Person ? state.holder_feats : state.computer_feats,
                world, index, actors_before[index].at, events);
        }
        for (const Event& event : events) {
            if (event.kind == EventKind::Caught) note_catch(event);
        }
        if (world.stage.phase == Phase::Playing && is_everyone_out()) {
            StepContext{game_, world, events}.finish(Outcome::Lost);
            deciding_tick_ = person_last_caught_;
            everything_.is_break = true;
        }
    }
    seats_after_tick_ = world.seats;
    add_events(everything_, events);
    if (fogged_) update_fogged_view(inputs, events);
}

/// The view's inputs and breaks are found as a client would find them, from the view alone, so they
/// give away nothing that it hides.
void Match::update_fogged_view(Inputs inputs, Events events) {
    World stepped = fogged_->world;
    game_.mode->conceal(game_, world(), fogged_->world, events);
    add_events(*fogged_, events);
    for (const Actor& actor : fogged_->world.actors) {
        if (actor.state == ActorState::Hidden && actor.seat) inputs[*actor.seat] = actor.input;
    }
    note_inputs(*fogged_, stepped, inputs);
    const Events stepped_events = step(game_, stepped, fogged_->inputs);
    fogged_->is_break = stepped != fogged_->world || stepped_events != events;
}

void Match::set_control(SeatId seat, SeatControl control) {
    seats_[seat].control = control;
    ++driver_changes_;
}

void Match::hand_over(SeatId seat, Handover to) {
    game_.mode->hand_over(game_, everything_.world, seat, to);
    was_handed_over_ = true;
}

void Match::note_catch(const Event& event) {
    const std::optional<SeatId> seat = world().actors[event.actor].seat;
    if (!seat) return;
    SeatState& state = seats_[*seat];
    if (state.control != SeatControl::Computer) person_last_caught_ = event.tick;
    if (state.control != SeatControl::StandIn) return;

    // Dropping out is no way to escape what a catch costs.
    World& earlier = *state.before_stand_in;
    game_.mode->charge_for_catch(earlier, *seat);
    state.holder.placing.score = earlier.seats[*seat].score - state.unearned;
    state.holder.placing.standing = earned_standing(earlier, *seat);
}

bool Match::is_everyone_out() const {
    bool is_anyone_out = false;
    for (const SeatId seat : all_seats) {
        const SeatState& state = seats_[seat];
        const bool may_return = state.control == SeatControl::StandIn &&
                                world().tick - state.before_stand_in->tick < stand_in_grace;
        if (state.control != SeatControl::Person && !may_return) continue;
        if (!game_.mode->is_out(world(), seat)) return false;
        is_anyone_out = true;
    }
    return is_anyone_out;
}

void Match::give_to_person(SeatId seat, const SeatCommand& command) {
    World& world = everything_.world;
    world.seats[seat].handicap = command.handicap;
    assists_.has_handicap = assists_.has_handicap || command.handicap != 0;
    SeatState& state = seats_[seat];
    // A restarted client brings a new id to a seat that the computer may never have driven.
    state.holder.placing.player = command.player;
    if (state.control == SeatControl::Person) return;

    if (world.seats[seat].driver != Driver::Person) hand_over(seat, Handover::ToPerson);
    if (state.control == SeatControl::StandIn) {
        game_.mode->restore_score(world, seat, *std::exchange(state.before_stand_in, nullptr));
    } else {
        state.holder = {{.name = std::string(command.name), .player = command.player}, command.key};
        state.holder_feats = {};
    }
    state.unearned = world.seats[seat].score - state.holder.placing.score;
    set_control(seat, SeatControl::Person);
}

void Match::give_to_computer(SeatId seat) {
    const World& world = everything_.world;
    if (world.seats[seat].driver != Driver::Person) return;
    SeatState& state = seats_[seat];
    if (state.control == SeatControl::Person) {
        state.holder = holder_entry(seat);
        state.before_stand_in = std::make_unique<World>(world);
        set_control(seat, SeatControl::StandIn);
    }
    hand_over(seat, Handover::ToComputer);
}

void Match::release_seat(SeatId seat) {
    SeatState& state = seats_[seat];
    if (!is_over()) {
        give_to_computer(seat);
        everything_.world.seats[seat].handicap = 0;
        if (state.control == SeatControl::StandIn && state.holder.placing.score > 0) {
            leavers_.push_back(state.holder);
        }
    }
    set_control(seat, SeatControl::Computer);
}

void Match::choose_who_skids(const SeatCommands& commands) {
    World& world = everything_.world;
    const auto client_of = [&](const Actor& actor) -> std::optional<PlayerId> {
        if (!actor.seat || !commands[*actor.seat]) return std::nullopt;
        return commands[*actor.seat]->client;
    };
    for (const Actor& actor : world.actors) {
        if (!actor.seat) continue;
        const auto is_remote_opponent = [&](const Actor& other) {
            return client_of(other) && client_of(other) != client_of(actor) &&
                   !game_.mode->are_teammates(actor, other);
        };
        world.seats[*actor.seat].skids =
            client_of(actor) && std::ranges::any_of(world.actors, is_remote_opponent);
    }
}

void Match::add_bot_inputs(Inputs& inputs) {
    for (const Actor& actor : world().actors) {
        if (driver_of(world(), actor) != Driver::Bot) continue;
        const SeatId seat = *actor.seat;
        std::unique_ptr<Bot>& bot = seats_[seat].bot;
        if (!bot) bot = game_.mode->make_bot(game_.rules.bot_skill, bot_seeds_.next());
        assists_.bot_skill = game_.rules.bot_skill;
        // A bot sees no more than a person in its seat would.
        const World& seen = view(game_.mode->audience(game_, world(), seat)).world;
        inputs[seat] = bot->decide(game_, seen, index_in(world(), actor));
    }
}

const AudienceView& Match::view(Audience audience) const {
    return fogged_ && audience == Audience::Ghosts ? *fogged_ : everything_;
}

Audience Match::audience_of(std::optional<SeatId> seat) const {
    const bool has_driven = seat && control(*seat) != SeatControl::Computer;
    return game_.mode->audience(game_, world(), has_driven ? seat : std::nullopt);
}

int Match::public_score(SeatId seat) const {
    const SeatState& state = seats_[seat];
    if (state.control == SeatControl::Computer) return 0;
    // Under fog a rising score would give away where Pac-Man is eating.
    const int shown = view(Audience::Ghosts).world.seats[seat].score;
    if (state.control == SeatControl::StandIn) return fogged_ ? 0 : state.holder.placing.score;
    return std::max(0, shown - state.unearned);
}

PerSeat<std::string> Match::driver_names() const {
    PerSeat<std::string> names;
    for (const SeatId seat : all_seats) {
        if (control(seat) == SeatControl::Person) names[seat] = seats_[seat].holder.placing.name;
    }
    return names;
}

Placing Match::placing_of(SeatId seat) const {
    return {.seat = seat,
            .name = std::string(computer_name(seat)),
            .score = world().seats[seat].score,
            .standing = game_.mode->standing(world(), seat),
            .won = is_over() && game_.mode->has_won(world(), seat)};
}

int Match::earned_standing(World world, SeatId seat) const {
    world.seats[seat].score -= seats_[seat].unearned;
    return game_.mode->standing(world, seat);
}

MatchRecord::Entry Match::holder_entry(SeatId seat) const {
    const SeatState& state = seats_[seat];
    if (state.control == SeatControl::StandIn) return state.holder;
    Placing placing = placing_of(seat);
    placing.name = state.holder.placing.name;
    placing.person = true;
    placing.player = state.holder.placing.player;
    placing.score -= state.unearned;
    placing.standing = earned_standing(world(), seat);
    return {placing, state.holder.key};
}

MatchRecord Match::empty_record() const {
    return {.room = room_,
            .mode = game_.rules.mode,
            .rules = custom_rules(*game_.mode, game_.rules, assists_),
            .maze = game_.mazes.front()->layout().name,
            .length = world().tick.time_since_epoch(),
            .outcome = world().stage.outcome,
            .level = world().stage.level,
            .is_private = is_private_};
}

MatchRecord Match::record() const {
    MatchRecord record = empty_record();
    std::vector<MatchRecord::Entry> leavers = leavers_;
    for (const SeatId seat : all_seats) {
        const Placing computer = placing_of(seat);
        const bool is_bot = world().seats[seat].driver == Driver::Bot;
        if (control(seat) == SeatControl::Computer) {
            if (is_bot) record.entries.push_back({computer});
        } else if (is_bot && computer.won) {
            // The stand-in's win is its own.
            record.entries.push_back({computer});
            leavers.push_back(holder_entry(seat));
        } else {
            record.entries.push_back(holder_entry(seat));
        }
    }
    std::ranges::stable_sort(record.entries, std::greater{}, [](const MatchRecord::Entry& entry) {
        return std::pair{entry.placing.won, entry.placing.standing};
    });
    add_feats_and_awards(record.entries);
    record.seated = record.entries.size();
    record.entries.insert(record.entries.end(), leavers.begin(), leavers.end());
    return record;
}

void Match::add_feats_and_awards(std::span<MatchRecord::Entry> entries) const {
    std::vector<Feats> feats;
    feats.reserve(entries.size());
    for (const MatchRecord::Entry& entry : entries) {
        const SeatState& state = seats_[entry.placing.seat];
        feats.push_back(entry.placing.person ? state.holder_feats : state.computer_feats);
    }
    const std::vector<Award> awards = give_awards(feats);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Placing& placing = entries[i].placing;
        placing.catches = feats[i].catches;
        placing.dots = feats[i].dots;
        placing.pacman_time = Ticks{feats[i].pacman_ticks};
        placing.award = awards[i];
    }
}

std::optional<MatchRecord> Match::take_overflow_record() {
    if (leavers_.size() < max_leavers_in_record) return std::nullopt;
    MatchRecord record = empty_record();
    record.entries = std::exchange(leavers_, {});
    return record;
}

}  // namespace pacman::server

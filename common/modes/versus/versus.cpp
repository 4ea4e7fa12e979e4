#include "common/modes/versus/versus.hpp"

#include <algorithm>
#include <utility>

#include "common/game/board.hpp"
#include "common/game/contact.hpp"
#include "common/game/eating.hpp"
#include "common/game/fright.hpp"
#include "common/game/pacman.hpp"
#include "common/modes/chase.hpp"
#include "common/modes/versus/fog.hpp"
#include "common/modes/versus/trail.hpp"
#include "common/modes/versus/versus_bot.hpp"

namespace pacman {
namespace {

constexpr int points_taken = 1'600;
constexpr Ticks keen_length = std::chrono::seconds{12};

// These set the length of a turn and the seats' chances, which tests/bench/versus_bench.cpp
// measures.
constexpr Ticks versus_fright = std::chrono::seconds{5};
/// At the arcade's prices one energizer would be worth half a match.
constexpr int blue_ghost_points = 100;
/// In every turn but the first. That one was not earned, and has to be harder or its seat would win
/// more than its share.
constexpr int ghost_slowing = 2;

VersusState& versus_state(World& world) {
    return std::get<VersusState>(world.mode);
}

/// The ghosts move up one place in the house, so that none always has the head start.
void shift_homes(World& world, int places) {
    for (Actor& actor : world.actors) {
        actor.persona =
            all_personas[(static_cast<int>(actor.persona) + places) % all_personas.size()];
    }
}

/// Every turn starts alike, with all the dots.
void start_turn(const Play& play) {
    World& world = play.world;
    world.mode = VersusState{.fogged = versus_state(world).fogged};
    start_level(play);
    // His `until` is when his turn began.
    world.actors[the_pacman(world)].until = world.clock;
}

/// True if someone has reached the target, which ends the match.
bool finish_if_won(const Play& play) {
    const auto& seats = play.world.seats.values;
    const auto* best = std::ranges::max_element(seats, {}, &Seat::score);
    if (best->score < target_of(play.game) || versus_state(play.world).fogged) return false;
    play.finish(Outcome::Won, all_seats[best - seats.begin()]);
    return true;
}

void swap_roles(const Play& play) {
    World& world = play.world;
    Actor& pacman = world.actors[the_pacman(world)];
    pacman.state = State::Out;
    if (finish_if_won(play)) return;

    if (const auto seat = versus_state(world).catcher) {
        Actor& catcher = world.actors[*actor_of(world, *seat)];
        std::swap(pacman.kind, catcher.kind);
        std::swap(pacman.persona, catcher.persona);
    }
    shift_homes(world, 1);
    world.stage.level = world.stage.level % static_cast<int>(play.game.mazes.size()) + 1;
    start_turn(play);
    get_ready(play);
}

void sharpen_sight(const Play& play) {
    World& world = play.world;
    VersusState& state = versus_state(world);
    if (world.clock >= state.keen_until) {
        state.keen.reset();
        state.keen_until = {};
    }
    for (Actor& ghost : world.actors) {
        if (ghost.kind != Kind::Ghost || ghost.state != State::Active) continue;
        if (!is_on_fruit(play.maze(), world, ghost)) continue;
        eat_fruit(play, ghost);
        state.keen = ghost.seat;
        state.keen_until = world.clock + keen_length;
    }
}

void meet_hunters(const Play& play, const Contacts& contacts, Actor& pacman) {
    World& world = play.world;
    if (const Actor* catcher = contacts.catcher_of(pacman)) {
        int& score = world.seats[*pacman.seat].score;
        score = std::max(0, score - points_taken);
        award(world, *catcher, points_taken);
        versus_state(world).catcher = catcher->seat;
        pacman.state = State::Dying;
        play.report(EventKind::Caught, pacman, *catcher, points_taken);
        return play.begin(Phase::Caught, caught_length);
    }
    for (Actor& ghost : world.actors) {
        if (contacts.can_eat(pacman, ghost)) eat_ghost_for(play, pacman, ghost, blue_ghost_points);
    }
}

class Versus final : public Mode {
public:
    [[nodiscard]] const ModeInfo& info() const override { return info_; }

    void set_up(const Play& play) const override {
        World& world = play.world;
        fill_seats(world, info_.seats, max_seats);
        world.mode = VersusState{};
        shift_homes(world, world.random.below(all_personas.size()));
        start_turn(play);
    }

    void advance(const Play& play) const override {
        World& world = play.world;
        VersusState& state = versus_state(world);
        const Contacts contacts(world);
        Actor& pacman = world.actors[the_pacman(world)];

        end_fright_when_due(world);
        if (is_roaming(pacman)) {
            const Actor before = pacman;
            move_and_feed(play, pacman, pacman_speed(world, pacman), versus_fright);
            if (play.game.rules.fog && !state.fogged) note_turn(state, before, pacman);
        }
        if (world.dots.empty() && !state.fogged) world.dots = play.maze().dots();
        if (finish_if_won(play)) return;

        const bool is_first_turn = pacman.until == PlayTime{};
        move_ghosts(play, is_first_turn ? 0 : -ghost_slowing);
        sharpen_sight(play);
        if (is_roaming(pacman)) meet_hunters(play, contacts, pacman);
        if (world.stage.phase == Phase::Playing) finish_if_won(play);
    }

    void end_phase(const Play& play) const override {
        switch (play.world.stage.phase) {
            case Phase::Waiting: return get_ready(play);
            case Phase::Caught: return begin_dying(play);
            case Phase::Dying: return swap_roles(play);
            default: return play.begin(Phase::Playing);
        }
    }

    [[nodiscard]] std::unique_ptr<Bot> make_bot(Skill skill, std::uint32_t seed) const override {
        return make_versus_bot(skill, seed);
    }

    [[nodiscard]] Audience audience(const Game& game, const World& world,
                                    std::optional<SeatId> seat) const override {
        const bool sees_all = !game.rules.fog || seat == world.actors[the_pacman(world)].seat;
        return sees_all ? Audience::Everything : Audience::Ghosts;
    }

    void conceal(const Game& game, const World& world, World& view, Events& events) const override {
        conceal_pacman(game.maze(world), world, view, events);
    }

    [[nodiscard]] bool accepts(const Game& game, const World& world) const override {
        const auto* state = std::get_if<VersusState>(&world.mode);
        if (state == nullptr) return false;
        const auto count = [&](Kind kind) {
            return std::ranges::count(world.actors, kind, &Actor::kind);
        };
        const auto plays = [&](std::optional<SeatId> seat) {
            return !seat || actor_of(world, *seat).has_value();
        };
        const auto fits = [&](const Footprint& f) { return game.maze(world).contains(f.tile); };
        return std::ranges::equal(world.actors, info_.seats, {}, &Actor::seat) &&
               count(Kind::PacMan) == 1 && count(Kind::Ghost) == seats_per_side &&
               plays(state->catcher) && plays(state->keen) &&
               std::ranges::all_of(state->turns, fits) && std::ranges::all_of(state->clues, fits);
    }

private:
    const ModeInfo info_{
        .name = "versus",
        .title = "Versus",
        .rules = {"Catch Pac-Man to take 1,600 points and his place.",
                  "Ghosts see only what is near the team. Follow his trail.",
                  "Fruit widens a ghost's sight. First to the target wins."},
        .controls = "Arrows or WASD to steer",
        .seats = {pacman_seat(0), ghost_seat(0), ghost_seat(1), ghost_seat(2), ghost_seat(3)},
        .sides_are_alike = true,
        .target_unit = "points",
        .targets = {7'000, 10'000, 15'000},
        .has_fog = true,
        .mazes = {"arcade"},
    };
};

}  // namespace

const Mode& versus_mode() {
    static const Versus mode;
    return mode;
}

}  // namespace pacman

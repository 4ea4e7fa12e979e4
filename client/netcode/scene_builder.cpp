#include "client/netcode/scene_builder.hpp"

#include <algorithm>
#include <utility>

#include "client/netcode/interpolation.hpp"
#include "common/game/eating.hpp"
#include "common/modes/mode.hpp"

namespace pacman::client {
namespace {

constexpr Ticks never = std::chrono::hours{1};
/// An actor is up to date this long before it could touch: a slow reaction, and some to spare. Any
/// later and a player would be dodging where it was, not where it is.
constexpr FractionalTicks contact_safety{24};
/// It makes up one tick of delay in every four, so it seems at most a quarter faster than it is.
constexpr double catch_up_rate = 0.25;
/// The time to meet falls in steps, a tile at a time; the delay follows it at these rates.
constexpr double fastest_catch_up = 0.33;
constexpr double fastest_fall_back = 0.15;

Pixel to_pixel(Point at) {
    return {static_cast<int>(at.x * tile_units), static_cast<int>(at.y * tile_units)};
}

/// How far behind another an actor may be shown, if they could touch this soon.
FractionalTicks allowed_lag(Ticks to_contact) {
    return std::max((to_contact - contact_safety) * catch_up_rate, {});
}

/// Points, lives and endings look wrong if they are undone, so they wait for the server. A
/// predicted catch still freezes the game at once.
void withhold_unconfirmed(World& shown, const World& confirmed) {
    shown.seats = confirmed.seats;
    Stage& stage = shown.stage;
    stage.lives = confirmed.stage.lives;
    const bool is_ending =
        stage.phase == Phase::Dying || stage.phase == Phase::Cleared || stage.phase == Phase::Over;
    if (is_ending && confirmed.stage.phase == Phase::Playing) {
        stage.phase = Phase::Caught;
    } else if (stage.phase == Phase::Over && confirmed.stage.level == stage.level) {
        stage = confirmed.stage;
    }
}

/// Until the server confirms a death, the victim stands where it was caught.
void withhold_death(Actor& shown, const Actor& confirmed) {
    const bool is_dead = shown.state == ActorState::Dying || shown.state == ActorState::Out;
    if (is_dead && is_roaming(confirmed)) shown.state = confirmed.state;
}

}  // namespace

SceneBuilder::SceneBuilder(const Game& game, const Timeline& timeline, GhostView view)
    : game_(game), timeline_(timeline), view_(view) {}

void SceneBuilder::build(Scene& scene, const FrameMoments& moments, Time now) {
    const FractionalTicks passed = now - std::exchange(last_frame_, now).value_or(now);
    const World& confirmed = timeline_.confirmed();
    const bool is_predicted = moments.predicted >= confirmed.tick;
    const World& world = timeline_.around(moments.predicted).shown;

    scene.game = &game_;
    scene.world = world;
    // A player is shown each predicted tick from its start, and animations keep step with that.
    scene.moment = moments.predicted + Ticks{is_predicted && timeline_.has_seat() ? 1 : 0};
    for (LocalIndex local = 0; local < max_local_players; ++local) {
        const std::optional<SeatId> seat = timeline_.seats()[local];
        scene.locals[local] = seat ? actor_of(world, *seat) : std::nullopt;
    }
    scene.positions.resize(world.actors.size());

    const Frame frame{world, scene.locals, moments, is_predicted, passed};
    // Pac-Men first, since the others' moments follow from theirs.
    for (const bool pacmen : {true, false}) {
        for (const Actor& actor : world.actors) {
            if ((actor.kind == ActorKind::PacMan) != pacmen) continue;
            const ActorIndex index = index_in(world, actor);
            const Shown shown = show(frame, index);
            scene.world.actors[index] = shown.actor;
            scene.positions[index] = shown.at;
            if (pacmen) restore_food_ahead(scene.world, index);
        }
    }
    if (is_predicted) withhold_unconfirmed(scene.world, confirmed);
}

/// Puts back what a Pac-Man eats between the moment that he is shown at and the predicted one.
void SceneBuilder::restore_food_ahead(World& shown, ActorIndex pacman) const {
    const World& then = timeline_.around(tracks_[pacman].moment).shown;
    for (Tick tick = then.tick + Ticks{1}; tick <= shown.tick; tick += Ticks{1}) {
        const World& later = timeline_.around(tick).earlier;
        if (!walked_between(then, later, pacman)) return;
        const Tile tile = tile_of(later.actors[pacman].at);
        if (then.dots.contains(tile)) shown.dots.set(tile, true);
        if (is_on_fruit(game_.maze(then), then, later.actors[pacman]))
            shown.fruit_ends = then.fruit_ends;
    }
}

SceneBuilder::Shown SceneBuilder::show(const Frame& frame, ActorIndex index) {
    const Actor& current = frame.world.actors[index];
    const SpawnId spawn = spawn_of(frame.world, index);
    const Nearness nearby = nearness(frame, index);

    // Which moment to show it at.
    FractionalTicks delay = choose_delay(frame, index, nearby.most_delay);
    Sample sampled = sample(index, frame.moments.predicted - delay);
    if (sampled.spawn != spawn) {
        // It has respawned since that moment, so it is shown at the predicted one.
        delay = {};
        sampled = {&current, spawn, to_point(current.at)};
    }

    // What it looks like. Wherever it is shown, it turns blue when the energizer is eaten.
    Actor actor = *sampled.actor;
    if (!is_eyes(actor) && !is_eyes(current)) actor.frightened = current.frightened;
    const World& confirmed = timeline_.confirmed();
    if (frame.is_predicted && index < confirmed.actors.size()) {
        withhold_death(actor, confirmed.actors[index]);
    }

    // Where to draw it. If the last frame's moment now samples differently, it has been corrected.
    // If lost snapshots hid a respawn, that moment has no sample, and its whole move is smoothed.
    Track& track = tracks_[index];
    const Sample before = sample(index, track.moment);
    const Point last_target = before.spawn == spawn ? before.at : sampled.at;
    const Point at = track.spawn == spawn
                         ? track.smoother.follow(game_.maze(frame.world), last_target, sampled.at,
                                                 frame.passed, nearby.to_contact)
                         : track.smoother.snap(sampled.at);
    track.spawn = is_on_board(actor) ? std::optional{spawn} : std::nullopt;
    track.delay = delay;
    track.moment = frame.moments.predicted - delay;
    return {actor, at};
}

bool SceneBuilder::Frame::is_local(ActorIndex index) const {
    return std::ranges::count(locals, std::optional{index}) > 0;
}

/// A Pac-Man keeps time with the local players' actors, and the rest with those and every Pac-Man.
SceneBuilder::Nearness SceneBuilder::nearness(const Frame& frame, ActorIndex index) const {
    const World& world = frame.world;
    const Actor& actor = world.actors[index];
    const bool is_pacman = actor.kind == ActorKind::PacMan;
    // A Pac-Man that nobody steers is a ball, which the paddles keep time with.
    if (frame.is_local(index) || (is_pacman && !actor.seat)) return {never, {}};

    // Being corrected, it must not seem to touch from where it no longer is.
    Actor drawn = actor;
    if (tracks_[index].spawn == spawn_of(world, index))
        drawn.at = to_pixel(tracks_[index].smoother.shown());

    Nearness nearby{never, never};
    for (const Actor& other : world.actors) {
        const ActorIndex other_index = index_in(world, other);
        const bool is_local = frame.is_local(other_index);
        if (!is_local && (is_pacman || other.kind != ActorKind::PacMan)) continue;
        const auto time_from = [&](const Actor& from) {
            return game_.mode->time_to_meet(game_, world, from, other).value_or(never);
        };
        const Ticks time = time_from(actor);
        const FractionalTicks its_delay = is_local ? Ticks::zero() : tracks_[other_index].delay;
        nearby.to_contact = std::min({nearby.to_contact, time, time_from(drawn)});
        nearby.most_delay = std::min(nearby.most_delay, its_delay + allowed_lag(time));
    }
    // With no distance to go by, as between a dungeon's heroes, he is kept up to date.
    if (is_pacman && nearby.to_contact == never) nearby.most_delay = {};
    return nearby;
}

/// How far behind the predicted moment to show it.
FractionalTicks SceneBuilder::choose_delay(const Frame& frame, ActorIndex index,
                                           FractionalTicks most_delay) const {
    const bool is_pacman = frame.world.actors[index].kind == ActorKind::PacMan;
    if (frame.is_local(index) || (is_pacman && view_ != GhostView::Auto)) return {};
    const FractionalTicks most = std::max(frame.moments.predicted - frame.moments.interpolated, {});
    const Stage& stage = frame.world.stage;
    // Catching up in a freeze lets everyone set off together when it ends.
    const bool is_frozen = stage.phase != Phase::Playing || stage.paused;
    FractionalTicks wanted = std::min(most_delay, most);
    if (view_ == GhostView::Predict || is_frozen) wanted = {};
    if (view_ == GhostView::Interpolate) wanted = most;

    const Track& track = tracks_[index];
    if (!track.spawn) return wanted;
    const FractionalTicks eased = std::clamp(wanted, track.delay - frame.passed * fastest_catch_up,
                                             track.delay + frame.passed * fastest_fall_back);
    return std::min(eased, most);
}

SceneBuilder::Sample SceneBuilder::sample(ActorIndex index, Moment moment) const {
    const auto [earlier, later, shown] = timeline_.around(moment);
    if (index >= earlier.actors.size() || index >= later.actors.size()) return {};
    const Actor& actor = shown.actors[index];
    const Point at = walked_between(earlier, later, index)
                         ? position_between(game_, earlier, later, index, moment)
                         : to_point(actor.at);
    return {&actor, spawn_of(shown, index), at};
}

SceneBuilder::SpawnId SceneBuilder::spawn_of(const World& world, ActorIndex index) {
    return {world.stage.level, world.actors[index].kind, world.actors[index].teleports};
}

}  // namespace pacman::client

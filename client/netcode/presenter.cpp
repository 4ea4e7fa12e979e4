#include "client/netcode/presenter.hpp"

#include <algorithm>
#include <utility>

#include "client/netcode/corridor.hpp"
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

/// Points, lives and endings are bad to take back, so they wait for the server. A predicted catch
/// still freezes the game at once.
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
    for (std::size_t i = 0; i < std::min(shown.actors.size(), confirmed.actors.size()); ++i) {
        Actor& actor = shown.actors[i];
        const bool is_dead = actor.state == State::Dying || actor.state == State::Out;
        if (is_dead && is_roaming(confirmed.actors[i])) actor.state = confirmed.actors[i].state;
    }
}

}  // namespace

Presenter::Presenter(const Game& game, const Timeline& timeline, GhostView view)
    : game_(game), timeline_(timeline), view_(view) {}

void Presenter::present(Scene& scene, const Moments& moments, Time now) {
    const FractionalTicks passed = now - std::exchange(last_frame_, now).value_or(now);
    const World& confirmed = timeline_.snapshots().newest();
    const Timeline::Span span = timeline_.around(moments.predicted);

    // A predicted tick is shown from the start of the move into it, so that a turn shows at once.
    const bool is_predicted = moments.predicted >= confirmed.tick;
    scene.game = &game_;
    scene.world = is_predicted ? span.later : span.earlier;
    scene.moment = moments.predicted + Ticks{is_predicted && timeline_.seat() ? 1 : 0};
    scene.you = timeline_.seat() ? actor_of(scene.world, *timeline_.seat()) : std::nullopt;
    scene.positions.resize(scene.world.actors.size());

    auto actors = scene.world.actors;
    for (std::size_t i = 0; i < actors.size(); ++i) {
        actors[i] = show(scene, static_cast<ActorIndex>(i), moments, passed);
    }
    scene.world.actors = actors;
    if (is_predicted) withhold_unconfirmed(scene.world, confirmed);
}

Actor Presenter::show(Scene& scene, ActorIndex index, const Moments& moments,
                      FractionalTicks passed) {
    const Actor& current = scene.world.actors[index];
    const int level = scene.world.stage.level;
    const auto is_current = [&](const Sample& s) {
        return s.actor != nullptr && s.level == level && s.actor->kind == current.kind &&
               s.actor->placings == current.placings;
    };

    Track& track = tracks_[index];
    const FractionalTicks full = std::max(moments.predicted - moments.interpolated, {});
    const bool leading = leads(scene, current);
    const Ticks to_contact = leading ? never : time_to_contact(scene, current);
    const FractionalTicks wanted =
        leading ? Ticks::zero() : wanted_delay(scene.world.stage, to_contact, full);
    const FractionalTicks eased = std::clamp(wanted, track.delay - passed * fastest_catch_up,
                                             track.delay + passed * fastest_fall_back);
    track.delay = track.shown && !leading ? std::min(eased, full) : wanted;

    Sample now = sample(index, moments.predicted - track.delay);
    if (!is_current(now)) {
        // It has been put somewhere since, and belongs with the rest of the picture.
        track.delay = {};
        now = {&current, level, to_point(current.at)};
    }
    const Sample before = sample(index, track.moment);
    const bool continues = track.shown && track.level == level &&
                           track.placings == current.placings && is_current(before);
    scene.positions[index] =
        continues ? track.blend.follow(game_.maze(level), before.at, now.at, passed, to_contact)
                  : track.blend.snap(now.at);
    track.shown = is_on_board(*now.actor);
    track.level = level;
    track.placings = current.placings;
    track.moment = moments.predicted - track.delay;

    // Wherever it is shown, it turns blue the moment that the energizer is eaten.
    Actor shown = *now.actor;
    if (!is_eyes(shown) && !is_eyes(current)) shown.frightened = current.frightened;
    return shown;
}

Presenter::Sample Presenter::sample(ActorIndex actor, Moment moment) const {
    const auto [earlier, later] = timeline_.around(moment);
    if (actor >= earlier.actors.size() || actor >= later.actors.size()) return {};
    const bool was_placed = earlier.actors[actor].placings != later.actors[actor].placings ||
                            earlier.stage.level != later.stage.level ||
                            !is_on_board(earlier.actors[actor]);
    const bool is_predicted = moment >= timeline_.snapshots().newest().tick;
    const World& source = is_predicted ? later : earlier;
    const Point at = was_placed ? to_point(source.actors[actor].at)
                                : position_between(game_, earlier, later, actor,
                                                   fraction_between(earlier, later, moment));
    return {&source.actors[actor], source.stage.level, at};
}

/// Whether it is always shown at the predicted moment.
bool Presenter::leads(const Scene& scene, const Actor& actor) const {
    return index_in(scene.world, actor) == scene.you ||
           (actor.kind == Kind::PacMan && timeline_.same_rules());
}

/// The soonest that it could touch one of the actors that lead.
Ticks Presenter::time_to_contact(const Scene& scene, const Actor& actor) const {
    Ticks soonest = never;
    for (const Actor& other : scene.world.actors) {
        if (!leads(scene, other)) continue;
        const auto time = game_.mode->time_to_meet(game_, scene.world, actor, other);
        soonest = std::min(soonest, time.value_or(never));
    }
    return soonest;
}

FractionalTicks Presenter::wanted_delay(const Stage& stage, Ticks to_contact,
                                        FractionalTicks full) const {
    if (view_ == GhostView::Interpolate || !timeline_.same_rules()) return full;
    // Catching up in a freeze lets everyone set off together when it ends.
    if (view_ == GhostView::Predict || stage.phase != Phase::Playing || stage.paused) return {};
    return std::clamp((to_contact - contact_safety) * catch_up_rate, {}, full);
}

}  // namespace pacman::client

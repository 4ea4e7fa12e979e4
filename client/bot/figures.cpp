#include "client/bot/figures.hpp"

#include <algorithm>
#include <utility>

namespace pacman::client {

void FigureKeeper::follow(const LiveMatch& match) {
    if (std::exchange(match_, match.serial()) == match.serial()) return;
    view_ = {};
    unjudged_.reset();
}

void FigureKeeper::on_scene(const LiveMatch& match, const Scene& scene) {
    follow(match);
    view_.add(scene);
    // On a very short round trip the server's word comes before the frame that shows it.
    if (!unjudged_ || scene.world.tick <= unjudged_->tick) return;
    if (!view_.showed_contact(*unjudged_)) ++figures_.unfair_deaths;
    unjudged_.reset();
}

void FigureKeeper::on_snapshot(const LiveMatch& match, const Snapshot& snapshot) {
    follow(match);
    const World& world = snapshot.world;
    const std::optional<SeatId> seat = match.seat();
    if (!seat) figures_.roles_played.insert(Role::Spectator);
    const std::optional<ActorIndex> self = seat ? actor_of(world, *seat) : std::nullopt;
    if (!self || world.seats[*seat].driver != Driver::Person) return;

    const Actor& me = world.actors[*self];
    figures_.roles_played.insert(me.kind == Kind::PacMan ? Role::PacMan : Role::Ghost);
    figures_.score = std::max(figures_.score, world.seats[*seat].score);
    if (is_on_board(me)) figures_.tiles_visited.set(tile_of(me.at), true);
    for (const Event& event : snapshot.events) {
        if (event.kind != EventKind::Caught) continue;
        if (event.actor == self) {
            ++figures_.deaths;
            unjudged_ = event;
        } else if (event.other == self) {
            ++figures_.catches;
        }
    }
}

}  // namespace pacman::client

#include "common/game/step.hpp"

#include "common/game/play.hpp"
#include "common/modes/mode.hpp"

namespace pacman {

Events step(const Game& game, World& world, const Inputs& inputs) {
    Events events;
    const Play play{game, world, events};
    Stage& stage = world.stage;

    ++world.tick;
    if (stage.paused) {
        ++stage.began;
        ++stage.ends;
        return events;
    }
    for (Actor& actor : world.actors) {
        if (driver_of(world, actor) != Driver::Arcade) actor.stick = inputs[*actor.seat];
    }
    switch (stage.phase) {
        case Phase::Playing:
            ++world.clock;
            game.mode->advance(play);
            break;
        case Phase::Waiting:
            if (game.mode->can_begin(world)) game.mode->end_phase(play);
            break;
        case Phase::Over: break;
        default:
            if (world.tick >= stage.ends) game.mode->end_phase(play);
    }
    return events;
}

Inputs last_inputs(const World& world) {
    Inputs inputs;
    for (const Actor& actor : world.actors) {
        if (actor.seat) inputs[*actor.seat] = actor.stick;
    }
    return inputs;
}

}  // namespace pacman

#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "client/netcode/local_seats.hpp"
#include "common/game/event.hpp"
#include "common/game/game.hpp"
#include "protocol/messages/history.hpp"
#include "protocol/messages/news.hpp"

namespace pacman::client {

/// A sequence of worlds: those known to be true, then the ticks predicted from the newest of them.
/// A true world is a snapshot, or is stepped from one with the inputs that the server played.
///
///     confirmed                      predicted
///     O---o---o---o---o---O---o---o---+---+---+---+---+---+
///                             ^ a far actor  ^ a near actor   ^ local players
class Timeline {
public:
    /// The two worlds on either side of a moment; the same one twice beyond either end.
    struct Span {
        const World& earlier;
        const World& later;
        /// The source of everything but positions: `later`, so that a change of direction shows at
        /// once, or `earlier` if there are missing ticks between them.
        const World& shown;
    };

    explicit Timeline(const Game& game);

    /// Replaces the changes of input that the server has told of, and predicts again with them.
    void set_changes(std::span<const InputChange> changes);
    /// Confirms the next tick, all of whose changes must be known. Returns its events.
    Events confirm_next();
    /// Reconciles: adds a snapshot that is newer than all confirmed worlds, and replays the later
    /// inputs on top of it.
    void confirm(const World& world);
    /// Predicts one more tick from the local players' inputs and everyone else's last known one.
    void predict(const LocalInputs& inputs);
    /// Drops the predictions after a tick.
    void rewind_to(Tick tick);

    void set_seats(const LocalSeats& seats) { seats_ = seats; }
    [[nodiscard]] const LocalSeats& seats() const { return seats_; }
    /// False for a client that only watches.
    [[nodiscard]] bool has_seat() const { return seats_ != LocalSeats{}; }

    [[nodiscard]] bool empty() const { return confirmed_.empty(); }
    /// The newest world that is known to be true.
    [[nodiscard]] const World& confirmed() const { return confirmed_.newest(); }
    /// The last world, predicted or not.
    [[nodiscard]] const World& latest() const;
    [[nodiscard]] Span around(Moment moment) const;

    /// The events of the ticks predicted since the last call, replayed ticks included.
    [[nodiscard]] std::vector<Event> take_events();

private:
    struct Prediction {
        /// By seat, so that a player who moves does not take old inputs along.
        PerSeat<std::optional<Input>> local_inputs;
        Inputs inputs;  ///< That gave `world` and `events`.
        World world;
        Events events;
    };

    /// For the tick after `previous`, as far as the server has told them.
    [[nodiscard]] Inputs told_inputs(const World& previous) const;
    [[nodiscard]] Inputs predicted_inputs(const Prediction& next, const World& previous) const;
    void run(Prediction& next, const World& previous);
    /// Runs the predictions again, from the first whose inputs have changed or from the start.
    void replay(bool from_start);

    const Game& game_;
    LocalSeats seats_;
    History confirmed_;
    std::deque<Prediction> predictions_;  ///< One for each tick after the newest confirmed.
    std::vector<InputChange> changes_;
    std::vector<Event> events_;
};

}  // namespace pacman::client

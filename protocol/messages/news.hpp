#pragma once

// The world is deterministic, so a client that knows every change of input can step true worlds
// itself. Each update from the server therefore carries news of those changes, and only some carry
// a snapshot as well.

#include <cstddef>
#include <optional>

#include "common/base/bounded_list.hpp"
#include "common/game/input.hpp"
#include "common/game/world.hpp"
#include "protocol/messages/ids.hpp"
#include "protocol/messages/loss_meter.hpp"
#include "protocol/transport/bytes.hpp"

namespace pacman {

/// Apart from news that is passed on as it arrives, updates go out only on every other tick.
inline constexpr Ticks min_update_interval{2};
/// The longest between two snapshots, unless the world is at rest.
inline constexpr Ticks snapshot_interval{12};
/// The longest between two packets, either way, while the world is at rest.
inline constexpr Ticks rest_interval{40};

inline constexpr Ticks max_news_span{120};
inline constexpr std::size_t max_news_changes = 64;
inline constexpr std::size_t max_news_breaks = 8;

/// In a pause and after the match, when nothing that anyone presses can move it.
inline bool is_at_rest(const World& world) {
    return world.stage.paused || world.stage.phase == Phase::Over;
}

/// In this tick the seat's input is this, and not its actor's last one.
struct InputChange {
    Tick tick;
    SeatId seat{};
    Input input;
    bool operator==(const InputChange&) const = default;
};

/// Acknowledges the input packet that reached the server last, and lets the client steer its clock.
struct InputReport {
    PacketNumber number{};
    Moment arrival;
    bool operator==(const InputReport&) const = default;
};

struct News {
    Tick tick;  ///< The last that the server has played. All inputs up to it are final.
    /// It holds everything about this many ticks, ending with `tick`.
    Ticks span{};
    PacketNumber number{};
    /// Those within the span, and then those known of ticks to come.
    BoundedList<InputChange, max_news_changes> changes;
    /// The ticks within the span that stepping does not give, such as one in which a seat changed
    /// hands. Only a snapshot takes a client past one.
    BoundedList<Tick, max_news_breaks> breaks;
    std::optional<InputReport> report;
    bool inputs_lost = false;  ///< Some of the client's packets have been lost lately.
    bool operator==(const News&) const = default;
};

/// The news in any update, with a snapshot or not. `near` is a recent tick. Nothing if the bytes
/// are malformed or of another epoch. SnapshotWriter writes it.
[[nodiscard]] std::optional<News> read_news(ByteView bytes, Epoch epoch, Tick near);

}  // namespace pacman

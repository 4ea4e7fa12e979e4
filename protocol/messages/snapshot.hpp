#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "common/game/event.hpp"
#include "common/game/game.hpp"
#include "common/game/world.hpp"
#include "protocol/messages/history.hpp"
#include "protocol/messages/ids.hpp"
#include "protocol/messages/news.hpp"
#include "protocol/messages/short_tick.hpp"
#include "protocol/transport/bytes.hpp"

namespace pacman {

/// Server and client both record the world this often.
inline constexpr Ticks replay_interval{2};
/// Older events are not worth playing, so they are not repeated.
inline constexpr Ticks event_lifetime = std::chrono::seconds{1};
inline constexpr std::size_t max_snapshot_events = 32;
inline constexpr Ticks max_baseline_age{255};

/// A true world, and the events that led to it.
struct Snapshot {
    World world;
    BoundedList<Event, max_snapshot_events> events;
};

/// Encodes updates into one buffer that it keeps, so a steady tick allocates nothing. The bytes
/// last until the next call, and always fit one datagram.
class SnapshotWriter {
public:
    SnapshotWriter();
    SnapshotWriter(SnapshotWriter&&) noexcept;
    SnapshotWriter& operator=(SnapshotWriter&&) noexcept;
    ~SnapshotWriter();

    /// With no baseline, a full snapshot. Of `events`, oldest first, it takes those after the
    /// baseline. `news` must be of the world's tick.
    ByteView write(Epoch epoch, const World* baseline, const World& world,
                   std::span<const Event> events, const News& news = {});
    /// An update with no snapshot.
    ByteView write_news(Epoch epoch, const News& news);

private:
    struct Buffer;
    std::unique_ptr<Buffer> buffer_;
};

/// Nothing if the bytes are malformed, only news, of another epoch, against a baseline that is not
/// in `history`, or describe a world that `game` could not step.
[[nodiscard]] std::optional<Snapshot> read_snapshot(ByteView bytes, Epoch epoch, const Game& game,
                                                    const History& history);

}  // namespace pacman

#pragma once

#include <cstddef>
#include <optional>

#include "common/base/bounded_list.hpp"
#include "common/game/input.hpp"
#include "protocol/messages/ids.hpp"
#include "protocol/messages/loss_meter.hpp"
#include "protocol/messages/short_tick.hpp"
#include "protocol/transport/bytes.hpp"

namespace pacman {

inline constexpr std::size_t max_repeated_changes = 16;
/// The server drops inputs for ticks further off than this.
inline constexpr Ticks max_input_lead = std::chrono::seconds{2};
/// An age is written as no more than this.
inline constexpr Ticks max_packet_age{255};

struct InputPacket {
    /// A player's input from `age` ticks before the packet's own.
    struct Change {
        Ticks age{};
        Input input;
        bool operator==(const Change&) const = default;
    };

    Epoch epoch{};
    PacketNumber number{};
    /// The newest tick whose true world the client has. It acknowledges all news up to there.
    std::optional<ShortTick> confirmed;
    /// How long before `confirmed` its newest snapshot is. At max_packet_age it has no baseline.
    Ticks baseline_age{};
    bool wants_repeats = false;  ///< Packets are being lost, so news should be repeated soon.
    ShortTick tick{};
    /// Oldest first: those not yet acknowledged, and always the latest.
    PerLocal<BoundedList<Change, max_repeated_changes>> changes;
    bool operator==(const InputPacket&) const = default;
};

[[nodiscard]] Bytes write_input_packet(const InputPacket& packet);
[[nodiscard]] std::optional<InputPacket> read_input_packet(ByteView bytes);

}  // namespace pacman

#pragma once

// A mode's own state on the wire: a pair of functions for each mode, in a file of its own.

#include <cstdint>

#include "common/modes/state.hpp"
#include "protocol/messages/checks.hpp"
#include "protocol/messages/writing.hpp"
#include "snapshot_generated.h"

namespace pacman {

using Builder = flatbuffers::FlatBufferBuilder;

flatbuffers::Offset<wire::Versus> write_state(Builder& builder, const VersusState& state);
flatbuffers::Offset<wire::Royale> write_state(Builder& builder, const RoyaleState& state);
flatbuffers::Offset<wire::Dungeon> write_state(Builder& builder, const DungeonState& state);
flatbuffers::Offset<wire::Pong> write_state(Builder& builder, const PongState& state);

VersusState read_state(Checks& checks, const wire::Versus& in);
RoyaleState read_state(Checks& checks, const wire::Royale& in);
DungeonState read_state(Checks& checks, const wire::Dungeon& in);
PongState read_state(Checks& checks, const wire::Pong& in);

/// Both halves of the union. As it stands, it adds nothing to a table.
struct WrittenState {
    wire::ModeState type = wire::ModeState::NONE;
    flatbuffers::Offset<void> table;
};

WrittenState write_mode_state(Builder& builder, const ModeState& state);

/// Leaves `state` as it is if the snapshot has none, or one from a later version. Mode::accepts
/// judges what it means.
void read_mode_state(Checks& checks, const wire::Snapshot& in, ModeState& state);

/// A vector of what `write` makes of each item, left out if there are none. It allocates nothing.
template <typename T, std::size_t Capacity, typename Write>
auto write_shorts(Builder& builder, const BoundedList<T, Capacity>& items, Write write) {
    BoundedList<std::uint16_t, Capacity> written;
    for (const T& item : items) written.push_back(u16(write(item)));
    return items.empty() ? flatbuffers::Offset<flatbuffers::Vector<std::uint16_t>>{}
                         : builder.CreateVector(written.begin(), written.size());
}

}  // namespace pacman

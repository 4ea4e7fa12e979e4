#include "protocol/messages/modes/mode_state.hpp"

namespace pacman {

flatbuffers::Offset<wire::Dungeon> write_state(Builder& builder, const DungeonState& state) {
    BoundedList<wire::Blast, seats_per_side> blasts;
    for (int seat = 0; seat < seats_per_side; ++seat) {
        const Blast& blast = state.blasts[seat];
        if (blast == Blast{}) continue;
        blasts.push_back({count_of(blast.ends), u16(index_of(blast.tile)), u8(seat)});
    }
    const auto written = builder.CreateVectorOfStructs(blasts.begin(), blasts.size());
    const auto doors = write_shorts(builder, state.open_doors, [](Tile t) { return index_of(t); });
    return wire::CreateDungeon(builder, written, doors, count_of(state.alarm_ends));
}

DungeonState read_state(Checks& checks, const wire::Dungeon& in) {
    const auto read_tile = [&](int index) {
        return tile_at(checks.within(index, 0, max_tiles - 1));
    };
    DungeonState state{.alarm_ends = read_time<PlayTime>(checks, in.alarm_ends())};
    checks.each(in.blasts(), state.blasts.size(), [&](const wire::Blast* blast) {
        state.blasts[checks.within(blast->seat(), 0, seats_per_side - 1)] = {
            read_tile(blast->tile()), read_time<PlayTime>(checks, blast->ends())};
    });
    checks.each(in.open_doors(), max_side_doors,
                [&](std::uint16_t door) { state.open_doors.push_back(read_tile(door)); });
    return state;
}

}  // namespace pacman

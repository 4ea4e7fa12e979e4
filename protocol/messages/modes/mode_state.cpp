#include "protocol/messages/modes/mode_state.hpp"

#include <type_traits>
#include <variant>

namespace pacman {
namespace {

template <typename Table>
WrittenState as_union(flatbuffers::Offset<Table> table) {
    return {wire::ModeStateTraits<Table>::enum_value, table.Union()};
}

}  // namespace

WrittenState write_mode_state(Builder& builder, const ModeState& state) {
    return std::visit(
        [&]<typename State>(const State& own) {
            if constexpr (std::is_same_v<State, std::monostate>) {
                return WrittenState{};
            } else {
                return as_union(write_state(builder, own));
            }
        },
        state);
}

void read_mode_state(Checks& checks, const wire::Snapshot& in, ModeState& state) {
    const auto read = [&](const auto* table) {
        if (table != nullptr) state = read_state(checks, *table);
    };
    read(in.mode_as_Versus());
    read(in.mode_as_Royale());
    read(in.mode_as_Dungeon());
    read(in.mode_as_Pong());
}

}  // namespace pacman

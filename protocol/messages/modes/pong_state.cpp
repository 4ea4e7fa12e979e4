#include "protocol/messages/modes/mode_state.hpp"

namespace pacman {

flatbuffers::Offset<wire::Pong> write_state(Builder& builder, const PongState& state) {
    return wire::CreatePong(builder, static_cast<std::int16_t>(state.velocity.x),
                            static_cast<std::int16_t>(state.velocity.y), count_of(state.serve_at));
}

PongState read_state(Checks& checks, const wire::Pong& in) {
    return {{in.velocity_x(), in.velocity_y()}, read_time<PlayTime>(checks, in.serve_at())};
}

}  // namespace pacman

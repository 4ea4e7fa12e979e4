#pragma once

// The tables of lobby.fbs. Only this folder's .cpp files include this.

#include "common/maze/layout.hpp"
#include "lobby_generated.h"
#include "protocol/messages/checks.hpp"
#include "protocol/messages/request.hpp"
#include "protocol/messages/writing.hpp"

namespace pacman {

flatbuffers::Offset<wire::Rules> write_rules(flatbuffers::FlatBufferBuilder& builder,
                                             const Rules& rules);
flatbuffers::Offset<wire::RoomSettings> write_settings(flatbuffers::FlatBufferBuilder& builder,
                                                       const RoomSettings& settings);
flatbuffers::Offset<wire::Maze> write_layout(flatbuffers::FlatBufferBuilder& builder,
                                             const Layout& layout);
flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> write_token(
    flatbuffers::FlatBufferBuilder& builder, const std::optional<Token>& token);

Rules read_rules(Checks& checks, const wire::Rules& in);
RoomSettings read_settings(Checks& checks, const wire::RoomSettings& in);
Layout read_layout(Checks& checks, const wire::Maze& in);
std::optional<Token> read_token(Checks& checks, const flatbuffers::Vector<std::uint8_t>* in);
/// Both are empty for a field that is absent or empty.
std::string read_room_secret(Checks& checks, const flatbuffers::String* in);
std::string read_room_code(Checks& checks, const flatbuffers::String* in);

inline LocalIndex read_local(Checks& checks, std::uint8_t local, int lowest = 0) {
    return static_cast<LocalIndex>(checks.within(local, lowest, max_local_players - 1));
}

/// The name of a room, a server, a mode, a maze or a version.
inline std::string read_title(const flatbuffers::String* in) {
    return read_text(in, max_title_characters);
}

[[nodiscard]] wire::TeamMarkPlace write_mark_place(const request::PlaceMark& mark);
/// The tile has yet to be checked against the maze.
[[nodiscard]] request::PlaceMark read_mark_place(Checks& checks, const wire::TeamMarkPlace& in);

}  // namespace pacman

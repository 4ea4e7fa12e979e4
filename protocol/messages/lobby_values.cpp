#include "protocol/messages/lobby_values.hpp"

#include <algorithm>

#include "protocol/messages/notice.hpp"
#include "protocol/transport/invitation.hpp"

namespace pacman {

flatbuffers::Offset<wire::Rules> write_rules(flatbuffers::FlatBufferBuilder& builder,
                                             const Rules& rules) {
    return wire::CreateRules(builder, builder.CreateString(rules.mode), u8(rules.ghost_ai),
                             u8(rules.lives), rules.target, u8(rules.bots), u8(rules.bot_skill),
                             rules.fog);
}

Rules read_rules(Checks& checks, const wire::Rules& in) {
    return {.mode = read_title(in.mode()),
            .ghost_ai = checks.enumerator<GhostAi>(in.ghost_ai()),
            .lives = checks.within(in.lives(), 1, max_lives),
            .target = checks.within(in.target(), 0, max_target),
            .bots = checks.within(in.bots(), 0, max_seats),
            .bot_skill = checks.enumerator<Skill>(in.bot_skill()),
            .fog = in.fog()};
}

flatbuffers::Offset<wire::RoomSettings> write_settings(flatbuffers::FlatBufferBuilder& builder,
                                                       const RoomSettings& settings) {
    const auto rules = write_rules(builder, settings.rules);
    const auto mazes = builder.CreateVectorOfStrings(settings.mazes);
    return wire::CreateRoomSettings(builder, rules, mazes, settings.locked);
}

RoomSettings read_settings(Checks& checks, const wire::RoomSettings& in) {
    return {read_rules(checks, *in.rules()), checks.list(in.mazes(), max_rotation, read_title),
            in.locked()};
}

flatbuffers::Offset<wire::Maze> write_layout(flatbuffers::FlatBufferBuilder& builder,
                                             const Layout& layout) {
    const auto index = [](Tile tile) { return u16(index_of(tile)); };
    std::vector<wire::Mark> mark_structs;
    mark_structs.reserve(layout.marks.size());
    for (const Mark& mark : layout.marks) {
        mark_structs.emplace_back(u16(mark.at.x), u16(mark.at.y), u8(mark.kind));
    }
    const auto name = builder.CreateString(layout.name);
    const auto cells = write_list(builder, layout.cells, u8<Cell>);
    const auto marks = builder.CreateVectorOfStructs(mark_structs);
    const auto slow = write_list(builder, layout.slow_tiles, index);
    const auto no_up = write_list(builder, layout.no_up_tiles, index);
    return wire::CreateMaze(builder, name, u8(layout.width), u8(layout.height), cells, marks, slow,
                            no_up, layout.wall_colour);
}

Layout read_layout(Checks& checks, const wire::Maze& in) {
    const auto cell = [&](std::uint8_t value) { return checks.enumerator<Cell>(value); };
    const auto mark = [&](const wire::Mark* m) {
        return Mark{checks.enumerator<MarkKind>(m->kind()), {m->x(), m->y()}};
    };
    return {.name = read_title(in.name()),
            .width = in.width(),
            .height = in.height(),
            .cells = checks.list(in.cells(), max_tiles, cell),
            .marks = checks.list(in.marks(), max_marks, mark),
            .slow_tiles = checks.list(in.slow_tiles(), max_tiles, tile_at),
            .no_up_tiles = checks.list(in.no_up_tiles(), max_tiles, tile_at),
            .wall_colour = in.wall_colour()};
}

flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> write_token(
    flatbuffers::FlatBufferBuilder& builder, const std::optional<Token>& token) {
    if (!token) return {};
    return builder.CreateVector(token->data(), token->size());
}

std::optional<Token> read_token(Checks& checks, const flatbuffers::Vector<std::uint8_t>* in) {
    if (in == nullptr) return std::nullopt;
    Token token{};
    checks.require(in->size() == token.size());
    if (checks.ok()) std::copy_n(in->data(), token.size(), token.begin());
    return token;
}

wire::TeamMarkPlace write_mark_place(const request::PlaceMark& mark) {
    return {u8(mark.kind), u8(mark.tile.x), u8(mark.tile.y), u8(mark.way)};
}

request::PlaceMark read_mark_place(Checks& checks, const wire::TeamMarkPlace& in) {
    return {checks.enumerator<TeamMarkKind>(in.kind()),
            {in.column(), in.row()},
            checks.enumerator<Direction>(in.way())};
}

std::string read_room_secret(Checks& checks, const flatbuffers::String* in) {
    std::string secret = flatbuffers::GetString(in);
    checks.require(secret.empty() || is_room_secret(secret));
    return secret;
}

std::string read_room_code(Checks& checks, const flatbuffers::String* in) {
    std::string code = flatbuffers::GetString(in);
    checks.require(code.empty() || parse_room_code(code) == code);
    return code;
}

Bytes write_status(const ServerStatus& status) {
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(wire::CreateServerStatusDirect(builder, status.name.c_str(),
                                                  status.version.c_str(), status.players,
                                                  status.rooms, status.needs_password));
    return finished_copy(builder);
}

std::optional<ServerStatus> read_status(ByteView bytes) {
    const auto* in = verified_root<wire::ServerStatus>(bytes);
    if (in == nullptr || in->players() < 0 || in->rooms() < 0) return std::nullopt;
    return ServerStatus{read_title(in->name()), read_title(in->version()), in->players(),
                        in->rooms(), in->needs_password()};
}

}  // namespace pacman

#include <algorithm>
#include <limits>

#include "notice_generated.h"
#include "protocol/messages/lobby_values.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman {
namespace {

std::uint16_t saturated(std::int64_t value) {
    return u16(std::clamp<std::int64_t>(value, 0, std::numeric_limits<std::uint16_t>::max()));
}

std::uint16_t whole_ms(std::chrono::milliseconds span) {
    return saturated(span.count());
}

struct NoticeWriter {
    flatbuffers::FlatBufferBuilder& builder;

    [[nodiscard]] auto write_layouts(const std::vector<Layout>& mazes) const {
        return write_list(builder, mazes,
                          [&](const Layout& maze) { return write_layout(builder, maze); });
    }

    auto operator()(const notice::Welcome& n) const {
        const auto name = builder.CreateString(n.name);
        const auto token = write_token(builder, n.token);
        const auto server_name = builder.CreateString(n.server_name);
        const auto version = builder.CreateString(n.server_version);
        const auto public_url = builder.CreateString(n.public_url);
        const auto lan_url = builder.CreateString(n.lan_url);
        return wire::CreateWelcome(builder, static_cast<std::uint32_t>(n.you), name, token,
                                   server_name, version, n.resumed, public_url, lan_url,
                                   n.lacks_page, write_token(builder, n.password_ticket));
    }
    auto operator()(const notice::Refusal& n) const {
        return wire::CreateRefusalDirect(builder, u8(n.code), n.text.c_str(), u8(n.local));
    }
    auto operator()(const notice::RoomList& n) const {
        const auto rooms = write_list(builder, n.rooms, [&](const RoomSummary& r) {
            return wire::CreateRoomSummaryDirect(builder, r.name.c_str(), r.mode.c_str(),
                                                 u8(r.phase), u8(r.people), u8(r.free_seats),
                                                 r.locked);
        });
        return wire::CreateRoomList(builder, rooms);
    }
    auto operator()(const notice::ScoreList& n) const {
        const auto scores = write_list(builder, n.scores, [&](const HighScore& s) {
            return wire::CreateHighScoreDirect(
                builder, s.name.c_str(), s.score, s.mode.c_str(), s.rules.c_str(), u16(s.level),
                s.maze.c_str(), static_cast<std::uint32_t>(s.date.time_since_epoch().count()));
        });
        return wire::CreateScoreList(builder, scores);
    }
    auto operator()(const notice::RoomState& n) const {
        const auto name = builder.CreateString(n.name);
        const auto settings = write_settings(builder, n.settings);
        const auto members = write_list(builder, n.members, [&](const Member& m) {
            flatbuffers::Optional<std::uint32_t> client = flatbuffers::nullopt;
            if (m.client != m.id) client = static_cast<std::uint32_t>(m.client);
            return wire::CreateMemberDirect(
                builder, static_cast<std::uint32_t>(m.id), m.name.c_str(), optional_u8(m.seat),
                m.ready, m.connected, m.wants_pause, static_cast<std::int8_t>(m.handicap),
                saturated(m.wins), whole_ms(m.ping), m.sits_out, m.is_host, u8(m.local), client,
                m.unplugged, m.shares_view);
        });
        flatbuffers::Optional<std::uint16_t> starts_in = flatbuffers::nullopt;
        if (n.starts_in) starts_in = whole_ms(*n.starts_in);
        const auto secret = builder.CreateString(n.invitation.secret);
        const auto code = builder.CreateString(n.invitation.code);
        return wire::CreateRoomState(
            builder, name, u8(n.phase), static_cast<std::uint32_t>(n.owner), settings, members,
            starts_in, n.high_score, secret, code, n.invitation.is_private, n.needs_owner,
            n.owner_waits, n.owner_paused, n.is_rematch, n.has_party_screen);
    }
    auto operator()(const notice::Pings& n) const {
        return wire::CreatePings(builder, write_list(builder, n.pings, whole_ms));
    }
    auto operator()(const notice::MazeMenu& n) const {
        const auto names = builder.CreateVectorOfStrings(n.names);
        return wire::CreateMazeMenu(builder, names, write_layout(builder, n.preview));
    }
    auto operator()(const notice::MazeList& n) const {
        const auto names = builder.CreateVectorOfStrings(n.names);
        return wire::CreateMazeList(builder, names, write_layouts(n.mazes),
                                    saturated(n.today.time_since_epoch().count()), n.takes_uploads);
    }
    auto operator()(const notice::MatchStart& n) const {
        const auto rules = write_rules(builder, n.rules);
        const auto mazes = write_layouts(n.mazes);
        return wire::CreateMatchStart(builder, u8(n.epoch), rules, u16(n.revision), mazes,
                                      builder.CreateString(n.maze_table));
    }
    auto operator()(const notice::MatchResult& n) const {
        const auto placings = write_list(builder, n.placings, [&](const Placing& p) {
            return wire::CreatePlacingDirect(
                builder, u8(p.seat), p.name.c_str(), p.person, p.score, p.standing, p.won,
                static_cast<std::uint32_t>(p.player), p.catches, p.dots, p.pacman_time.count(),
                u8(p.award), u8(p.rank));
        });
        flatbuffers::Optional<int> deciding_tick = flatbuffers::nullopt;
        if (n.deciding_tick) deciding_tick = count_of(*n.deciding_tick);
        return wire::CreateMatchResult(builder, u8(n.outcome), u16(n.level), placings, n.stored,
                                       deciding_tick, n.has_whole_replay,
                                       builder.CreateString(n.maze), builder.CreateString(n.mode));
    }
    auto operator()(const notice::Chat& n) const {
        return wire::CreateChatDirect(builder, n.from.c_str(), n.text.c_str(),
                                      static_cast<std::uint32_t>(n.sender));
    }
    auto operator()(const notice::TeamMark& n) const {
        const wire::TeamMarkPlace place = write_mark_place(n.mark);
        return wire::CreateTeamMark(builder, static_cast<std::uint32_t>(n.sender), u8(n.seat),
                                    &place);
    }
    auto operator()(const notice::ReplayPiece& n) const {
        return wire::CreateReplayPieceDirect(builder, u8(n.extent),
                                             static_cast<std::uint32_t>(n.offset),
                                             static_cast<std::uint32_t>(n.total), &n.bytes);
    }
};

}  // namespace

Bytes write_notice(const Notice& notice) {
    return write_union_message<wire::Notice, wire::NoticeBodyTraits, NoticeWriter>(notice);
}

}  // namespace pacman

#include <algorithm>
#include <limits>

#include "notice_generated.h"
#include "protocol/messages/control.hpp"
#include "protocol/messages/lobby_values.hpp"

namespace pacman {
namespace {

std::uint16_t saturated(std::int64_t value) {
    return u16(std::clamp<std::int64_t>(value, 0, std::numeric_limits<std::uint16_t>::max()));
}

std::uint16_t whole_ms(std::chrono::milliseconds span) {
    return saturated(span.count());
}

class NoticeWriter {
public:
    Bytes operator()(const notice::Welcome& n) {
        const Bytes token(n.token.begin(), n.token.end());
        return finish(wire::CreateWelcomeDirect(builder_, static_cast<std::uint32_t>(n.you),
                                                n.name.c_str(), &token, n.server_name.c_str(),
                                                n.server_version.c_str(), n.resumed));
    }
    Bytes operator()(const notice::Refusal& n) {
        return finish(wire::CreateRefusalDirect(builder_, u8(n.code), n.text.c_str()));
    }
    Bytes operator()(const notice::RoomList& n) {
        const auto rooms = write_list(builder_, n.rooms, [&](const RoomSummary& r) {
            return wire::CreateRoomSummaryDirect(builder_, r.name.c_str(), r.mode.c_str(),
                                                 u8(r.phase), u8(r.people), u8(r.free_seats),
                                                 r.locked);
        });
        return finish(wire::CreateRoomList(builder_, rooms));
    }
    Bytes operator()(const notice::ScoreList& n) {
        const auto scores = write_list(builder_, n.scores, [&](const HighScore& s) {
            return wire::CreateHighScoreDirect(builder_, s.name.c_str(), s.score, s.mode.c_str());
        });
        return finish(wire::CreateScoreList(builder_, scores));
    }
    Bytes operator()(const notice::RoomState& n) {
        const auto name = builder_.CreateString(n.name);
        const auto settings = write_settings(builder_, n.settings);
        const auto members = write_list(builder_, n.members, [&](const Member& m) {
            return wire::CreateMemberDirect(
                builder_, static_cast<std::uint32_t>(m.id), m.name.c_str(), optional_u8(m.seat),
                m.ready, m.connected, m.wants_pause, static_cast<std::int8_t>(m.handicap),
                saturated(m.wins), whole_ms(m.ping));
        });
        flatbuffers::Optional<std::uint16_t> starts_in = flatbuffers::nullopt;
        if (n.starts_in) starts_in = whole_ms(*n.starts_in);
        return finish(wire::CreateRoomState(builder_, name, u8(n.phase),
                                            static_cast<std::uint32_t>(n.owner), settings, members,
                                            starts_in, n.high_score));
    }
    Bytes operator()(const notice::Pings& n) {
        return finish(wire::CreatePings(builder_, write_list(builder_, n.pings, whole_ms)));
    }
    Bytes operator()(const notice::MazeMenu& n) {
        const auto names = builder_.CreateVectorOfStrings(n.names);
        return finish(wire::CreateMazeMenu(builder_, names, write_layout(builder_, n.preview)));
    }
    Bytes operator()(const notice::MatchStart& n) {
        const auto rules = write_rules(builder_, n.rules);
        const auto mazes = write_list(
            builder_, n.mazes, [&](const Layout& maze) { return write_layout(builder_, maze); });
        return finish(wire::CreateMatchStart(builder_, u8(n.epoch), rules, u16(n.revision), mazes));
    }
    Bytes operator()(const notice::MatchResult& n) {
        const auto placings = write_list(builder_, n.placings, [&](const Placing& p) {
            return wire::CreatePlacingDirect(builder_, u8(p.seat), p.name.c_str(), p.person,
                                             p.score, p.standing, p.won);
        });
        return finish(
            wire::CreateMatchResult(builder_, u8(n.outcome), u16(n.level), placings, n.stored));
    }
    Bytes operator()(const notice::Chat& n) {
        return finish(wire::CreateChatDirect(builder_, n.from.c_str(), n.text.c_str()));
    }

private:
    template <typename Body>
    Bytes finish(flatbuffers::Offset<Body> body) {
        builder_.Finish(
            wire::CreateNotice(builder_, wire::NoticeBodyTraits<Body>::enum_value, body.Union()));
        return finished_copy(builder_);
    }

    flatbuffers::FlatBufferBuilder builder_;
};

}  // namespace

Bytes write_notice(const Notice& notice) {
    return std::visit(NoticeWriter{}, notice);
}

}  // namespace pacman

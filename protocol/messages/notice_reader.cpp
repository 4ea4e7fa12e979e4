#include "common/modes/custom_rules.hpp"
#include "notice_generated.h"
#include "protocol/messages/lobby_values.hpp"
#include "protocol/messages/notice.hpp"
#include "protocol/transport/invitation.hpp"

namespace pacman {
namespace {

using std::chrono::milliseconds;

std::string read_name(const flatbuffers::String* in) {
    return read_text(in, max_name_characters);
}

notice::Welcome read_body(Checks& checks, const wire::Welcome& in) {
    return {PlayerId{in.you()},
            read_name(in.name()),
            read_token(checks, in.token()).value(),
            read_title(in.server_name()),
            read_title(in.server_version()),
            in.resumed(),
            read_text(in.public_url(), max_url_bytes),
            read_text(in.lan_url(), max_url_bytes),
            in.lacks_page(),
            read_token(checks, in.password_ticket())};
}

notice::Refusal read_body(Checks& checks, const wire::Refusal& in) {
    return {checks.enumerator<RefusalCode>(in.code()), read_text(in.text(), max_chat_characters),
            read_local(checks, in.local())};
}

notice::RoomList read_body(Checks& checks, const wire::RoomList& in) {
    return {checks.list(in.rooms(), max_listed_rooms, [&](const wire::RoomSummary* r) {
        return RoomSummary{
            read_title(r->name()), read_title(r->mode()), checks.enumerator<RoomPhase>(r->phase()),
            r->people(),           r->free_seats(),       r->locked()};
    })};
}

notice::ScoreList read_body(Checks& checks, const wire::ScoreList& in) {
    return {checks.list(in.scores(), max_score_rows, [&](const wire::HighScore* s) {
        return HighScore{read_name(s->name()),
                         checks.within(s->score(), 0, max_score),
                         read_title(s->mode()),
                         read_text(s->rules(), max_rules_phrase_bytes),
                         s->level(),
                         read_title(s->maze()),
                         std::chrono::sys_seconds{std::chrono::seconds{s->date()}}};
    })};
}

notice::RoomState read_body(Checks& checks, const wire::RoomState& in) {
    const auto member = [&](const wire::Member* m) {
        return Member{.id = PlayerId{m->id()},
                      .name = read_name(m->name()),
                      .seat = checks.seat_or_none(m->seat() ? *m->seat() : no_seat),
                      .ready = m->ready(),
                      .connected = m->connected(),
                      .wants_pause = m->wants_pause(),
                      .handicap = checks.within(m->handicap(), -max_handicap, max_handicap),
                      .wins = m->wins(),
                      .ping = milliseconds{m->ping_ms()},
                      .sits_out = m->sits_out(),
                      .is_host = m->is_host(),
                      .client = PlayerId{m->client() ? *m->client() : m->id()},
                      .local = read_local(checks, m->local()),
                      .unplugged = m->unplugged(),
                      .shares_view = m->shares_view()};
    };
    notice::RoomState state{.name = read_title(in.name()),
                            .phase = checks.enumerator<RoomPhase>(in.phase()),
                            .owner = PlayerId{in.owner()},
                            .settings = read_settings(checks, *in.settings()),
                            .members = checks.list(in.members(), max_room_members, member),
                            .high_score = checks.within(in.high_score(), 0, max_score),
                            .invitation = {read_room_secret(checks, in.secret()),
                                           read_room_code(checks, in.code()), in.is_private()},
                            .needs_owner = in.needs_owner(),
                            .owner_waits = in.owner_waits(),
                            .owner_paused = in.owner_paused(),
                            .is_rematch = in.is_rematch(),
                            .has_party_screen = in.has_party_screen()};
    if (in.starts_in_ms()) state.starts_in = milliseconds{*in.starts_in_ms()};
    return state;
}

notice::Pings read_body(Checks& checks, const wire::Pings& in) {
    return {checks.list(in.pings_ms(), max_room_members,
                        [](std::uint16_t ms) { return milliseconds{ms}; })};
}

notice::MazeMenu read_body(Checks& checks, const wire::MazeMenu& in) {
    return {checks.list(in.names(), max_listed_mazes, read_title),
            read_layout(checks, *in.preview())};
}

std::vector<Layout> read_layouts(Checks& checks,
                                 const flatbuffers::Vector<flatbuffers::Offset<wire::Maze>>* in,
                                 std::size_t limit) {
    return checks.list(in, limit,
                       [&](const wire::Maze* maze) { return read_layout(checks, *maze); });
}

notice::MazeList read_body(Checks& checks, const wire::MazeList& in) {
    notice::MazeList list{checks.list(in.names(), max_listed_mazes, read_title),
                          read_layouts(checks, in.mazes(), max_listed_mazes),
                          std::chrono::sys_days{std::chrono::days{in.today()}}, in.takes_uploads()};
    checks.require(list.names.size() == list.mazes.size());
    return list;
}

notice::MatchStart read_body(Checks& checks, const wire::MatchStart& in) {
    checks.require(in.mazes()->size() > 0);
    notice::MatchStart start{Epoch{in.epoch()}, read_rules(checks, *in.rules()), in.revision(),
                             read_layouts(checks, in.mazes(), max_rotation),
                             read_title(in.maze_table())};
    checks.require(start.maze_table.size() <= max_maze_table_bytes);
    return start;
}

notice::MatchResult read_body(Checks& checks, const wire::MatchResult& in) {
    const auto placing = [&](const wire::Placing* p) {
        return Placing{checks.seat(p->seat()),
                       read_name(p->name()),
                       p->person(),
                       checks.within(p->score(), 0, max_score),
                       checks.within(p->standing(), 0, max_score),
                       p->won(),
                       PlayerId{p->player()},
                       checks.within(p->catches(), 0, max_time),
                       checks.within(p->dots(), 0, max_time),
                       Ticks{checks.within(p->pacman_ticks(), 0, max_time)},
                       checks.enumerator<Award>(p->award()),
                       p->rank()};
    };
    std::optional<Tick> deciding_tick;
    if (in.deciding_tick()) deciding_tick = read_time<Tick>(checks, *in.deciding_tick());
    return {checks.enumerator<Outcome>(in.outcome()),
            in.level(),
            checks.list(in.placings(), max_seats, placing),
            in.stored(),
            deciding_tick,
            in.has_whole_replay(),
            read_title(in.maze()),
            read_title(in.mode())};
}

notice::Chat read_body(Checks& /*checks*/, const wire::Chat& in) {
    return {read_name(in.from()), read_text(in.text(), max_chat_characters), PlayerId{in.sender()}};
}

notice::TeamMark read_body(Checks& checks, const wire::TeamMark& in) {
    return {PlayerId{in.sender()}, checks.seat(in.seat()), read_mark_place(checks, *in.place())};
}

notice::ReplayPiece read_body(Checks& checks, const wire::ReplayPiece& in) {
    const std::uint32_t size = in.bytes()->size();
    checks.require(size <= max_replay_piece_bytes && in.total() <= max_fetched_replay_bytes &&
                   std::uint64_t{in.offset()} + size <= in.total());
    return {checks.enumerator<ReplayExtent>(in.extent()), in.offset(), in.total(),
            Bytes(in.bytes()->data(), in.bytes()->data() + size)};
}

std::optional<Notice> read_notice_body(Checks& checks, const wire::Notice& in) {
    switch (in.body_type()) {
        case wire::NoticeBody::NONE: break;
        case wire::NoticeBody::Welcome: return read_body(checks, *in.body_as_Welcome());
        case wire::NoticeBody::Refusal: return read_body(checks, *in.body_as_Refusal());
        case wire::NoticeBody::RoomList: return read_body(checks, *in.body_as_RoomList());
        case wire::NoticeBody::ScoreList: return read_body(checks, *in.body_as_ScoreList());
        case wire::NoticeBody::RoomState: return read_body(checks, *in.body_as_RoomState());
        case wire::NoticeBody::Pings: return read_body(checks, *in.body_as_Pings());
        case wire::NoticeBody::MazeMenu: return read_body(checks, *in.body_as_MazeMenu());
        case wire::NoticeBody::MatchStart: return read_body(checks, *in.body_as_MatchStart());
        case wire::NoticeBody::MatchResult: return read_body(checks, *in.body_as_MatchResult());
        case wire::NoticeBody::Chat: return read_body(checks, *in.body_as_Chat());
        case wire::NoticeBody::TeamMark: return read_body(checks, *in.body_as_TeamMark());
        case wire::NoticeBody::ReplayPiece: return read_body(checks, *in.body_as_ReplayPiece());
        case wire::NoticeBody::MazeList: return read_body(checks, *in.body_as_MazeList());
    }
    return std::nullopt;
}

}  // namespace

std::optional<Notice> read_notice(ByteView bytes) {
    const auto* in = verified_root<wire::Notice>(bytes);
    if (in == nullptr || in->body() == nullptr) return std::nullopt;
    Checks checks;
    std::optional<Notice> notice = read_notice_body(checks, *in);
    if (!checks.ok()) return std::nullopt;
    return notice;
}

}  // namespace pacman

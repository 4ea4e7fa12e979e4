#include "protocol/messages/request.hpp"

#include <algorithm>

#include "protocol/messages/lobby_values.hpp"
#include "request_generated.h"

namespace pacman {
namespace {

struct RequestWriter {
    flatbuffers::FlatBufferBuilder& builder;

    auto operator()(const request::Hello& r) const {
        const auto name = builder.CreateString(r.name);
        const auto password = builder.CreateString(r.password);
        const auto token = write_token(builder, r.token);
        const auto secret = builder.CreateString(r.secret);
        const auto code = builder.CreateString(r.code);
        const auto host_token = write_token(builder, r.host_token);
        return wire::CreateHello(builder, name, password, token, secret, code, host_token,
                                 write_token(builder, r.password_ticket), r.is_bot);
    }
    auto operator()(const request::ListRooms& /*r*/) const {
        return wire::CreateListRooms(builder);
    }
    auto operator()(const request::ListScores& /*r*/) const {
        return wire::CreateListScores(builder);
    }
    auto operator()(const request::AddPlayer& r) const {
        return wire::CreateAddPlayerDirect(builder, u8(r.local), r.name.c_str(),
                                           optional_u8(r.role), r.ready);
    }
    auto operator()(const request::RemovePlayer& r) const {
        return wire::CreateRemovePlayer(builder, u8(r.local));
    }
    auto operator()(const request::SetUnplugged& r) const {
        return wire::CreateSetUnplugged(builder, r.unplugged, u8(r.local));
    }
    auto operator()(const request::Join& r) const {
        std::vector<flatbuffers::Offset<wire::AddPlayer>> others(r.others.size());
        std::ranges::transform(r.others, others.begin(), *this);
        return wire::CreateJoinDirect(builder, r.room.c_str(), optional_u8(r.role), r.ready,
                                      r.secret.c_str(), r.code.c_str(), r.make_private,
                                      r.party_screen, &others);
    }
    auto operator()(const request::Leave& /*r*/) const { return wire::CreateLeave(builder); }
    auto operator()(const request::TakeSeat& r) const {
        return wire::CreateTakeSeat(builder, optional_u8(r.seat), u8(r.local));
    }
    auto operator()(const request::SetReady& r) const {
        return wire::CreateSetReady(builder, r.ready, u8(r.local));
    }
    auto operator()(const request::SetPause& r) const {
        return wire::CreateSetPause(builder, r.wanted);
    }
    auto operator()(const request::Say& r) const {
        return wire::CreateSay(builder, builder.CreateString(r.text), u8(r.local));
    }
    auto operator()(const request::Configure& r) const {
        return wire::CreateConfigure(builder, write_settings(builder, r.settings));
    }
    auto operator()(const request::SetHandicap& r) const {
        return wire::CreateSetHandicap(builder, static_cast<std::uint32_t>(r.player),
                                       static_cast<std::int8_t>(r.handicap));
    }
    auto operator()(const request::Remove& r) const {
        return wire::CreateRemove(builder, static_cast<std::uint32_t>(r.player));
    }
    auto operator()(const request::Abandon& /*r*/) const { return wire::CreateAbandon(builder); }
    auto operator()(const request::NewInvitation& /*r*/) const {
        return wire::CreateNewInvitation(builder);
    }
    auto operator()(const request::Rename& r) const {
        return wire::CreateRenameDirect(builder, r.name.c_str(), u8(r.local));
    }
    auto operator()(const request::StartNow& /*r*/) const { return wire::CreateStartNow(builder); }
    auto operator()(const request::Wait& r) const { return wire::CreateWait(builder, r.wanted); }
    auto operator()(const request::Restart& /*r*/) const { return wire::CreateRestart(builder); }
    auto operator()(const request::PauseAll& r) const {
        return wire::CreatePauseAll(builder, r.wanted);
    }
    auto operator()(const request::MakeOwner& r) const {
        return wire::CreateMakeOwner(builder, static_cast<std::uint32_t>(r.player));
    }
    auto operator()(const request::PlaceMark& r) const {
        const wire::TeamMarkPlace place = write_mark_place(r);
        return wire::CreatePlaceMark(builder, &place, u8(r.local));
    }
    auto operator()(const request::FetchReplay& r) const {
        return wire::CreateFetchReplay(builder, u8(r.extent));
    }
    auto operator()(const request::UploadMaze& r) const {
        return wire::CreateUploadMazeDirect(builder, static_cast<std::uint32_t>(r.offset),
                                            static_cast<std::uint32_t>(r.total), &r.bytes);
    }
    auto operator()(const request::ListMazes& /*r*/) const {
        return wire::CreateListMazes(builder);
    }
};

request::Hello read_hello(Checks& checks, const wire::Hello& in) {
    request::Hello hello{read_text(in.name(), max_name_characters),
                         flatbuffers::GetString(in.password())};
    checks.require(hello.password.size() <= max_password_bytes);
    hello.token = read_token(checks, in.token());
    hello.secret = read_room_secret(checks, in.secret());
    hello.code = read_room_code(checks, in.code());
    hello.host_token = read_token(checks, in.host_token());
    hello.password_ticket = read_token(checks, in.password_ticket());
    hello.is_bot = in.is_bot();
    return hello;
}

request::AddPlayer read_add_player(Checks& checks, const wire::AddPlayer& in) {
    request::AddPlayer add{.local = read_local(checks, in.local(), 1),
                           .name = read_text(in.name(), max_name_characters),
                           .ready = in.ready()};
    if (in.role()) add.role = checks.enumerator<Role>(*in.role());
    return add;
}

request::Join read_join(Checks& checks, const wire::Join& in) {
    request::Join join{.room = read_title(in.room()),
                       .ready = in.ready(),
                       .secret = read_room_secret(checks, in.secret()),
                       .code = read_room_code(checks, in.code()),
                       .make_private = in.make_private(),
                       .party_screen = in.party_screen()};
    checks.each(in.others(), max_local_players - 1, [&](const wire::AddPlayer* other) {
        join.others.push_back(read_add_player(checks, *other));
    });
    if (in.role()) join.role = checks.enumerator<Role>(*in.role());
    return join;
}

request::UploadMaze read_upload(Checks& checks, const wire::UploadMaze& in) {
    const std::uint32_t size = in.bytes()->size();
    checks.require(size > 0 && size <= max_maze_piece_bytes &&
                   std::uint64_t{in.offset()} + size <= in.total());
    return {in.offset(), in.total(), Bytes(in.bytes()->data(), in.bytes()->data() + size)};
}

std::optional<Request> read_request_body(Checks& checks, const wire::Request& in) {
    using Body = wire::RequestBody;
    const auto local_of = [&](const auto& r) { return read_local(checks, r.local()); };
    switch (in.body_type()) {
        case Body::NONE: break;
        case Body::Hello: return read_hello(checks, *in.body_as_Hello());
        case Body::ListRooms: return request::ListRooms{};
        case Body::ListScores: return request::ListScores{};
        case Body::Join: return read_join(checks, *in.body_as_Join());
        case Body::Leave: return request::Leave{};
        case Body::TakeSeat: {
            const wire::TakeSeat& r = *in.body_as_TakeSeat();
            return request::TakeSeat{checks.seat_or_none(r.seat() ? *r.seat() : no_seat),
                                     local_of(r)};
        }
        case Body::SetReady: {
            const wire::SetReady& r = *in.body_as_SetReady();
            return request::SetReady{r.ready(), local_of(r)};
        }
        case Body::SetPause: return request::SetPause{in.body_as_SetPause()->wanted()};
        case Body::Say: {
            const wire::Say& r = *in.body_as_Say();
            return request::Say{read_text(r.text(), max_chat_characters), local_of(r)};
        }
        case Body::Configure:
            return request::Configure{read_settings(checks, *in.body_as_Configure()->settings())};
        case Body::SetHandicap: {
            const wire::SetHandicap& r = *in.body_as_SetHandicap();
            return request::SetHandicap{PlayerId{r.player()},
                                        checks.within(r.handicap(), -max_handicap, max_handicap)};
        }
        case Body::Remove: return request::Remove{PlayerId{in.body_as_Remove()->player()}};
        case Body::Abandon: return request::Abandon{};
        case Body::NewInvitation: return request::NewInvitation{};
        case Body::Rename: {
            const wire::Rename& r = *in.body_as_Rename();
            return request::Rename{read_text(r.name(), max_name_characters), local_of(r)};
        }
        case Body::StartNow: return request::StartNow{};
        case Body::Wait: return request::Wait{in.body_as_Wait()->wanted()};
        case Body::Restart: return request::Restart{};
        case Body::PauseAll: return request::PauseAll{in.body_as_PauseAll()->wanted()};
        case Body::MakeOwner: return request::MakeOwner{PlayerId{in.body_as_MakeOwner()->player()}};
        case Body::PlaceMark: {
            const wire::PlaceMark& r = *in.body_as_PlaceMark();
            request::PlaceMark mark = read_mark_place(checks, *r.place());
            mark.local = local_of(r);
            return mark;
        }
        case Body::FetchReplay:
            return request::FetchReplay{
                checks.enumerator<ReplayExtent>(in.body_as_FetchReplay()->extent())};
        case Body::AddPlayer: return read_add_player(checks, *in.body_as_AddPlayer());
        case Body::RemovePlayer:
            return request::RemovePlayer{read_local(checks, in.body_as_RemovePlayer()->local(), 1)};
        case Body::SetUnplugged: {
            const wire::SetUnplugged& r = *in.body_as_SetUnplugged();
            return request::SetUnplugged{r.unplugged(), local_of(r)};
        }
        case Body::UploadMaze: return read_upload(checks, *in.body_as_UploadMaze());
        case Body::ListMazes: return request::ListMazes{};
    }
    return std::nullopt;
}

}  // namespace

Bytes write_request(const Request& request) {
    return write_union_message<wire::Request, wire::RequestBodyTraits, RequestWriter>(request);
}

std::optional<Request> read_request(ByteView bytes) {
    const auto* in = verified_root<wire::Request>(bytes);
    if (in == nullptr || in->body() == nullptr) return std::nullopt;
    Checks checks;
    std::optional<Request> request = read_request_body(checks, *in);
    if (!checks.ok()) return std::nullopt;
    return request;
}

}  // namespace pacman

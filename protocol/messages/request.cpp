#include "protocol/messages/control.hpp"
#include "protocol/messages/lobby_values.hpp"
#include "request_generated.h"

namespace pacman {
namespace {

struct RequestWriter {
    flatbuffers::FlatBufferBuilder& builder;

    auto operator()(const request::Hello& r) const {
        const auto name = builder.CreateString(r.name);
        const auto password = builder.CreateString(r.password);
        flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> token;
        if (r.token) token = builder.CreateVector(r.token->data(), r.token->size());
        return wire::CreateHello(builder, name, password, token);
    }
    auto operator()(const request::ListRooms& /*r*/) const {
        return wire::CreateListRooms(builder);
    }
    auto operator()(const request::ListScores& /*r*/) const {
        return wire::CreateListScores(builder);
    }
    auto operator()(const request::Join& r) const {
        return wire::CreateJoinDirect(builder, r.room.c_str(), optional_u8(r.role), r.ready);
    }
    auto operator()(const request::Leave& /*r*/) const { return wire::CreateLeave(builder); }
    auto operator()(const request::TakeSeat& r) const {
        return wire::CreateTakeSeat(builder, optional_u8(r.seat));
    }
    auto operator()(const request::SetReady& r) const {
        return wire::CreateSetReady(builder, r.ready);
    }
    auto operator()(const request::SetPause& r) const {
        return wire::CreateSetPause(builder, r.wanted);
    }
    auto operator()(const request::Say& r) const {
        return wire::CreateSay(builder, builder.CreateString(r.text));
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
};

request::Hello read_hello(Checks& checks, const wire::Hello& in) {
    request::Hello hello{read_text(in.name(), max_name_characters),
                         flatbuffers::GetString(in.password())};
    checks.require(hello.password.size() <= max_password_bytes);
    if (in.token() != nullptr) hello.token = read_token(checks, *in.token());
    return hello;
}

std::optional<Request> read_request_body(Checks& checks, const wire::Request& in) {
    if (const auto* r = in.body_as_Hello()) return read_hello(checks, *r);
    if (in.body_as_ListRooms() != nullptr) return request::ListRooms{};
    if (in.body_as_ListScores() != nullptr) return request::ListScores{};
    if (const auto* r = in.body_as_Join()) {
        request::Join join{.room = read_title(r->room()), .ready = r->ready()};
        if (r->role()) join.role = checks.up_to(Role::Spectator, *r->role());
        return join;
    }
    if (in.body_as_Leave() != nullptr) return request::Leave{};
    if (const auto* r = in.body_as_TakeSeat()) {
        return request::TakeSeat{checks.seat_or_none(r->seat() ? *r->seat() : no_seat)};
    }
    if (const auto* r = in.body_as_SetReady()) return request::SetReady{r->ready()};
    if (const auto* r = in.body_as_SetPause()) return request::SetPause{r->wanted()};
    if (const auto* r = in.body_as_Say()) {
        return request::Say{read_text(r->text(), max_chat_characters)};
    }
    if (const auto* r = in.body_as_Configure()) {
        return request::Configure{read_settings(checks, *r->settings())};
    }
    if (const auto* r = in.body_as_SetHandicap()) {
        return request::SetHandicap{PlayerId{r->player()},
                                    checks.within(r->handicap(), -max_handicap, max_handicap)};
    }
    if (const auto* r = in.body_as_Remove()) return request::Remove{PlayerId{r->player()}};
    if (in.body_as_Abandon() != nullptr) return request::Abandon{};
    return std::nullopt;
}

}  // namespace

Bytes write_request(const Request& request) {
    return write_union_message<wire::Request, wire::RequestBodyTraits, RequestWriter>(request);
}

std::optional<Request> read_request(ByteView bytes) {
    const auto* in = verified_root<wire::Request>(bytes);
    if (in == nullptr) return std::nullopt;
    Checks checks;
    std::optional<Request> request = read_request_body(checks, *in);
    // A client may show a near thing, but a server must not do one that it was not asked for.
    if (!checks.ok() || checks.used_stand_in()) return std::nullopt;
    return request;
}

}  // namespace pacman

#include "protocol/messages/control.hpp"
#include "protocol/messages/lobby_values.hpp"
#include "request_generated.h"

namespace pacman {
namespace {

class RequestWriter {
public:
    Bytes operator()(const request::Hello& r) {
        const auto name = builder_.CreateString(r.name);
        const auto password = builder_.CreateString(r.password);
        flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> token;
        if (r.token) token = builder_.CreateVector(r.token->data(), r.token->size());
        return finish(wire::CreateHello(builder_, name, password, token));
    }
    Bytes operator()(const request::ListRooms& /*r*/) {
        return finish(wire::CreateListRooms(builder_));
    }
    Bytes operator()(const request::ListScores& /*r*/) {
        return finish(wire::CreateListScores(builder_));
    }
    Bytes operator()(const request::Join& r) {
        return finish(
            wire::CreateJoinDirect(builder_, r.room.c_str(), optional_u8(r.role), r.ready));
    }
    Bytes operator()(const request::Leave& /*r*/) { return finish(wire::CreateLeave(builder_)); }
    Bytes operator()(const request::TakeSeat& r) {
        return finish(wire::CreateTakeSeat(builder_, optional_u8(r.seat)));
    }
    Bytes operator()(const request::SetReady& r) {
        return finish(wire::CreateSetReady(builder_, r.ready));
    }
    Bytes operator()(const request::SetPause& r) {
        return finish(wire::CreateSetPause(builder_, r.wanted));
    }
    Bytes operator()(const request::Say& r) {
        return finish(wire::CreateSay(builder_, builder_.CreateString(r.text)));
    }
    Bytes operator()(const request::Configure& r) {
        return finish(wire::CreateConfigure(builder_, write_settings(builder_, r.settings)));
    }
    Bytes operator()(const request::SetHandicap& r) {
        return finish(wire::CreateSetHandicap(builder_, static_cast<std::uint32_t>(r.player),
                                              static_cast<std::int8_t>(r.handicap)));
    }
    Bytes operator()(const request::Remove& r) {
        return finish(wire::CreateRemove(builder_, static_cast<std::uint32_t>(r.player)));
    }
    Bytes operator()(const request::Abandon& /*r*/) {
        return finish(wire::CreateAbandon(builder_));
    }

private:
    template <typename Body>
    Bytes finish(flatbuffers::Offset<Body> body) {
        builder_.Finish(
            wire::CreateRequest(builder_, wire::RequestBodyTraits<Body>::enum_value, body.Union()));
        return finished_copy(builder_);
    }

    flatbuffers::FlatBufferBuilder builder_;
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
    return std::visit(RequestWriter{}, request);
}

std::optional<Request> read_request(ByteView bytes) {
    const auto* in = verified_root<wire::Request>(bytes);
    if (in == nullptr) return std::nullopt;
    Checks checks;
    std::optional<Request> request = read_request_body(checks, *in);
    if (!checks.ok()) return std::nullopt;
    return request;
}

}  // namespace pacman

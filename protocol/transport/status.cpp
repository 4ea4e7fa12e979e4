#include "protocol/transport/status.hpp"

#include "protocol/transport/packet.hpp"

namespace pacman {

Bytes make_status_query(std::uint64_t nonce) {
    return transport::start_clear(transport::Kind::StatusQuery, nonce, protocol_version)
        .pad_to(transport::status_query_bytes)
        .copy();
}

std::optional<StatusAnswer> read_status_answer(ByteView datagram) {
    const auto packet = transport::read_clear(datagram);
    if (!packet || packet->kind != transport::Kind::StatusAnswer) return std::nullopt;
    transport::Reader body{packet->body};
    const auto oldest = body.get<std::uint16_t>();
    if (!body.ok()) return std::nullopt;
    return StatusAnswer{packet->nonce, oldest, packet->version,
                        Bytes(body.rest().begin(), body.rest().end())};
}

}  // namespace pacman

#include "protocol/transport/packet.hpp"

#include <algorithm>
#include <array>

namespace pacman::transport {
namespace {

constexpr std::array<std::uint8_t, 4> magic{'P', 'M', 'A', 'N'};

}  // namespace

std::optional<ClearPacket> read_clear(ByteView datagram) {
    if (datagram.size() > max_datagram_bytes) return std::nullopt;
    Reader reader{datagram};
    ClearPacket packet;
    packet.kind = Kind{reader.get<std::uint8_t>()};
    if (!std::ranges::equal(reader.take(magic.size()), magic)) return std::nullopt;
    packet.nonce = reader.get<std::uint64_t>();
    packet.version = reader.get<std::uint16_t>();
    packet.body = reader.rest();
    if (!reader.ok()) return std::nullopt;
    return packet;
}

Writer start_clear(Kind kind, std::uint64_t nonce, std::uint16_t version) {
    Writer writer;
    writer.put(static_cast<std::uint8_t>(kind)).put(magic).put(nonce).put(version);
    return writer;
}

Bytes prologue_for(std::uint16_t version) {
    Writer writer;
    return writer.put(magic).put(version).copy();
}

CloseReason read_reason(std::uint8_t code) {
    const CloseReason reason{code};
    return reason <= CloseReason::ProtocolError ? reason : CloseReason::Closed;
}

}  // namespace pacman::transport

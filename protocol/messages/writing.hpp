#pragma once

// What every encoder is built from. Only this folder's .cpp files include it.

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include <flatbuffers/flatbuffers.h>

#include "protocol/messages/checks.hpp"

namespace pacman {

inline ByteView finished_bytes(const flatbuffers::FlatBufferBuilder& builder) {
    return {builder.GetBufferPointer(), builder.GetSize()};
}

inline Bytes finished_copy(const flatbuffers::FlatBufferBuilder& builder) {
    const ByteView bytes = finished_bytes(builder);
    return {bytes.begin(), bytes.end()};
}

inline std::uint8_t input_bits(const Input& input) {
    const int direction = input.direction ? static_cast<int>(*input.direction) + 1 : 0;
    return static_cast<std::uint8_t>(direction | (input.held ? input_held_bit : 0) |
                                     (input.button ? input_button_bit : 0));
}

/// For a value that is known to fit.
template <typename T>
constexpr std::uint8_t u8(T value) {
    return static_cast<std::uint8_t>(value);
}

template <typename T>
constexpr std::uint16_t u16(T value) {
    return static_cast<std::uint16_t>(value);
}

inline std::uint8_t seat_byte(std::optional<SeatId> seat) {
    return seat ? u8(*seat) : no_seat;
}

template <typename T>
flatbuffers::Optional<std::uint8_t> optional_u8(const std::optional<T>& value) {
    if (!value) return flatbuffers::nullopt;
    return u8(*value);
}

/// A vector of what `write` makes of each item.
template <typename Items, typename Write>
auto write_list(flatbuffers::FlatBufferBuilder& builder, const Items& items, Write write) {
    std::vector<decltype(write(*items.begin()))> written;
    written.reserve(items.size());
    for (const auto& item : items) written.push_back(write(item));
    return builder.CreateVector(written);
}

/// A `Root` table whose `body` is what a `BodyWriter` makes of the message. `Kinds` is the
/// generated template that numbers the members of that union.
template <typename Root, template <typename> class Kinds, typename BodyWriter, typename Message>
Bytes write_union_message(const Message& message) {
    flatbuffers::FlatBufferBuilder builder;
    const auto finish = [&]<typename Body>(flatbuffers::Offset<Body> body) {
        typename Root::Builder root(builder);
        root.add_body(body.Union());
        root.add_body_type(Kinds<Body>::enum_value);
        builder.Finish(root.Finish());
    };
    std::visit([&](const auto& value) { finish(BodyWriter{builder}(value)); }, message);
    return finished_copy(builder);
}

}  // namespace pacman

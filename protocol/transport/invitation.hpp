#pragma once

// An invitation is a link: http://HOST:PORT/PATH/#SECRET-FINGERPRINT. The secret both names a room
// and admits to it. Browsers send nothing after the '#' to the server.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/transport/host_port.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman {

/// Lower-case hex digits.
inline constexpr std::size_t room_secret_characters = 16;
/// No two of them look alike, in either case.
inline constexpr std::string_view room_code_alphabet = "34679ACEFHJKMNPRTWXY";
inline constexpr std::size_t room_code_characters = 8;
inline constexpr std::size_t max_url_bytes = 400;

/// Where a browser finds a server's page.
struct ServerUrl {
    HostPort server;
    bool is_https = false;

    bool operator==(const ServerUrl&) const = default;
};

/// A server and, if they are known, its key and one of its rooms.
struct Invitation {
    ServerUrl url;
    std::optional<Fingerprint> fingerprint;
    // At most one of these three is set.
    std::string secret;  ///< Only with a fingerprint.
    std::string code;    ///< As "ACEF-HJKM".
    std::string room;    ///< A public room's name, from "?room=".

    /// Where a program that is no browser connects. It has no TLS, so for https that is the
    /// game's usual port on the same host.
    [[nodiscard]] HostPort address() const;
    [[nodiscard]] bool names_room() const {
        return !secret.empty() || !code.empty() || !room.empty();
    }

    bool operator==(const Invitation&) const = default;
};

/// "http://192.168.1.5:7256/" or "https://example.org/pacman/".
[[nodiscard]] std::string to_string(const ServerUrl& url);
/// The link, which parse_invitation() reads back.
[[nodiscard]] std::string to_string(const Invitation& invitation);

/// Reads whatever is typed or pasted to join a server: a link, even in the middle of a sentence,
/// HOST[:PORT][/PATH], or either and then a room's code. Throws a UserError, which never repeats
/// a secret.
[[nodiscard]] Invitation parse_invitation(std::string_view text);
/// The code as "ACEF-HJKM", if the text is one in any case and spacing.
[[nodiscard]] std::optional<std::string> parse_room_code(std::string_view text);
[[nodiscard]] bool is_room_secret(std::string_view text);

[[nodiscard]] std::string generate_room_secret(Entropy& entropy);
[[nodiscard]] std::string generate_room_code(Entropy& entropy);

}  // namespace pacman

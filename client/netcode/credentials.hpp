#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "client/backend/files.hpp"
#include "protocol/transport/entropy.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::client {

inline constexpr std::string_view player_key_file = "player.key";
/// The bot has a key of its own, so that its scores and bans are not its user's.
inline constexpr std::string_view bot_key_file = "bot.key";

/// The keys for one server.
struct Credentials {
    KeyPair identity;
    /// The server's key at the last connection. With none, the first that it shows is trusted.
    std::optional<PublicKey> server_key;
    /// Called with a newly trusted key. May be empty.
    std::function<void(const PublicKey&)> remember_server_key;
};

/// From `key_file`, which is made on first use, and known_servers. `server` is HOST:PORT, and
/// `data` must outlive the result. A key that cannot be remembered goes to `warn`, since a full
/// disk is no reason not to play. Throws UserError.
[[nodiscard]] Credentials stored_credentials(Files& data, Entropy& entropy,
                                             const std::string& server,
                                             std::function<void(const std::string&)> warn,
                                             std::string_view key_file = player_key_file);

/// For a server in this process, whose key need not be checked or remembered. If player.key cannot
/// be read or made, the identity is a temporary one.
[[nodiscard]] Credentials own_server_credentials(Files& data, Entropy& entropy);

}  // namespace pacman::client

#include "client/netcode/credentials.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "protocol/transport/key_text.hpp"

namespace pacman::client {
namespace {

constexpr std::string_view known_servers_file = "known_servers";

KeyPair load_key(Files& data, Entropy& entropy, std::string_view key_file) {
    std::optional<std::string> text = data.read(key_file);
    if (!text) {
        // Another client may have made it since the read.
        data.update(key_file, [&](const std::optional<std::string>& existing) {
            text = existing ? *existing : format_key_file(generate_key_pair(entropy));
            return *text;
        });
    }
    return parse_key_file(text.value(), data.location(key_file));
}

}  // namespace

Credentials stored_credentials(Files& data, Entropy& entropy, const std::string& server,
                               std::function<void(const std::string&)> warn,
                               std::string_view key_file) {
    const std::string location = data.location(known_servers_file);
    auto remember = [&data, server, location, warn = std::move(warn)](const PublicKey& key) {
        try {
            data.update(known_servers_file, [&](const std::optional<std::string>& text) {
                return with_known_server(text, server, key, location);
            });
        } catch (const UserError& error) {
            warn(fmt::format("the server's key is not remembered: {}", error.what()));
        }
    };
    return {.identity = load_key(data, entropy, key_file),
            .server_key = find_known_server(data.read(known_servers_file), server, location),
            .remember_server_key = std::move(remember)};
}

Credentials own_server_credentials(Files& data, Entropy& entropy) {
    try {
        return {.identity = load_key(data, entropy, player_key_file)};
    } catch (const UserError&) {
        return {.identity = generate_key_pair(entropy)};
    }
}

}  // namespace pacman::client

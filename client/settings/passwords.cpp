#include "client/settings/passwords.hpp"

#include <utility>

#include "client/settings/toml_file.hpp"

namespace pacman::client {
namespace {

constexpr std::string_view passwords_file = "passwords.toml";

/// The latest first.
toml::array password_entries(const toml::table& table) {
    const toml::array* entries = table["servers"].as_array();
    return entries != nullptr ? *entries : toml::array{};
}

bool is_entry_of(const toml::node& entry, const PublicKey& server) {
    return entry.at_path("key").value_or(std::string()) == to_hex(server);
}

}  // namespace

std::optional<Token> stored_password_ticket(Files& files, const PublicKey& server) {
    for (const toml::node& entry : password_entries(read_toml(files, passwords_file))) {
        if (is_entry_of(entry, server))
            return array_from_hex<Token>(entry.at_path("ticket").value_or(std::string()));
    }
    return std::nullopt;
}

void store_password_ticket(Files& files, const PublicKey& server,
                           const std::optional<Token>& ticket) {
    update_toml(files, passwords_file, [&](toml::table& table) {
        toml::array kept;
        if (ticket)
            kept.push_back(
                toml::table{{"key", to_hex(server)}, {"ticket", to_hex(ByteView{*ticket})}});
        for (const toml::node& entry : password_entries(table)) {
            if (kept.size() < password_tickets_kept && !is_entry_of(entry, server))
                kept.push_back(entry);
        }
        table.insert_or_assign("servers", std::move(kept));
    });
}

}  // namespace pacman::client

#pragma once

// A remembered password is never stored. What is, is the ticket that its server gave in return,
// filed under that server's key so that no other is offered it. Failures are UserErrors.

#include <cstddef>
#include <optional>

#include "client/backend/files.hpp"
#include "protocol/messages/ids.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::client {

/// Beyond this many, the oldest is forgotten.
inline constexpr std::size_t password_tickets_kept = 64;

[[nodiscard]] std::optional<Token> stored_password_ticket(Files& files, const PublicKey& server);
/// With no ticket, it forgets the server's.
void store_password_ticket(Files& files, const PublicKey& server,
                           const std::optional<Token>& ticket);

}  // namespace pacman::client

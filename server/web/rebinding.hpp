#pragma once

// DNS rebinding: a foreign site points its own name at a private address, and its page then reaches
// that address through the visitor's browser. Such a request comes from a private network, over
// plain HTTP, under a name that the host did not give and that anyone could have registered.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/net/interfaces.hpp"
#include "server/web/options.hpp"

namespace pacman::server {

struct RebindingRules {
    std::vector<std::string> names;  ///< The server's own, in lower case.
    bool is_in_container = false;

    /// `page_host` is HOST[:PORT], or empty for a request that no page on plain HTTP made.
    [[nodiscard]] bool suspects(std::string_view page_host, const Address& peer,
                                std::span<const NetworkInterface> interfaces) const;
};

/// RebindingRules for this machine. One thread must own it.
class RebindingGuard {
public:
    explicit RebindingGuard(const WebOptions& options);

    [[nodiscard]] bool suspects(std::string_view page_host, const Address& peer, Time now);

private:
    RebindingRules rules_;
    OwnNetworks networks_;
};

/// What a visitor who is refused can do about it.
inline constexpr std::string_view unknown_name_text =
    "This server does not know the name that you opened it by. Use its address, or ask its host to "
    "give the name to --allowed-host.\n";

}  // namespace pacman::server

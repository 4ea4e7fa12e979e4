#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace pacman::server {

enum class SanctionKind : std::uint8_t { Ban, Mute };

/// A ban or a mute.
struct Sanction {
    std::string name;  ///< Of the player whom it was meant for; empty if the host named none.
    std::string reason;
    std::chrono::sys_seconds since;
    std::optional<std::chrono::sys_seconds> until;
    /// On the ban of an address that came with a player's: their key. Lifting that lifts this.
    std::string player_key;

    [[nodiscard]] bool is_in_force(std::chrono::sys_seconds now) const {
        return !until || now < *until;
    }
    bool operator==(const Sanction&) const = default;
};

/// By target: a key in hex, or a Host as text.
using Sanctions = std::map<std::string, Sanction>;

/// A key, an address or an IPv6 /64 as a target; nothing for any other text.
[[nodiscard]] std::optional<std::string> parse_target(std::string_view text);

/// Each line is a target and then an optional reason; '#' begins a comment. Throws a UserError that
/// names `file` and the line.
[[nodiscard]] Sanctions parse_bans_file(std::string_view text, std::string_view file);

}  // namespace pacman::server

#pragma once

// The commands that hit somebody. Each takes its subject literally, refuses one that could mean
// two people with a UserError that lists them, and names whom it hit.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "server/admin/answer.hpp"
#include "server/app/server.hpp"

namespace pacman::server {

/// What follows a command's name.
struct AdminArguments {
    enum class Form : std::uint8_t { Any, Id, Address };

    std::string subject;
    Form form = Form::Any;  ///< Narrowed by --id or --address.
    std::string rest;       ///< The words after the subject.
    std::optional<std::chrono::seconds> duration;
    std::chrono::seconds usual_drain{};
};

[[nodiscard]] AdminAnswer kick(Server& server, const AdminArguments& arguments);
[[nodiscard]] AdminAnswer ban(Server& server, const AdminArguments& arguments);
[[nodiscard]] AdminAnswer unban(Server& server, const AdminArguments& arguments);
[[nodiscard]] AdminAnswer mute(Server& server, const AdminArguments& arguments);
[[nodiscard]] AdminAnswer unmute(Server& server, const AdminArguments& arguments);
[[nodiscard]] AdminAnswer remove_scores(Server& server, const AdminArguments& arguments);

}  // namespace pacman::server

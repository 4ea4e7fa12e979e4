#include "client/hosting/hosting.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/system/folders.hpp"
#include "protocol/messages/request.hpp"
#include "protocol/messages/text.hpp"
#include "protocol/net/interfaces.hpp"
#include "server/app/embedded.hpp"
#include "server/settings/settings.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"

namespace pacman::client {
namespace {

server::HostOptions with_warnings(server::HostOptions options) {
    options.log = server::console_log(server::LogLevel::Warning);
    return options;
}

std::vector<std::string> directions_to(const server::EmbeddedServer& server, bool is_bound) {
    const Address own = server.address();
    const std::optional<Address> reachable = is_bound ? own : address_for_friends();
    const bool has_page = !server.browser_link().empty();
    std::vector<std::string> lines;
    if (has_page) lines.push_back(fmt::format("In a browser: {}", server.browser_link()));
    if (!reachable || is_loopback(*reachable)) {
        lines.push_back(fmt::format("Only this computer can join, at {}", to_string(own)));
    } else {
        Address lan = *reachable;
        lan.port = own.port;
        lines.push_back(fmt::format("LAN address: {}", to_string(lan)));
        lines.emplace_back("For friends elsewhere, open Invite in the lobby");
    }
    if (!server.browser_problem().empty()) lines.push_back(server.browser_problem());
    return lines;
}

}  // namespace

struct Hosting::Parts {
    explicit Parts(const server::HostOptions& options)
        : server(with_warnings(options)),
          password(options.game.password),
          has_asked_router(options.port_mapping) {
        const std::optional<Address> bound = parse_ip(options.bind);
        is_everywhere = options.bind.empty() || (bound && is_wildcard(*bound));
        directions = directions_to(server, !is_everywhere);
    }

    server::EmbeddedServer server;
    std::string password;
    std::vector<std::string> directions;
    bool has_asked_router;
    bool is_everywhere = false;  ///< It listens on every address of the machine.
};

std::vector<HighScore> Hosting::stored_scores() {
    const std::filesystem::path file = data_folder() / server::database_file_name;
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {};
    const server::Tables tables = server::Database::peek(file);
    std::vector<HighScore> scores;
    scores.reserve(tables.scores.size());
    for (const server::ScoreRow& row : tables.scores) scores.push_back(row.score);
    return scores;
}

Hosting::Hosting(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Hosting::~Hosting() = default;

std::unique_ptr<Hosting> Hosting::for_friends(const std::string& name,
                                              const std::string& password) {
    server::HostOptions options;
    if (const std::string tidy = tidy_text(name, max_title_characters); !tidy.empty()) {
        options.game.name = tidy;
    }
    options.game.password = password;
    for (; options.port < default_port + usual_ports; ++options.port) {
        try {
            return std::make_unique<Hosting>(std::make_unique<Parts>(options));
        } catch (const UserError&) {
            continue;  // If the port was not the cause, the last attempt throws the real one.
        }
    }
    options.port = 0;
    return std::make_unique<Hosting>(std::make_unique<Parts>(options));
}

HostPort Hosting::own_address() const {
    return {ip_to_string(parts_->server.address()), parts_->server.port()};
}

bool Hosting::is_at(const HostPort& server) const {
    if (server == own_address()) return true;
    if (!parts_->is_everywhere || server.port != parts_->server.port()) return false;
    const std::optional<Address> ip = parse_ip(server.host);
    return is_this_machine(server) ||
           (ip && std::ranges::count(network_interfaces(), *ip, &NetworkInterface::address) > 0);
}

bool Hosting::serves_browsers() const {
    return !parts_->server.browser_link().empty();
}

const std::string& Hosting::browser_problem() const {
    return parts_->server.browser_problem();
}

const std::string& Hosting::password() const {
    return parts_->password;
}

Token Hosting::host_token() const {
    return parts_->server.host_token();
}

int Hosting::people() const {
    return parts_->server.players();
}

const std::vector<std::string>& Hosting::directions() const {
    return parts_->directions;
}

void Hosting::invite_friends_elsewhere() {
    parts_->has_asked_router = true;
    parts_->server.port_mapper().start();
}

OutsideAccess Hosting::outside_access() const {
    using enum OutsideAccess::State;
    if (!parts_->has_asked_router) return {};
    const auto [outside, problem, advice] = parts_->server.port_mapper().status();
    if (outside) return {Open, {ip_to_string(*outside), outside->port}};
    return {problem.empty() ? Asking : Failed, {}, problem, advice};
}

struct HostFlags::Values {
    server::GivenSettings given;
    server::HostOptions options;
};

HostFlags::HostFlags(CLI::App& program) : values_(std::make_unique<Values>()) {
    server::add_setting_flags(program, server::FlagsFor::HostingClient, values_->given);
}

HostFlags::~HostFlags() = default;

std::string HostFlags::first_given() const {
    return values_->given.empty() ? "" : values_->given.front().origin;
}

void HostFlags::resolve() {
    server::Settings settings = server::resolve_settings({values_->given});
    for (const std::string& warning : settings.warnings)
        std::cerr << "warning: " << warning << '\n';
    values_->options = std::move(settings.host);
}

std::unique_ptr<Hosting> HostFlags::start(const std::string& name,
                                          const std::string& password) const {
    server::HostOptions options = values_->options;
    options.game.name = tidy_text(name, max_title_characters);
    options.game.password = password;
    return std::make_unique<Hosting>(std::make_unique<Hosting::Parts>(options));
}

}  // namespace pacman::client

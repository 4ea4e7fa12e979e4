#pragma once

// Hosting a server for friends inside the client. The server's own headers stay out of this one.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "client/backend/network.hpp"
#include "protocol/net/resolve.hpp"

namespace CLI {
class App;
}

namespace pacman::client {

/// A server on a thread of this process, until it is destroyed. Starting one throws UserError.
class Hosting final : public HostedServer {
public:
    /// On the default port or, if that is taken, the next that is free.
    [[nodiscard]] static std::unique_ptr<Hosting> for_friends(const std::string& name,
                                                              const std::string& password);
    /// The scores that earlier hosted games left on this machine. Throws UserError.
    [[nodiscard]] static std::vector<HighScore> stored_scores();

    struct Parts;
    explicit Hosting(std::unique_ptr<Parts> parts);
    ~Hosting() override;

    [[nodiscard]] HostPort own_address() const override;
    [[nodiscard]] bool is_at(const HostPort& server) const override;
    [[nodiscard]] bool serves_browsers() const override;
    [[nodiscard]] const std::string& browser_problem() const override;
    [[nodiscard]] const std::string& password() const override;
    [[nodiscard]] Token host_token() const override;
    [[nodiscard]] int people() const override;
    [[nodiscard]] const std::vector<std::string>& directions() const override;
    void invite_friends_elsewhere() override;
    [[nodiscard]] OutsideAccess outside_access() const override;

private:
    std::unique_ptr<Parts> parts_;
};

/// The server's flags that --host takes.
class HostFlags {
public:
    explicit HostFlags(CLI::App& program);
    ~HostFlags();

    // These are for after the command line has been parsed.

    /// The name of the first such flag on the command line; empty if there is none.
    [[nodiscard]] std::string first_given() const;
    /// Reads their values and mazes, for start(). Throws UserError.
    void resolve();
    [[nodiscard]] std::unique_ptr<Hosting> start(const std::string& name,
                                                 const std::string& password) const;

private:
    struct Values;
    std::unique_ptr<Values> values_;
};

/// Hosts look for a free port, and LAN discovery for servers, among this many from the default.
inline constexpr int usual_ports = 4;

}  // namespace pacman::client

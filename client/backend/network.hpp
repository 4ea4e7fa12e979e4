#pragma once

// What a backend may offer beyond a Link.

#include <optional>
#include <string>
#include <vector>

#include "common/game/time.hpp"
#include "protocol/messages/notice.hpp"
#include "protocol/transport/host_port.hpp"

namespace pacman::client {

struct ListedServer {
    HostPort server;
    bool on_lan = false;                 ///< Otherwise it is a recent one.
    std::optional<ServerStatus> status;  ///< Nothing while it does not answer.
    Duration ping{};
    Time heard_at;
};

/// Finds servers on the LAN, and asks them and the recent ones for their status, until destroyed.
class ServerBrowser {
public:
    virtual ~ServerBrowser() = default;

    /// Those on the LAN first, in the order found. One that is also recent is listed once.
    [[nodiscard]] virtual std::vector<ListedServer> servers() const = 0;
};

/// Whether friends elsewhere can reach a hosted game through the home's router.
struct OutsideAccess {
    enum class State : std::uint8_t { NotAsked, Asking, Open, Failed };

    State state = State::NotAsked;
    HostPort address;     ///< While it is open. It can change.
    std::string problem;  ///< After a failure, a sentence that says why.
    std::string advice;   ///< After a failure, the next thing to try.

    bool operator==(const OutsideAccess&) const = default;
};

/// A server for friends that runs in this process, until it is destroyed.
class HostedServer {
public:
    virtual ~HostedServer() = default;

    /// Where this machine reaches it.
    [[nodiscard]] virtual HostPort own_address() const = 0;
    /// Whether that is one of its addresses on this machine.
    [[nodiscard]] virtual bool is_at(const HostPort& server) const = 0;
    [[nodiscard]] virtual bool serves_browsers() const = 0;
    /// A sentence that says why it does not. Empty if it was not meant to.
    [[nodiscard]] virtual const std::string& browser_problem() const = 0;
    [[nodiscard]] virtual const std::string& password() const = 0;
    /// Makes the client that presents it the host.
    [[nodiscard]] virtual Token host_token() const = 0;
    /// How many people are connected, the host included.
    [[nodiscard]] virtual int people() const = 0;
    /// Lines to show the host: where friends on its network find it.
    [[nodiscard]] virtual const std::vector<std::string>& directions() const = 0;

    /// Asks the router to forward the port, or asks again after a failure. Returns at once.
    virtual void invite_friends_elsewhere() = 0;
    /// Cheap enough for every frame.
    [[nodiscard]] virtual OutsideAccess outside_access() const = 0;
};

}  // namespace pacman::client

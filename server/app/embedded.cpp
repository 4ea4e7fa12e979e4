#include "server/app/embedded.hpp"

#include <atomic>
#include <thread>

#include "protocol/net/interfaces.hpp"
#include "server/app/server.hpp"

namespace pacman::server {

struct EmbeddedServer::Running {
    /// Short, since the player's window waits for it.
    static constexpr std::chrono::seconds save_timeout{2};

    explicit Running(const HostOptions& options) : server(at_home(options)) {
        server.loop().on_heartbeat([this] { players = server.game().connected_count(); });
        thread = std::thread([this] { static_cast<void>(server.run(save_timeout)); });
    }

    [[nodiscard]] HostOptions at_home(HostOptions options) const {
        options.game.is_home_computer = true;
        // A host who gives a public URL may have a tunnel, whose guests come from this machine.
        options.game.is_own_network =
            [own = OwnNetworks{},
             may_have_tunnel = options.web.public_url.has_value()](const Address& peer) mutable {
                const auto interfaces = own.interfaces(Time::clock::now());
                return is_on_own_network(peer, interfaces) &&
                       !(may_have_tunnel && is_own_address(peer, interfaces));
            };
        options.game.host_token = host_token;
        return options;
    }

    Token host_token = system_entropy().bytes<std::tuple_size_v<Token>>();
    Server server;
    Address bound = server.port().udp().local_address();
    std::atomic<int> players = 0;
    std::thread thread;
};

EmbeddedServer::EmbeddedServer(const HostOptions& options)
    : running_(std::make_unique<Running>(options)) {}

EmbeddedServer::~EmbeddedServer() {
    running_->server.loop().stop();
    running_->thread.join();
}

std::uint16_t EmbeddedServer::port() const {
    return running_->bound.port;
}

Address EmbeddedServer::address() const {
    return local_address_of(running_->bound);
}

const PublicKey& EmbeddedServer::public_key() const {
    return running_->server.public_key();
}

const Token& EmbeddedServer::host_token() const {
    return running_->host_token;
}

const std::string& EmbeddedServer::browser_link() const {
    return running_->server.port().link();
}

const std::string& EmbeddedServer::browser_problem() const {
    return running_->server.port().problem();
}

PortMapper& EmbeddedServer::port_mapper() const {
    return running_->server.port_mapper();
}

int EmbeddedServer::players() const {
    return running_->players;
}

}  // namespace pacman::server

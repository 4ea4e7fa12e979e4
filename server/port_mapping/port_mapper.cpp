#include "server/port_mapping/port_mapper.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "server/port_mapping/router.hpp"

namespace pacman::server {
namespace {

/// Far sooner than the lease needs, since this is also how a router's restart is noticed.
constexpr std::chrono::seconds renewal_interval{15};
constexpr std::chrono::seconds first_retry_delay{5};
constexpr std::chrono::seconds longest_retry_delay{120};
/// No further port is tried after this long.
constexpr std::chrono::seconds port_search_time{15};
constexpr std::chrono::seconds removal_time{2};

constexpr std::string_view use_a_server = "host on a server instead";

MappingStatus failure(std::string problem, std::string advice) {
    return {.problem = std::move(problem), .advice = std::move(advice)};
}

MappingStatus explain_private_address(const std::optional<Address>& outside) {
    if (outside && has_prefix(*outside, ipv4_address({100, 64}), 10)) {
        return failure(fmt::format("Your provider shares one public address among its customers: "
                                   "the router has only {}.",
                                   ip_to_string(*outside)),
                       fmt::format("Ask the provider for a public address, or {}.", use_a_server));
    }
    return failure(
        outside ? fmt::format("The router is behind another: its outside address, {}, is private.",
                              ip_to_string(*outside))
                : "The router has no public address: it is behind another, or offline.",
        fmt::format("Connect to the outer router, or {}.", use_a_server));
}

MappingStatus explain(const RouterError& error, const Address& inside, bool with_tcp) {
    const std::string by_hand =
        fmt::format("forward {} port {} to {} by hand, or {}.", with_tcp ? "UDP and TCP" : "UDP",
                    inside.port, ip_to_string(inside), use_a_server);
    switch (error.cause) {
        case RouterError::Cause::NoAnswer:
            return failure("No router answered by UPnP or NAT-PMP.",
                           fmt::format("Turn on UPnP in the router's settings, {}", by_hand));
        case RouterError::Cause::BadAnswer:
            return failure("The router's answer was too slow, or made no sense.",
                           fmt::format("Restart the router, {}", by_hand));
        case RouterError::Cause::Refused:
            return failure("The router refused to forward the port.",
                           fmt::format("Allow this computer in its UPnP settings, {}", by_hand));
        case RouterError::Cause::NoShortLease:
            return failure("The router would keep the port open long after the game has ended.",
                           fmt::format("If you want that, {}", by_hand));
        case RouterError::Cause::NotPublic: break;
    }
    return explain_private_address(error.outside);
}

std::optional<NetworkInterface> interface_of(const Address& bound) {
    std::vector<NetworkInterface> interfaces = network_interfaces();
    std::erase_if(interfaces, [&](const NetworkInterface& found) {
        return !is_ipv4(found.address) || (!is_wildcard(bound) && found.address.ip != bound.ip);
    });
    return interface_for_friends(interfaces);
}

}  // namespace

class PortMapper::Worker {
public:
    Worker(const Address& bound, bool with_tcp)
        : bound_(bound), with_tcp_(with_tcp), outside_port_(bound.port) {}

    void run() {
        std::chrono::seconds retry_delay = first_retry_delay;
        std::unique_lock lock{mutex};
        while (!is_stopping) {
            lock.unlock();
            const MappingStatus result = map();
            lock.lock();
            status = result;
            is_asked = false;
            const auto pause = result.outside ? renew_after_ : retry_delay;
            retry_delay =
                result.outside ? first_retry_delay : std::min(2 * retry_delay, longest_retry_delay);
            changed.wait_for(lock, pause, [this] { return is_asked || is_stopping; });
        }
        lock.unlock();
        unmap(router_.get());
        lock.lock();
        has_stopped = true;
        changed.notify_all();
    }

    // Shared with the owner's thread.
    std::mutex mutex;
    std::condition_variable changed;
    MappingStatus status;
    bool is_asked = false;
    bool is_stopping = false;
    bool has_stopped = false;

private:
    MappingStatus map() {
        const std::optional<NetworkInterface> lan = interface_of(bound_);
        if (!lan) {
            return failure("The game is not on an IPv4 network, so there is no router to ask.",
                           "Connect this computer to one, and leave bind unset.");
        }
        if (is_public_ipv4(lan->address)) {
            return failure("This computer has a public address, so there is no router to ask.",
                           fmt::format("Send the ordinary link, and let port {} through any "
                                       "firewall.",
                                       bound_.port));
        }
        try {
            return map_through(*lan);
        } catch (const RouterError& error) {
            return explain(error, {lan->address.ip, bound_.port}, with_tcp_);
        }
    }

    MappingStatus map_through(const NetworkInterface& lan) {
        RouterError worst{RouterError::Cause::NoAnswer};
        // On another network, the old router is out of reach and its leases just run out.
        if (lan.address != lan_.address || lan.gateway != lan_.gateway) router_.reset();
        lan_ = lan;
        if (router_) {
            try {
                return map_with(*router_);
            } catch (const RouterError& error) {
                // A router that has restarted can be at another URL, so silence means: look again.
                if (error.cause >= RouterError::Cause::Refused) unmap(router_.get());
            }
        }
        for (const auto find : {find_nat_pmp_router, find_upnp_router}) {
            if (!lan.gateway || is_told_to_stop()) break;
            std::unique_ptr<Router> found;
            try {
                found = find(lan, bound_.port);
                MappingStatus mapped = map_with(*found);
                router_ = std::move(found);
                return mapped;
            } catch (const RouterError& error) {
                unmap(found.get());
                if (error.cause > worst.cause || error.outside) worst = error;
            }
        }
        throw RouterError{worst};
    }

    MappingStatus map_with(Router& router) {
        const Time deadline = Time::clock::now() + port_search_time;
        const Mapping mapping = map_game_port(router, outside_port_, with_tcp_, [&] {
            return is_told_to_stop() || Time::clock::now() > deadline;
        });
        outside_port_ = mapping.outside.port;
        renew_after_ = std::clamp(mapping.lease / 2, std::chrono::seconds{1}, renewal_interval);
        return {mapping.outside};
    }

    static void unmap(Router* router) {
        try {
            if (router != nullptr) router->unmap_all();
        } catch (const RouterError&) {
            return;  // The leases then just run out.
        }
    }

    bool is_told_to_stop() {
        const std::scoped_lock lock{mutex};
        return is_stopping;
    }

    Address bound_;
    bool with_tcp_;
    std::uint16_t outside_port_;  ///< The last one mapped, so that links stay good.
    std::chrono::seconds renew_after_ = renewal_interval;
    NetworkInterface lan_;
    std::unique_ptr<Router> router_;  ///< The last that gave a mapping.
};

PortMapper::PortMapper(const Address& bound, bool with_tcp)
    : worker_(std::make_shared<Worker>(bound, with_tcp)) {}

PortMapper::~PortMapper() {
    if (!thread_.joinable()) return;
    stop();
    std::unique_lock lock{worker_->mutex};
    const bool in_time =
        worker_->changed.wait_for(lock, removal_time, [this] { return worker_->has_stopped; });
    // A late thread owns all that it uses, and each of its requests has a time limit.
    in_time ? thread_.join() : thread_.detach();
}

void PortMapper::start() {
    const std::scoped_lock lock{worker_->mutex};
    if (worker_->status.outside) return;
    worker_->status = {};
    worker_->is_asked = true;
    worker_->changed.notify_all();
    if (!thread_.joinable()) thread_ = std::thread([worker = worker_] { worker->run(); });
}

void PortMapper::stop() {
    const std::scoped_lock lock{worker_->mutex};
    worker_->is_stopping = true;
    worker_->changed.notify_all();
}

MappingStatus PortMapper::status() const {
    const std::scoped_lock lock{worker_->mutex};
    return worker_->status;
}

}  // namespace pacman::server

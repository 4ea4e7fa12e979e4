#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "server/log/log.hpp"

namespace pacman::server {

/// The Agones SDK's REST calls, on loopback. Each blocks for up to a second. Each call's run
/// of failures is logged once.
class Sidecar {
public:
    struct Counter {
        int count = 0;
        int capacity = 0;
    };

    Sidecar(std::uint16_t port, Log log);

    [[nodiscard]] std::uint16_t port() const { return port_; }

    /// "/ready", "/health", "/allocate" or "/shutdown". False if it failed.
    bool post(const std::string& path);
    /// Nothing if the call failed.
    [[nodiscard]] std::optional<bool> is_allocated();
    /// Nothing if the call failed, or the Fleet declares no such counter.
    [[nodiscard]] std::optional<Counter> rooms();
    /// A difference rather than a count, so as not to undo an allocation made meanwhile.
    bool add_rooms(int difference);
    /// Leaves no capacity for allocations to find.
    bool close_rooms();

private:
    std::optional<std::string> call(const std::string& method, const std::string& path,
                                    const std::string& body = {});

    std::uint16_t port_;
    Log log_;
    std::set<std::string> failing_;
};

}  // namespace pacman::server

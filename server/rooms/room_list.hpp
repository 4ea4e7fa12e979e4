#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/rooms/room.hpp"

namespace pacman::server {

/// All the rooms: finds or makes the one that a player asks for, and runs each when it is due.
class RoomList {
public:
    explicit RoomList(Services& services) : services_(services) {}

    /// Puts a player who is in no room into one, or says why not.
    [[nodiscard]] std::optional<std::string> join(Player& player, const request::Join& request,
                                                  Time now);
    /// Takes a player out of their room, if any, and closes it behind the last.
    void leave(Player& player);

    void update(Time now);
    [[nodiscard]] std::optional<Time> next_update() const;

    /// Oldest first.
    [[nodiscard]] const std::vector<std::unique_ptr<Room>>& all() const { return rooms_; }
    /// Fullest first, and no more than max_listed_rooms.
    [[nodiscard]] std::vector<const Room*> fullest() const;
    [[nodiscard]] notice::RoomList listing() const;
    void set_overloaded(bool overloaded) { overloaded_ = overloaded; }
    void clear();

private:
    [[nodiscard]] Room* choose(const Player& player, const request::Join& request) const;
    Room& open(const std::string& name, Time now);

    Services& services_;
    std::vector<std::unique_ptr<Room>> rooms_;
    std::unordered_map<std::string, Room*> by_name_;
    std::vector<Room*> schedule_;  ///< A heap, with the room that is due first on top.
    std::uint64_t opened_ = 0;
    bool overloaded_ = false;
};

}  // namespace pacman::server

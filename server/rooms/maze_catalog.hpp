#pragma once

#include <string>
#include <vector>

#include "common/modes/mode.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::server {

/// How many of a rotation's mazes, from the first, fit the message that starts a match. Only
/// large mazes with thousands of slow or no-up tiles do not all fit.
[[nodiscard]] std::size_t mazes_that_fit(const std::vector<MazePtr>& rotation);

/// The fixed mazes that rooms can choose by name: the host's own, then the built-in ones.
class MazeCatalog {
public:
    /// As GameOptions::mazes.
    explicit MazeCatalog(const std::vector<MazePtr>& host_mazes);

    /// The host's mazes in the order given.
    [[nodiscard]] const std::vector<std::string>& host_rotation() const { return host_rotation_; }
    /// Null if there is none of that name.
    [[nodiscard]] MazePtr find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names_that_suit(const Mode& mode) const;
    /// Has the mazes that a client cannot find among its built-in ones.
    [[nodiscard]] notice::MazeList list() const;

private:
    struct Entry {
        std::string name;
        MazePtr maze;
    };

    std::string add(const MazePtr& maze);

    std::vector<Entry> entries_;
    std::vector<std::string> host_rotation_;
};

}  // namespace pacman::server

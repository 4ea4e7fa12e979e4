#pragma once

#include <optional>
#include <vector>

#include "client/replay/player.hpp"
#include "client/screens/room/server_screen.hpp"

namespace pacman::client {

/// The replays that the results offer: it fetches one from the server when asked, and then opens
/// it.
class ResultReplays {
public:
    /// The result must outlive it.
    ResultReplays(App& app, ServerScreen& screen, const notice::MatchResult& result)
        : app_(app), screen_(screen), result_(result) {}

    /// Yet to be given their boxes.
    [[nodiscard]] std::vector<Item> buttons();
    /// Once a frame.
    void update();

private:
    void open(ReplayReader reader, ReplayExtent extent);

    App& app_;
    ServerScreen& screen_;
    const notice::MatchResult& result_;
    std::optional<ReplayExtent> wanted_;  ///< While it is being fetched.
};

}  // namespace pacman::client

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/screens/room/server_screen.hpp"

namespace pacman::client {

/// The words beside a match's maze. As many are drawn as fit, the most urgent first: the match's
/// status, toasts, chat, a hint, and who is watching.
class MatchMessages {
public:
    MatchMessages(const App& app, ServerScreen& screen) : app_(app), screen_(screen) {}

    /// Starts the hints again whenever a player's role changes.
    void update(const Scene& scene);
    /// Only while there is a scene. `with_history` shows old lines of chat as well as new ones.
    void draw(Canvas& canvas, Rect area, bool with_toasts, bool with_history) const;

private:
    [[nodiscard]] std::string hint() const;
    [[nodiscard]] std::vector<std::string> hints_for_one() const;
    /// Each role's, after the names of those whom they are for if the roles differ.
    [[nodiscard]] std::vector<std::string> hints_for_several() const;

    const App& app_;
    ServerScreen& screen_;
    PerLocal<std::optional<ActorKind>> roles_;
    PlayTime role_taken_;
};

/// What the player must know just now: that they are out, say. Empty if there is nothing. Only
/// while there is a scene. `seconds_to_agree` is for any request for a pause.
[[nodiscard]] std::string match_status(const App& app, ServerScreen& screen, int seconds_to_agree);

/// Whether that player's action button makes a mark for the team.
[[nodiscard]] bool offers_marks(ServerScreen& screen, LocalIndex local);

}  // namespace pacman::client

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "client/netcode/event_deduplicator.hpp"
#include "client/netcode/ghost_view.hpp"
#include "client/netcode/input_clock.hpp"
#include "client/netcode/input_sender.hpp"
#include "client/netcode/net_stats.hpp"
#include "client/netcode/scene.hpp"
#include "client/netcode/scene_builder.hpp"
#include "client/netcode/timeline.hpp"
#include "client/netcode/update_clock.hpp"
#include "client/netcode/update_reader.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::client {

/// Gives a local player's input for the tick after `predicted`, in which they drive `self`.
using Controls = std::function<Input(const World& predicted, ActorIndex self, LocalIndex local)>;

/// The client's side of one match: updates in, inputs out, and a Scene for each frame. All
/// local players share its clocks and its timeline.
class LiveMatch {
public:
    /// Throws UserError for an unknown mode, another revision of its rules, or an invalid maze.
    LiveMatch(notice::MatchStart start, GhostView view);
    LiveMatch(const LiveMatch&) = delete;
    LiveMatch& operator=(const LiveMatch&) = delete;

    /// Applies an update, and returns the worlds that it confirms, with each event once. None if it
    /// is malformed, of another match, or tells of no new tick.
    std::vector<Snapshot> receive(ByteView bytes, Time now);

    /// Predicts the ticks that are due, and returns the packet to send, if one is.
    [[nodiscard]] std::optional<InputPacket> play(Time now, Duration round_trip,
                                                  const Controls& controls);

    /// The scene as of the last play(); null before the first snapshot. Each cue appears once.
    [[nodiscard]] const Scene* scene(Time now);

    void set_seats(const LocalSeats& seats);
    /// Allows for loss from the start, since a few packets a second are slow to reveal it.
    void expect_loss(Time now) { update_loss_.suspect_loss(now); }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const notice::MatchStart& start() const { return start_; }
    /// Unique among the matches of this process, unlike the epoch.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }
    [[nodiscard]] const LocalSeats& seats() const { return timeline_.seats(); }
    [[nodiscard]] std::optional<SeatId> seat(LocalIndex local) const { return seats().at(local); }
    /// The newest world that is known to be true; null before the first snapshot.
    [[nodiscard]] const World* confirmed() const;
    /// Without the round trip, which ServerConnection::stats adds.
    [[nodiscard]] NetStats stats(Time now) const;

private:
    /// Each local player's actor in the latest world, while they and not the computer drive it.
    [[nodiscard]] PerLocal<std::optional<Actor>> local_actors() const;
    /// How long ago the next update should have come; negative while it is not due.
    [[nodiscard]] Duration overdue_by(Time now) const;
    [[nodiscard]] bool is_starved(Time now) const;
    [[nodiscard]] bool is_lossy(Time now) const;
    /// Returns whether the stream of updates had been interrupted.
    bool measure_link(const News& news, bool is_newest, Time now);
    void count_corrections(const PerLocal<std::optional<Actor>>& before);
    [[nodiscard]] InputSender::Pace choose_pace(Time now, Duration round_trip);
    [[nodiscard]] FrameMoments advance_clocks(Time now, Duration round_trip);
    void predict_until(Moment moment, const Controls& controls);
    [[nodiscard]] std::optional<InputPacket> next_packet(Time now, Duration round_trip);

    notice::MatchStart start_;
    std::uint64_t serial_;
    Game game_;
    Timeline timeline_;
    UpdateReader reader_;
    UpdateClock update_clock_;
    InputClock input_clock_;
    LossMeter update_loss_;
    bool inputs_lost_ = false;
    Time last_answered_;  ///< When the newest packet that the server has reported was sent.
    InputSender sender_;
    EventDeduplicator events_;
    SceneBuilder scene_builder_;
    std::optional<FrameMoments> moments_;  ///< Nothing before the first snapshot.
    Scene scene_;
    NetStats stats_;
};

}  // namespace pacman::client

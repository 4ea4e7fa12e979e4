#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "server/rooms/input_queue.hpp"
#include "server/rooms/match_replay.hpp"
#include "server/rooms/news_feed.hpp"
#include "server/rooms/roster.hpp"
#include "server/rooms/update_sender.hpp"

namespace pacman::server {

/// After this long without an input packet, the computer stands in.
inline constexpr std::chrono::seconds stall_timeout{2};
/// A client that gives up a seat that it drove waits this long to drive a new one in the match.
/// Otherwise changing seats would be a way out of trouble, and a way to look through the fog.
inline constexpr std::chrono::seconds seat_change_cooldown{5};

/// Connects a Match to a room's clients: input packets in, and updates and the replay out.
class MatchSession {
public:
    MatchSession(ServerContext& context, const std::string& room, bool is_private, const Game& game,
                 Epoch epoch, const Roster& roster);

    /// Sends a client the rules and mazes, and starts its stream afresh.
    void open_stream(const Client& client, Time now);
    void close_stream(const Client& client);
    /// Call before the member's seat changes.
    void release_seat(const Member& member);
    /// Call before the member is removed.
    void remove_player(const Member& member);
    /// Passes new changes of input on to the room at once. `since_tick` is how long ago the last
    /// tick was due.
    void receive(const Client& from, const InputPacket& packet, const Roster& roster, Time now,
                 FractionalTicks since_tick);
    /// The server was stalled for this long, so that much silence is not the clients' fault.
    void excuse_silence(Duration stall, Time now);

    /// Has the processor start loading what a tick reads.
    void prefetch() const;
    void play_tick(const Roster& roster, bool is_held, Time now);
    /// Sends those that are due. A client that sends no inputs, as a hidden tab does not, gets
    /// none.
    void send_updates(const Roster& roster, Time now);
    /// Passes a driver's mark on to their team.
    void relay(const Roster::Entry& from, const request::PlaceMark& mark,
               const Roster& roster) const;

    /// Once the match is over: ends the recording, and notes in `result` what can be fetched.
    void offer_replays(notice::MatchResult& result);
    void start_download(const Client& client, ReplayExtent extent);
    /// At most one to each client, and none to a client that is behind with its notices.
    void send_replay_pieces(const Roster& roster);

    [[nodiscard]] bool is_anyone_present(const Roster& roster, Time now) const;
    /// Whether the member has a seat that they cannot take over yet.
    [[nodiscard]] bool is_cooling_down(const Member& member) const;
    [[nodiscard]] bool is_fogged() const { return feeds_.size() > 1; }
    [[nodiscard]] const Match& match() const { return match_; }

private:
    /// One client's inputs, and its updates.
    struct Stream {
        PlayerId client{};
        Time last_input;
        Audience audience = Audience::Everything;
        /// It has answered MatchStart with an input, so updates will make sense to it.
        bool has_match = false;
        bool has_fresh_news = false;
        UpdateSender updates;
        PerLocal<InputQueue> inputs;
        std::set<PlayerId> known_sharers;  ///< The shared screens that it has been told of.
        /// By ReplayExtent, the bytes sent of each replay that it has asked for.
        std::array<std::optional<std::size_t>, 2> downloaded;
    };

    [[nodiscard]] const Stream& stream_of(PlayerId client) const;
    [[nodiscard]] Stream& stream_of(PlayerId client);
    [[nodiscard]] static bool is_present(const Client& client, const Stream& stream, Time now);
    /// Under fog, tells each client once of each screen that holds several seats.
    void announce_shared_views(const Roster& roster);
    /// The best that any of its players has.
    [[nodiscard]] Audience audience_of(const Client& client, const Roster& roster) const;
    [[nodiscard]] NewsFeed& feed_of(Audience audience);
    void announce(const Client& from, SeatId seat, std::span<const InputQueue::Change> changes,
                  const Roster& roster, Time now);
    /// Sends what has just been announced, in one update to each client.
    void pass_on(const Roster& roster, Time now);
    void record();

    ServerContext& context_;
    Epoch epoch_;
    Match match_;
    Bytes start_notice_;
    std::vector<Stream> streams_;
    /// Its holder was not ready at the start, so the computer plays until they press a key.
    PerSeat<bool> awaits_key_;
    /// When each client's ends. Only a driver gets one and every tick prunes them, so they stay
    /// few.
    std::map<PlayerId, Tick> cooldowns_;
    std::vector<NewsFeed> feeds_;  ///< By Audience. Without fog there is one.
    MatchReplay replay_;
    std::optional<ReplayRecorder> recorder_;  ///< Nothing once the match is over.
    std::uint32_t recorded_driver_changes_ = 0;
    bool has_anyone_played_ = false;
};

}  // namespace pacman::server

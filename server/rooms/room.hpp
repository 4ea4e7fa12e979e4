#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "server/rooms/countdown.hpp"
#include "server/rooms/match_session.hpp"
#include "server/rooms/room_publisher.hpp"
#include "server/rooms/room_setup.hpp"
#include "server/rooms/saved_result.hpp"

namespace pacman::server {

inline constexpr Duration tick_length = to_duration(Ticks{1});

/// A group of people, their settings, and the matches that they play one after another.
class Room {
public:
    Room(ServerContext& context, std::string name, Time first_update);
    /// Stores the scores of a match that was still on.
    ~Room();
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    // These are in room_members.cpp.
    /// join_refusal() must have none for the client.
    void add(Client& client, const request::Join& request, Time now);
    /// Its players but player 0 end with that.
    void remove(Client& client, Time now);
    /// Gives the names, seats and scores of `from` to the same people's new client. False, with
    /// nothing changed, if player 0 now asks for another role.
    bool transfer_seats(Client& from, Client& to, const request::Join& request, Time now);
    /// The client has lost its connection, or is back on a new one.
    void on_connection_changed(const Client& client, Time now);

    void set_invitation(RoomInvitation invitation);
    void set_maker(const PublicKey& key) { maker_ = key; }
    /// Tells a client that is not the owner so.
    [[nodiscard]] bool require_owner(const Client& client) const;
    /// The same, for what a party screen may do too.
    [[nodiscard]] bool require_owner_or_screen(const Client& client) const {
        return client.is_party_screen || require_owner(client);
    }

    void receive(const Client& from, const InputPacket& packet, Time now);
    // These are in room_requests.cpp. The sender of one from a player must have that player here.
    void handle(Client& from, const request::AddPlayer& request, Time now);
    void handle(Client& from, const request::RemovePlayer& request, Time now);
    void handle(Client& from, const request::SetUnplugged& request, Time now);
    void handle(Client& from, const request::TakeSeat& request, Time now);
    void handle(Client& from, const request::SetReady& request, Time now);
    void handle(Client& from, const request::SetPause& request, Time now);
    void handle(Client& from, const request::Say& request, Time now);
    void handle(Client& from, const request::PlaceMark& request, Time now);
    void handle(Client& from, const request::FetchReplay& request, Time now);
    void handle(Client& from, const request::Configure& request, Time now);
    void handle(Client& from, const request::ListMazes& request, Time now);
    void handle(Client& from, const request::UploadMaze& request, Time now);
    void handle(Client& from, const request::SetHandicap& request, Time now);
    void handle(Client& from, const request::Remove& request, Time now);
    void handle(Client& from, const request::MakeOwner& request, Time now);
    void handle(Client& from, const request::StartNow& request, Time now);
    void handle(Client& from, const request::Wait& request, Time now);
    void handle(Client& from, const request::PauseAll& request, Time now);
    void handle(Client& from, const request::Abandon& request, Time now);
    void handle(Client& from, const request::Restart& request, Time now);
    /// The player has a new chosen name.
    void on_renamed(const Client& client, LocalIndex local);
    /// The player has asked for something, so they are not idle.
    void note_activity(const Client& client, LocalIndex local, Time now);

    /// Runs the ticks that are due.
    void update(Time now);
    /// Has the processor start loading what update() reads.
    void prefetch() const;
    [[nodiscard]] Time next_update() const { return next_update_; }

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const RoomInvitation& invitation() const { return invitation_; }
    [[nodiscard]] bool is_private() const { return invitation_.is_private; }
    [[nodiscard]] bool is_locked() const { return setup_.settings().locked; }
    /// Whether the client runs this server, or made this private room.
    [[nodiscard]] bool is_host(const Client& client) const {
        return client.is_host || maker_ == client.key;
    }
    [[nodiscard]] RoomPhase phase() const;
    [[nodiscard]] const Roster& roster() const { return roster_; }
    /// Null in the lobby.
    [[nodiscard]] const Match* match() const;
    [[nodiscard]] std::optional<SeatId> free_seat(std::optional<Role> role) const;
    [[nodiscard]] RoomSummary summary() const;

private:
    struct Lobby {
        Countdown countdown;
    };
    struct Playing {
        std::unique_ptr<MatchSession> session;
    };
    /// The match is over, but nobody is shown that until its result is on the disk.
    struct Saving {
        std::unique_ptr<MatchSession> session;
        notice::MatchResult result;  ///< So far, only its replays.
        SavedResult saved;
    };
    /// The final world stays on show behind the result, while people get ready again.
    struct Results {
        std::unique_ptr<MatchSession> session;
        notice::MatchResult result;
        Countdown countdown;
    };

    // Each is null in a phase that has none.
    [[nodiscard]] MatchSession* session() const;
    [[nodiscard]] Countdown* countdown();
    /// The mode whose seats people are in: the match's while one is on, or else the next one's.
    [[nodiscard]] const ModeInfo& seating_mode() const;
    [[nodiscard]] notice::RoomState state(Time now);
    void send_everything(const Client& client, Time now);
    void explain_cooldown(const Roster::Entry& entry) const;
    /// Seats one of the client's players. The roster must have space, or a spare spectator.
    Roster::Entry& add_player(Client& client, LocalIndex local, std::optional<SeatId> seat,
                              bool ready, Time now);
    /// Adds one of players 1 to 3, or tells the client why not and returns false.
    bool add_other_player(Client& client, const request::AddPlayer& request, Time now);
    void remove_player(Client& client, LocalIndex local, Time now);
    /// Someone who takes a seat votes on a pause as their screen does.
    void share_pause_vote(Roster::Entry& entry);
    /// Makes a spectator of the seat's holder, if they are away.
    void take_yielded_seat(std::optional<SeatId> seat);
    void reseat();
    /// Player 0 takes the whole client along.
    void expel(Client& client, LocalIndex local, std::string reason, Time now);
    /// Makes the client the owner, if it has a better claim than the present one.
    void claim_ownership(const Client& client);
    /// Private or self-hosted, so that the owner decides when to play and nobody has to give way.
    [[nodiscard]] bool needs_owner() const {
        return is_private() || context_.options.is_home_computer;
    }
    /// When a Wait or a PauseAll that begins now lapses.
    [[nodiscard]] Time hold_ends(Time now) const;
    void announce(const Client& actor, std::string_view deed) const;
    void restart_countdown(Time now);
    /// Passes on an upload that has been checked, if its sender may still choose.
    void take_upload(Time now);

    void run_tick(Time now);
    void update_lobby(Time now);
    void expire_requests(Time now);
    void begin_playing(Time now);
    void begin_saving(Playing playing, Time now);
    void begin_results(Saving saving, Time now);
    /// Back to the lobby, with no result.
    void abandon_match(Time now);
    void save_unfinished_match();

    ServerContext& context_;
    std::string name_;
    RoomInvitation invitation_;
    std::optional<PublicKey> maker_;  ///< Of a private room.
    /// Its maker has been its party screen, and stays its maker so as to be that again.
    bool is_party_ = false;
    RoomSetup setup_;
    std::variant<Lobby, Playing, Saving, Results> phase_;
    Roster roster_;
    RoomPublisher publisher_;
    Epoch epoch_;
    std::optional<Time> wait_ends_;   ///< While the owner holds the countdown.
    std::optional<Time> pause_ends_;  ///< While the owner pauses the match.
    Time next_update_;
};

}  // namespace pacman::server

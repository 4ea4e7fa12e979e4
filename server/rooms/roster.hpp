#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/base/bounded_list.hpp"
#include "common/modes/mode.hpp"
#include "protocol/messages/notice.hpp"
#include "server/rooms/client.hpp"

namespace pacman::server {

/// A seat's side or, with no seat, Spectator.
constexpr Role role_of(std::optional<SeatId> seat) {
    if (!seat) return Role::Spectator;
    return is_ghost_seat(*seat) ? Role::Ghost : Role::PacMan;
}

/// In a public room, someone who has done nothing for this long gives way to those who are ready.
inline constexpr std::chrono::seconds idle_after{30};

/// Who is in a room: the clients, their players' seats, readiness and wins, and who owns it. A
/// party screen is a client with no entry.
class Roster {
public:
    /// One player.
    struct Entry {
        Client* client = nullptr;
        Member member;
        /// The seat that they joined in or last took. `member.seat` differs in a mode without it.
        std::optional<SeatId> chosen_seat;
        bool wants_to_play = false;  ///< False for a spectator by choice.
        /// Matches played in a row; below zero, matches sat out in a row.
        int streak = 0;
        Time last_active;  ///< Their last request, or the last key that they held in a match.
        Time pause_request_ends;

        /// Makes a spectator of them, until they take a seat again.
        void stand_down() {
            member.seat = chosen_seat = std::nullopt;
            wants_to_play = false;
        }
        [[nodiscard]] bool sits_out() const { return wants_to_play && !member.seat; }
        /// Not ready, and not heard from for this long.
        [[nodiscard]] bool is_idle(Time now, Duration length = idle_after) const {
            return !member.ready && now - last_active >= length;
        }
    };

    void add(Client& client) { clients_.push_back(&client); }
    /// Its players must have been removed.
    void remove(const Client& client) { std::erase(clients_, &client); }
    /// Numbers the player's name if a member has it already. Someone who has been here before
    /// under that key and name has their wins again.
    Entry& add_player(Client& client, LocalIndex local, std::optional<SeatId> seat, bool ready);
    void remove_player(const Client& client, LocalIndex local);
    /// After the player has chosen another name.
    void rename(Entry& entry);
    /// `to` takes over the names, seats, wins and ownership of `from`.
    void transfer(const Client& from, Client& to);
    /// For as long as the room lasts, a client with the key may have only this many players in it.
    void limit_players(const PublicKey& key, std::size_t most);
    /// After a client has connected or disconnected.
    void update_connections();
    void set_owner(const Client& client) { owner_ = client.id(); }
    /// Gives out the seats of the next match. If there are too few, those who have played longest
    /// sit out. Someone who was moved gets their chosen seat back in the next mode that has it, so
    /// an owner can browse the modes freely.
    void reseat(const ModeInfo& mode);
    /// Seats one who sits out, in a free seat or, if they are ready and `idle_give_way`, in an idle
    /// member's. False if nobody moved.
    bool seat_next_in_line(const ModeInfo& mode, bool idle_give_way, Time now);

    /// The first that is free for this role; with no role, for either side. Failing that, one
    /// that is yielded, if those count.
    [[nodiscard]] std::optional<SeatId> free_seat(const ModeInfo& mode, std::optional<Role> role,
                                                  bool counts_yielded = false) const;
    /// Whether the mode has the seat and nobody holds it.
    [[nodiscard]] bool is_free(const ModeInfo& mode, SeatId seat) const;
    /// Whether its holder is away, and so gives it up to anyone.
    [[nodiscard]] bool is_yielded(SeatId seat) const;
    /// In a full room, the spectator who would make way for someone taking a seat; or null.
    [[nodiscard]] const Entry* spare_spectator(const Client& newcomer) const;
    /// The members who are not away.
    [[nodiscard]] int people() const;
    [[nodiscard]] std::size_t player_limit(const PublicKey& key) const;
    /// The client's players who have seats.
    [[nodiscard]] int seated_count(const Client& client) const;
    /// The owning client or, until a lost owner is back, that of the connected member who has been
    /// here longest; failing that, the party screen.
    [[nodiscard]] PlayerId owner() const;
    /// The owner, connected or not.
    [[nodiscard]] PlayerId rightful_owner() const { return owner_; }
    /// Null if the player is not a member.
    [[nodiscard]] Entry* find(PlayerId id);
    /// The player must be a member.
    [[nodiscard]] Entry& of(const Client& client, LocalIndex local) {
        return *find(client.players.at(local).id);
    }
    /// The client's players.
    [[nodiscard]] BoundedList<Entry*, max_local_players> all_of(const Client& client);
    /// In the order of joining.
    [[nodiscard]] const std::vector<Client*>& clients() const { return clients_; }
    /// Null if there is none.
    [[nodiscard]] Client* party_screen() const;

    // The entries, in the order of joining.
    [[nodiscard]] auto begin() { return entries_.begin(); }
    [[nodiscard]] auto end() { return entries_.end(); }
    [[nodiscard]] auto begin() const { return entries_.begin(); }
    [[nodiscard]] auto end() const { return entries_.end(); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    std::vector<Client*> clients_;
    std::vector<Entry> entries_;
    PlayerId owner_{};
    std::map<PublicKey, std::size_t> player_limits_;
    std::map<std::pair<PublicKey, std::string>, int> wins_of_leavers_;
};

}  // namespace pacman::server

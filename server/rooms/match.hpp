#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/modes/custom_rules.hpp"
#include "common/modes/mode.hpp"
#include "server/rooms/match_record.hpp"

namespace pacman::server {

/// Who drives a seat.
enum class SeatControl : std::uint8_t {
    Computer,  ///< Nobody holds the seat, or its holder has not played yet.
    Person,
    StandIn,  ///< The computer, for a person who has played and is away. Their score is set aside.
};

/// What a person who is there to drive asks of one tick.
struct SeatCommand {
    std::string_view name;
    std::optional<PublicKey> key;  ///< Nothing for a bot, whose score is in no table.
    int handicap = 0;
    bool wants_pause = false;
    Input input;
    PlayerId player{};
    PlayerId client{};
};
/// Nothing for each seat that the computer is to drive.
using SeatCommands = PerSeat<std::optional<SeatCommand>>;

/// The world as one audience may know it.
struct AudienceView {
    World world;
    std::vector<Event> events;  ///< Of the last event_lifetime, oldest first.
    /// Those of the last tick, and what would have been played had nobody changed theirs.
    Inputs inputs;
    Inputs repeated_inputs;
    /// Stepping the view before with `inputs` does not give this one.
    bool is_break = false;
};

/// One game from READY! to its end: the true world, who drives each seat, and what each person has
/// earned. It knows nothing of rooms or connections.
class Match {
public:
    /// `people` has a Person, with any handicap, in each seat that someone holds.
    Match(std::string room, bool is_private, Game game, const PerSeat<Seat>& people,
          std::uint32_t seed);

    /// The match stands still if `is_held`, or if everyone who drives wants it to. It ends once
    /// every person in it is out.
    void play_tick(const SeatCommands& commands, bool is_held = false);
    /// The seat's holder has given it up. What they earned goes on the record.
    void release_seat(SeatId seat);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const World& world() const { return everything_.world; }
    [[nodiscard]] bool is_over() const { return world().stage.phase == Phase::Over; }
    [[nodiscard]] const AudienceView& view(Audience audience) const;
    /// Holding a seat shows no more than watching does, until its holder has driven it.
    [[nodiscard]] Audience audience_of(std::optional<SeatId> seat) const;
    [[nodiscard]] SeatControl control(SeatId seat) const { return seats_[seat].control; }
    /// What the seat's holder has earned, as a spectator may know it; zero before they drive.
    [[nodiscard]] int public_score(SeatId seat) const;
    /// The people who are driving; empty for the computer.
    [[nodiscard]] PerSeat<std::string> driver_names() const;
    /// Differs whenever those may.
    [[nodiscard]] std::uint32_t driver_changes() const { return driver_changes_; }

    /// The last tick of play or, if the match ended with the people out, that of their last catch.
    [[nodiscard]] Tick deciding_tick() const { return deciding_tick_; }

    /// How things stand.
    [[nodiscard]] MatchRecord record() const;
    /// Once many scoring people have left, a record of them alone, which record() then leaves out.
    /// That bounds a match's memory and loses no score.
    [[nodiscard]] std::optional<MatchRecord> take_overflow_record();

private:
    struct SeatState {
        SeatControl control = SeatControl::Computer;
        /// The holder. While the computer stands in, it has their placing when they went away.
        MatchRecord::Entry holder;
        /// Points on the seat that others earned, in a mode where a side keeps its score.
        int unearned = 0;
        std::unique_ptr<World> before_stand_in;
        std::unique_ptr<Bot> bot;
        Feats holder_feats;
        Feats computer_feats;
    };

    void give_to_person(SeatId seat, const SeatCommand& command);
    void give_to_computer(SeatId seat);
    void choose_who_skids(const SeatCommands& commands);
    void add_bot_inputs(Inputs& inputs);
    void set_control(SeatId seat, SeatControl control);
    void hand_over(SeatId seat, Handover to);
    void update_fogged_view(Inputs inputs, Events events);
    void note_catch(const Event& event);
    [[nodiscard]] bool is_everyone_out() const;
    void add_feats_and_awards(std::span<MatchRecord::Entry> entries) const;
    [[nodiscard]] Placing placing_of(SeatId seat) const;
    /// Without the points that the seat had before its person took it.
    [[nodiscard]] int earned_standing(World world, SeatId seat) const;
    [[nodiscard]] MatchRecord::Entry holder_entry(SeatId seat) const;
    [[nodiscard]] MatchRecord empty_record() const;

    std::string room_;
    bool is_private_;
    Game game_;
    AudienceView everything_;
    std::unique_ptr<AudienceView> fogged_;  ///< The ghosts' view; null without fog.
    /// As the last tick left them, and whether one has changed hands since.
    PerSeat<Seat> seats_after_tick_;
    bool was_handed_over_ = false;
    std::uint32_t driver_changes_ = 0;
    Random bot_seeds_;
    PerSeat<SeatState> seats_;
    Assists assists_;
    Tick deciding_tick_;
    Tick person_last_caught_;
    std::vector<MatchRecord::Entry> leavers_;
};

}  // namespace pacman::server

#include "server/rooms/match_session.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/base/bounded_list.hpp"
#include "common/base/words.hpp"
#include "server/rooms/prefetch.hpp"

namespace pacman::server {
namespace {

/// Marks, warnings and replays stop well short of the backlog that holds back a room's changes.
constexpr std::size_t max_backlog_for_extras = std::size_t{4} * 1024;

std::uint32_t next_seed(ServerContext& context) {
    const std::optional<std::uint32_t>& fixed = context.options.seed;
    return static_cast<std::uint32_t>(fixed ? *fixed + context.counters.matches
                                            : context.entropy.number());
}

PerSeat<Seat> seats_of(const Roster& roster) {
    PerSeat<Seat> people;
    for (const Roster::Entry& entry : roster) {
        const Member& member = entry.member;
        if (member.seat) people[*member.seat] = {Driver::Person, member.handicap};
    }
    return people;
}

bool is_pressed(const Input& input) {
    return input.direction || input.button;
}

notice::Chat shared_view_warning(const Client& sharer, const Roster& roster) {
    std::vector<std::string> names;
    for (const Roster::Entry& entry : roster) {
        if (entry.client == &sharer && entry.member.seat) names.push_back(entry.member.name);
    }
    return {
        {},
        listed(names) + " share a screen, so when one is Pac-Man the fog hides nothing from them."};
}

}  // namespace

MatchSession::MatchSession(ServerContext& context, const std::string& room, bool is_private,
                           const Game& game, Epoch epoch, const Roster& roster)
    : context_(context),
      epoch_(epoch),
      match_(room, is_private, game, seats_of(roster), next_seed(context)),
      replay_(context.replay_packer, context.replays,
              match_.audience_of(std::nullopt) == Audience::Ghosts) {
    ++context.counters.matches;
    for (const Roster::Entry& entry : roster) {
        if (entry.member.seat) awaits_key_[*entry.member.seat] = !entry.member.ready;
    }
    feeds_.emplace_back(match_, Audience::Everything);
    if (match_.audience_of(std::nullopt) == Audience::Ghosts) {
        feeds_.emplace_back(match_, Audience::Ghosts);
    }

    notice::MatchStart start{epoch, game.rules, game.mode->info().revision, {}, game.maze_table};
    for (const MazePtr& maze : game.mazes) start.mazes.push_back(maze->layout());
    start_notice_ = write_notice(start);
    recorder_.emplace(replay_, ReplayHeader{.room = room, .start = std::move(start)});
}

void MatchSession::open_stream(const Client& client, Time now) {
    if (std::ranges::count(streams_, client.id(), &Stream::client) == 0)
        streams_.push_back({.client = client.id()});
    Stream& stream = stream_of(client.id());
    stream = {.client = client.id(), .last_input = now, .updates = stream.updates};
    stream.updates.restart(match_.world().tick + Ticks{1});
    context_.send(client, start_notice_);
}

void MatchSession::close_stream(const Client& client) {
    std::erase_if(streams_, [&](const Stream& stream) { return stream.client == client.id(); });
    for (Stream& stream : streams_) stream.known_sharers.erase(client.id());
}

const MatchSession::Stream& MatchSession::stream_of(PlayerId client) const {
    return streams_.at(std::ranges::find(streams_, client, &Stream::client) - streams_.begin());
}

MatchSession::Stream& MatchSession::stream_of(PlayerId client) {
    return streams_.at(std::ranges::find(streams_, client, &Stream::client) - streams_.begin());
}

void MatchSession::prefetch() const {
    prefetch_object(*this);
    prefetch_elements(streams_);
    prefetch_elements(feeds_);
    prefetch_elements(match_.view(Audience::Everything).events);
    if (is_fogged()) prefetch_object(match_.view(Audience::Ghosts));
}

void MatchSession::release_seat(const Member& member) {
    if (!member.seat) return;
    if (match_.control(*member.seat) != SeatControl::Computer && !match_.is_over()) {
        cooldowns_[member.client] = match_.world().tick + seat_change_cooldown;
    }
    awaits_key_[*member.seat] = false;
    match_.release_seat(*member.seat);
    std::optional<MatchRecord> record = match_.take_overflow_record();
    if (record && context_.store != nullptr) context_.store->save(std::move(*record));
}

void MatchSession::remove_player(const Member& member) {
    release_seat(member);
    stream_of(member.client).inputs[member.local] = {};
}

bool MatchSession::is_cooling_down(const Member& member) const {
    return member.seat && match_.control(*member.seat) == SeatControl::Computer &&
           cooldowns_.contains(member.client);
}

void MatchSession::receive(const Client& from, const InputPacket& packet, const Roster& roster,
                           Time now, FractionalTicks since_tick) {
    if (packet.epoch != epoch_) return;
    const Tick played = match_.world().tick;
    Stream& stream = stream_of(from.id());
    stream.has_match = true;
    stream.last_input = now;
    stream.updates.receive(packet, played, since_tick, now);
    bool has_changes = false;
    for (const Roster::Entry& entry : roster) {
        const Member& member = entry.member;
        if (entry.client != &from || packet.changes[member.local].empty()) continue;
        const auto changes = stream.inputs[member.local].receive(packet, member.local, played);
        if (!member.seat) continue;
        if (is_pressed(packet.changes[member.local].back().input))
            awaits_key_[*member.seat] = false;
        if (changes.empty()) continue;
        announce(from, *member.seat, changes, roster, now);
        has_changes = true;
    }
    if (has_changes) pass_on(roster, now);
}

void MatchSession::announce(const Client& from, SeatId seat,
                            std::span<const InputQueue::Change> changes, const Roster& roster,
                            Time now) {
    if (match_.control(seat) != SeatControl::Person || is_at_rest(match_.world())) return;
    for (NewsFeed& feed : feeds_) {
        bool is_news = false;
        for (const InputQueue::Change& change : changes) {
            is_news = feed.announce({change.tick, seat, change.input}, now) || is_news;
        }
        if (!is_news) continue;
        for (const Client* client : roster.clients()) {
            Stream& stream = stream_of(client->id());
            if (stream.audience != feed.audience()) continue;
            // Its sender has predicted it, and needs telling only if it has missed its tick.
            if (client == &from && !changes.front().is_late) continue;
            stream.updates.hurry(changes.front().tick);
            stream.has_fresh_news = true;
        }
    }
}

void MatchSession::pass_on(const Roster& roster, Time now) {
    for (const Client* client : roster.clients()) {
        Stream& stream = stream_of(client->id());
        // Whoever only watches is behind the server, so the change's own tick is soon enough.
        if (!std::exchange(stream.has_fresh_news, false) || roster.seated_count(*client) == 0)
            continue;
        if (stream.updates.has_world() && is_present(*client, stream, now) &&
            audience_of(*client, roster) == stream.audience) {
            stream.updates.send_news(context_, *client->connection, epoch_,
                                     feed_of(stream.audience), now);
        }
    }
}

void MatchSession::excuse_silence(Duration stall, Time now) {
    for (Stream& stream : streams_) stream.last_input = std::min(now, stream.last_input + stall);
}

bool MatchSession::is_present(const Client& client, const Stream& stream, Time now) {
    return client.connection && now - stream.last_input < stall_timeout;
}

bool MatchSession::is_anyone_present(const Roster& roster, Time now) const {
    return std::ranges::any_of(roster.clients(), [&](const Client* client) {
        return is_present(*client, stream_of(client->id()), now);
    });
}

void MatchSession::announce_shared_views(const Roster& roster) {
    if (!is_fogged() || match_.is_over() || roster.clients().size() == 1) return;
    for (const Client* sharer : roster.clients()) {
        if (sharer->players.size() < 2 || roster.seated_count(*sharer) < 2) continue;
        for (const Client* client : roster.clients()) {
            if (context_.is_backlogged(*client, max_backlog_for_extras)) continue;
            if (stream_of(client->id()).known_sharers.insert(sharer->id()).second) {
                context_.send(*client, shared_view_warning(*sharer, roster));
            }
        }
    }
}

void MatchSession::play_tick(const Roster& roster, bool is_held, Time now) {
    const World& world = match_.world();
    // First, since this tick can let one seat see for the others at its screen.
    announce_shared_views(roster);
    std::erase_if(cooldowns_, [&](const auto& entry) { return entry.second <= world.tick; });
    SeatCommands commands;
    bool is_any_member_present = false;
    bool unplugged_wants_pause = false;
    for (const Roster::Entry& entry : roster) {
        const Member& member = entry.member;
        Stream& stream = stream_of(member.client);
        const Input input = stream.inputs[member.local].take(world.tick + Ticks{1});
        if (!is_present(*entry.client, stream, now)) continue;
        is_any_member_present = true;
        if (!member.seat) continue;
        const SeatId seat = *member.seat;
        unplugged_wants_pause = unplugged_wants_pause || (member.unplugged && member.wants_pause);
        // A latecomer takes over once they can see the match.
        const bool can_see =
            world.seats[seat].driver == Driver::Person || stream.updates.has_world();
        if (!can_see || member.unplugged || awaits_key_[seat] || is_cooling_down(member)) continue;
        const auto key = entry.client->is_bot ? std::nullopt : std::optional{entry.client->key};
        commands[seat] = {member.name, key,       member.handicap, member.wants_pause,
                          input,       member.id, member.client};
        // Replays of matches that nobody played would push out the real ones.
        if (recorder_ && is_pressed(input) && world.stage.phase == Phase::Playing) {
            recorder_->keep();
            has_anyone_played_ = true;
        }
    }
    // A party screen waits for its guests, and the unplugged may pause if nobody else is driving.
    const bool nobody_drives =
        std::ranges::none_of(commands.values, [](const auto& c) { return c.has_value(); });
    match_.play_tick(commands,
                     is_held || !is_any_member_present || (nobody_drives && unplugged_wants_pause));
    for (NewsFeed& feed : feeds_) feed.add_tick();
}

Audience MatchSession::audience_of(const Client& client, const Roster& roster) const {
    const auto sees_all = [&](const Roster::Entry& entry) {
        return entry.client == &client &&
               match_.audience_of(entry.member.seat) == Audience::Everything;
    };
    return !is_fogged() || std::ranges::any_of(roster, sees_all) ? Audience::Everything
                                                                 : Audience::Ghosts;
}

NewsFeed& MatchSession::feed_of(Audience audience) {
    return feeds_[static_cast<std::size_t>(audience)];
}

void MatchSession::send_updates(const Roster& roster, Time now) {
    const Tick tick = match_.world().tick;
    if (recorder_ && count_of(tick) % replay_interval.count() == 0) record();
    if (count_of(tick) % min_update_interval.count() != 0) return;
    for (const Client* client : roster.clients()) {
        Stream& stream = stream_of(client->id());
        const Audience audience = audience_of(*client, roster);
        if (std::exchange(stream.audience, audience) != audience) stream.updates.restart(tick);
        if (!stream.has_match || !is_present(*client, stream, now)) continue;
        stream.updates.send_if_due(context_, *client->connection, epoch_, feed_of(audience), now);
    }
}

void MatchSession::record() {
    if (std::exchange(recorded_driver_changes_, match_.driver_changes()) != match_.driver_changes())
        recorder_->set_seats(match_.driver_names());
    recorder_->add(match_.world(), match_.view(Audience::Everything).events);
}

void MatchSession::relay(const Roster::Entry& from, const request::PlaceMark& mark,
                         const Roster& roster) const {
    const World& world = match_.world();
    const auto driven_by = [&](const Member& member) -> const Actor* {
        if (!member.seat || match_.control(*member.seat) != SeatControl::Person) return nullptr;
        return &world.actors[actor_of(world, *member.seat).value()];
    };
    const Actor* sender = driven_by(from.member);
    if (sender == nullptr || !match_.game().maze(world).contains(mark.tile)) return;
    if (audience_of(*from.client, roster) != match_.audience_of(from.member.seat)) {
        return context_.refuse(*from.client,
                               "You share Pac-Man's screen, so you cannot mark for the ghosts.");
    }
    const Bytes bytes = write_notice(notice::TeamMark{from.member.id, *sender->seat, mark});
    for (const Client* client : roster.clients()) {
        const auto is_on_team = [&](const Roster::Entry& entry) {
            const Actor* actor = entry.client == client ? driven_by(entry.member) : nullptr;
            return actor != nullptr &&
                   (actor == sender || match_.game().mode->are_teammates(*sender, *actor));
        };
        if (std::ranges::any_of(roster, is_on_team) &&
            !context_.is_backlogged(*client, max_backlog_for_extras)) {
            context_.send(*client, bytes);
        }
    }
}

void MatchSession::offer_replays(notice::MatchResult& result) {
    if (!has_anyone_played_) replay_.stop_storing();
    recorder_->keep();
    record();
    recorder_.reset();
    replay_.finish(match_.deciding_tick());
    if (!replay_.file(ReplayExtent::Ending).empty()) result.deciding_tick = match_.deciding_tick();
    result.has_whole_replay = !replay_.file(ReplayExtent::Whole).empty();
}

void MatchSession::start_download(const Client& client, ReplayExtent extent) {
    auto& sent = stream_of(client.id()).downloaded[static_cast<std::size_t>(extent)];
    if (!sent) sent = 0;
}

void MatchSession::send_replay_pieces(const Roster& roster) {
    for (const Client* client : roster.clients()) {
        for (const ReplayExtent extent : {ReplayExtent::Ending, ReplayExtent::Whole}) {
            auto& sent = stream_of(client->id()).downloaded[static_cast<std::size_t>(extent)];
            const ByteView file = replay_.file(extent);
            if (!sent || *sent == file.size()) continue;
            if (context_.is_backlogged(*client, max_backlog_for_extras)) break;
            const ByteView piece =
                file.subspan(*sent, std::min(max_replay_piece_bytes, file.size() - *sent));
            context_.send(*client, notice::ReplayPiece{extent, *sent, file.size(),
                                                       Bytes(piece.begin(), piece.end())});
            *sent += piece.size();
            break;
        }
    }
}

}  // namespace pacman::server

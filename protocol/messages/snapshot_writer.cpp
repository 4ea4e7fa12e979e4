#include <algorithm>
#include <array>
#include <cmath>

#include "protocol/messages/baseline.hpp"
#include "protocol/messages/checks.hpp"
#include "protocol/messages/input_bits.hpp"
#include "protocol/messages/modes/mode_state.hpp"
#include "protocol/messages/snapshot.hpp"
#include "protocol/messages/writing.hpp"
#include "protocol/transport/connection.hpp"
#include "snapshot_generated.h"

namespace pacman {
namespace {

using flatbuffers::FlatBufferBuilder;

/// Beyond this many changed dots, all the rows go instead.
constexpr std::size_t max_dot_changes = 64;
/// What is left of a datagram beside all the rows of the largest maze, sixteen new actors and their
/// players' coming changes of input.
constexpr std::size_t max_events_beside_rows = 6;

static_assert(enum_size<ActorState> <= 16, "a Motion has four bits for the state");

wire::Motion motion_of(const Actor& actor) {
    return {u16(actor.at.x), u16(actor.at.y),
            u16(input_bits(actor.input) | u8(actor.facing) << 5U | u8(actor.frightened) << 7U |
                u8(actor.state) << 8U | actor.delay << 12U)};
}

bool same_identity(const Actor& a, const Actor& b) {
    return a.until == b.until && a.kind == b.kind && a.seat == b.seat && a.persona == b.persona &&
           a.prey == b.prey && a.teleports == b.teleports && a.leaves_right == b.leaves_right;
}

auto write_motions(FlatBufferBuilder& builder, const World& world) {
    BoundedList<wire::Motion, max_actors> motions;
    for (const Actor& actor : world.actors) motions.push_back(motion_of(actor));
    return builder.CreateVectorOfStructs(motions.begin(), motions.size());
}

auto write_identities(FlatBufferBuilder& builder, const World& assumed, const World& world) {
    BoundedList<wire::Identity, max_actors> changed;
    for (const Actor& actor : world.actors) {
        const ActorIndex i = index_in(world, actor);
        if (i < assumed.actors.size() && same_identity(assumed.actors[i], actor)) continue;
        changed.push_back({count_of(actor.until), i, u8(actor.kind), seat_byte(actor.seat),
                           u8(actor.persona), actor.prey, actor.teleports, actor.leaves_right});
    }
    return write_structs(builder, changed);
}

auto write_seats(FlatBufferBuilder& builder, const World& assumed, const World& world) {
    BoundedList<wire::Seat, max_seats> changed;
    for (const SeatId id : all_seats) {
        const Seat& seat = world.seats[id];
        if (seat == assumed.seats[id]) continue;
        changed.push_back({seat.score, u8(id), u8(seat.driver),
                           static_cast<std::int8_t>(seat.handicap), seat.skids});
    }
    return write_structs(builder, changed);
}

auto write_events(FlatBufferBuilder& builder, Tick now, std::span<const Event> events) {
    BoundedList<wire::Event, max_snapshot_events> written;
    for (const Event& e : events) {
        written.push_back({u8((now - e.tick).count()), u8(e.kind), e.actor, e.other, e.value});
    }
    return write_structs(builder, written);
}

auto write_dot_rows(FlatBufferBuilder& builder, const TileSet& dots) {
    std::array<std::uint64_t, max_maze_side> rows{};
    std::size_t used = 0;
    dots.for_each([&](Tile tile) {
        rows[tile.y] |= std::uint64_t{1} << tile.x;
        used = tile.y + 1;
    });
    return builder.CreateVector(rows.data(), used);
}

void add_changed_parts(wire::UpdateBuilder& table, const World& assumed, const World& world) {
    if (const Stage& s = world.stage; s != assumed.stage) {
        const wire::Stage stage{count_of(s.began), count_of(s.ends),   u16(s.level),
                                u8(s.phase),       s.paused,           u8(s.lives),
                                u8(s.outcome),     seat_byte(s.winner)};
        table.add_stage(&stage);
    }
    if (const Hunt& h = world.hunt; h != assumed.hunt) {
        const wire::Hunt hunt{count_of(h.wave_ends), count_of(h.fright_ends), h.wave,
                              h.ghosts_eaten, h.elroy_suspended};
        table.add_hunt(&hunt);
    }
    if (world.random != assumed.random) table.add_random(world.random.state);
    if (world.clock != assumed.clock) table.add_clock(count_of(world.clock));
    if (world.last_dot_eaten != assumed.last_dot_eaten)
        table.add_last_dot_eaten(count_of(world.last_dot_eaten));
    if (world.fruit_ends != assumed.fruit_ends) table.add_fruit_ends(count_of(world.fruit_ends));
    if (const HouseCounters& h = world.house; h != assumed.house) {
        const wire::House house{h.dots_seen[0], h.dots_seen[1], h.dots_seen[2], h.dots_seen[3],
                                h.shared_dots.value_or(no_shared_dots)};
        table.add_house(&house);
    }
}

/// The newest `most` of the events after `since`.
std::span<const Event> events_after(std::span<const Event> events, Tick since, std::size_t most) {
    const auto first = std::partition_point(events.begin(), events.end(),
                                            [&](const Event& e) { return e.tick <= since; });
    return events.last(std::min(static_cast<std::size_t>(events.end() - first), most));
}

std::size_t count_differences(const TileSet& a, const TileSet& b) {
    std::size_t count = 0;
    a.for_each_difference(b, [&](Tile /*tile*/) { ++count; });
    return count;
}

struct WrittenNews {
    flatbuffers::Offset<flatbuffers::Vector<std::uint16_t>> changes;
    flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>> breaks;
};

WrittenNews write_news_lists(FlatBufferBuilder& builder, const News& news) {
    WrittenNews written{write_shorts(builder, news.changes, [&](const InputChange& change) {
        return change_bits(change.input, index_of(change.seat),
                           u8((change.tick - news.tick).count()));
    })};
    BoundedList<std::uint8_t, max_news_breaks> ages;
    for (const Tick tick : news.breaks) ages.push_back(u8((news.tick - tick).count()));
    if (!ages.empty()) written.breaks = builder.CreateVector(ages.begin(), ages.size());
    return written;
}

void add_news(wire::UpdateBuilder& table, Epoch epoch, Tick tick, const News& news,
              const WrittenNews& written) {
    std::int16_t input_age = no_input_report;
    if (news.report) {
        constexpr double limit = 32767;
        const double steps = (tick - news.report->arrival).count() * report_steps_per_tick;
        input_age = static_cast<std::int16_t>(std::clamp(std::floor(steps), -limit, limit));
    }
    const wire::UpdateHeader header{
        u16(shorten(tick)), input_age,       u8(news.report ? news.report->number : PacketNumber{}),
        u8(epoch),          u8(news.number), u8(news.span.count())};
    table.add_inputs_lost(news.inputs_lost);
    table.add_header(&header);
    table.add_changes(written.changes);
    table.add_breaks(written.breaks);
}

ByteView write_snapshot(FlatBufferBuilder& builder, Epoch epoch, const World* baseline,
                        const World& world, std::span<const Event> events, const News& news) {
    const Ticks age = baseline != nullptr ? world.tick - baseline->tick : Ticks::zero();
    const bool full = age <= Ticks::zero() || age > max_baseline_age;
    const bool as_rows = full || count_differences(baseline->dots, world.dots) > max_dot_changes;
    const Tick since = world.tick - (full ? event_lifetime : std::min(age, event_lifetime));
    events = events_after(events, since, as_rows ? max_events_beside_rows : max_snapshot_events);
    const World assumed = full ? World{} : carried_forward(*baseline, world.tick, events);

    builder.Clear();
    flatbuffers::Offset<flatbuffers::Vector<std::uint64_t>> dot_rows;
    flatbuffers::Offset<flatbuffers::Vector<std::uint16_t>> dot_changes;
    if (as_rows) {
        dot_rows = write_dot_rows(builder, world.dots);
    } else if (assumed.dots != world.dots) {
        BoundedList<std::uint16_t, max_dot_changes + max_snapshot_events> tiles;
        assumed.dots.for_each_difference(world.dots,
                                         [&](Tile tile) { tiles.push_back(u16(index_of(tile))); });
        dot_changes = builder.CreateVector(tiles.begin(), tiles.size());
    }
    const auto motions = write_motions(builder, world);
    const auto written_events = write_events(builder, world.tick, events);
    const auto seats = write_seats(builder, assumed, world);
    const auto identities = write_identities(builder, assumed, world);
    const WrittenState mode =
        world.mode == assumed.mode ? WrittenState{} : write_mode_state(builder, world.mode);
    const WrittenNews lists = write_news_lists(builder, news);

    wire::UpdateBuilder table(builder);
    table.add_actors(motions);
    table.add_events(written_events);
    table.add_seats(seats);
    table.add_identities(identities);
    table.add_dot_changes(dot_changes);
    table.add_dot_rows(dot_rows);
    if (full) table.add_tick(count_of(world.tick));
    table.add_mode(mode.table);
    add_changed_parts(table, assumed, world);
    table.add_mode_type(mode.type);
    table.add_baseline_age(u8(full ? 0 : age.count()));
    add_news(table, epoch, world.tick, news, lists);
    builder.Finish(table.Finish());
    return finished_bytes(builder);
}

/// A snapshot stands in for the news of the ticks before it, but not for the changes to come.
News without_past(const News& news) {
    News future = news;
    future.span = {};
    future.breaks.clear();
    future.changes.clear();
    for (const InputChange& change : news.changes) {
        if (change.tick > news.tick) future.changes.push_back(change);
    }
    return future;
}

}  // namespace

struct SnapshotWriter::Buffer {
    FlatBufferBuilder builder{2 * max_datagram_bytes};
};

SnapshotWriter::SnapshotWriter() : buffer_(std::make_unique<Buffer>()) {}
SnapshotWriter::SnapshotWriter(SnapshotWriter&&) noexcept = default;
SnapshotWriter& SnapshotWriter::operator=(SnapshotWriter&&) noexcept = default;
SnapshotWriter::~SnapshotWriter() = default;

ByteView SnapshotWriter::write(Epoch epoch, const World* baseline, const World& world,
                               std::span<const Event> events, const News& news) {
    FlatBufferBuilder& builder = buffer_->builder;
    ByteView bytes = write_snapshot(builder, epoch, baseline, world, events, news);
    if (bytes.size() <= max_unreliable_bytes) return bytes;

    // Every mode's worlds leave room for all of these. Otherwise the furthest off would go first.
    for (News told = without_past(news);; told.changes.resize(told.changes.size() - 1)) {
        bytes = write_snapshot(builder, epoch, baseline, world, events, told);
        if (bytes.size() <= max_unreliable_bytes || told.changes.empty()) return bytes;
    }
}

ByteView SnapshotWriter::write_news(Epoch epoch, const News& news) {
    FlatBufferBuilder& builder = buffer_->builder;
    builder.Clear();
    const WrittenNews lists = write_news_lists(builder, news);
    wire::UpdateBuilder table(builder);
    add_news(table, epoch, news.tick, news, lists);
    builder.Finish(table.Finish());
    return finished_bytes(builder);
}

}  // namespace pacman

#include "client/screens/room/result_replays.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/screens/menus/menus.hpp"
#include "common/base/error.hpp"

namespace pacman::client {
namespace {

/// The deciding moment is replayed from this long before it, at this speed.
constexpr Ticks slow_motion_lead = std::chrono::seconds{3};
constexpr double slow_motion_speed = 0.5;

}  // namespace

std::vector<Item> ResultReplays::buttons() {
    std::vector<Item> items;
    const auto add = [&](ReplayExtent extent, const char* label, const char* help) {
        Item& item = items.emplace_back(key_button(label, {}, [this, extent] {
            wanted_ = extent;
            screen_.connection().fetch_replay(extent);
        }));
        item.help = help;
        if (wanted_ != extent) return;
        item.label =
            fmt::format("Loading {:.0f}%", 100 * screen_.connection().replay_progress(extent));
    };
    if (result_.deciding_tick)
        add(ReplayExtent::Ending, "Replay the finish", "The deciding moment, in slow motion.");
    if (result_.has_whole_replay)
        add(ReplayExtent::Whole, "Watch the whole match", "From the start, without the fog.");
    return items;
}

void ResultReplays::open(ReplayReader reader, ReplayExtent extent) {
    // The viewer outlives the results when the next match begins.
    ReplayOptions options{.caption = "THE WHOLE MATCH", .must_close = [&screen = screen_] {
                              return screen.view() != ServerScreen::View::Results;
                          }};
    if (extent == ReplayExtent::Ending && result_.deciding_tick) {
        options.from = *result_.deciding_tick - slow_motion_lead;
        options.speed = slow_motion_speed;
        options.caption = "THE DECIDING MOMENT";
        options.closes_at_end = true;
    }
    watch_replay(app_, std::make_unique<ReplayPlayer>(std::move(reader)), std::move(options));
}

void ResultReplays::update() {
    const Bytes* file = wanted_ ? screen_.connection().replay(*wanted_) : nullptr;
    if (file == nullptr) return;
    const ReplayExtent extent = *std::exchange(wanted_, std::nullopt);
    if (!screen_.is_on_top()) return;
    try {
        open(read_replay(*file, "the replay"), extent);
    } catch (const UserError& error) {
        app_.warn(error.what());
    }
}

}  // namespace pacman::client

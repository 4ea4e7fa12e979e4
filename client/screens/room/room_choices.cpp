#include "client/screens/room/room_choices.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "client/screens/room/game_text.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr std::array lives_choices{1, 2, 3, 5, 9};

struct ChoiceList {
    using Edit = std::function<void(RoomSettings&, int step)>;

    void add(std::string label, std::string value, std::string help, const Edit& edit) {
        const auto adjust = [edit, before = settings, apply = change](int step) {
            RoomSettings after = before;
            edit(after, step);
            apply(std::move(after));
        };
        items.push_back(choice(std::move(label), std::move(value), {}, adjust));
        items.back().help = std::move(help);
    }

    /// Offers every value of an enum, given their names in order.
    template <typename Enum>
    void add_enum(std::string label, Enum Rules::*rule, std::span<const std::string_view> names,
                  std::string help) {
        const auto index = static_cast<std::size_t>(settings.rules.*rule);
        add(std::move(label), capitalised(names[index]), std::move(help),
            [=](RoomSettings& to, int step) {
                to.rules.*rule = static_cast<Enum>((index + names.size() + step) % names.size());
            });
    }

    const RoomSettings& settings;
    const std::function<void(RoomSettings)>& change;
    std::vector<Item> items;
};

void add_rules(ChoiceList& list, const ModeInfo& info) {
    const Rules& rules = list.settings.rules;
    list.add("Play to", target_title(info, rules.target), "What it takes to win the match.",
             [&info](RoomSettings& to, int step) {
                 const int target = to.rules.target != 0 ? to.rules.target : info.targets.front();
                 to.rules.target = cycled(info.targets, target, step);
             });
    if (info.uses_lives) {
        list.add("Lives", std::to_string(rules.lives), "The players share these lives.",
                 [](RoomSettings& to, int step) {
                     to.rules.lives = cycled(lives_choices, to.rules.lives, step);
                 });
    }
    if (info.uses_ghost_ai) {
        list.add_enum(
            "Bot ghosts", &Rules::ghost_ai, ghost_ai_names,
            "Arcade ghosts each hunt in their own way. Greedy ones head straight for you.");
    }
    if (info.max_bots > 0) {
        list.add("Extra bots", std::to_string(rules.bots), "Adds players that the computer steers.",
                 [count = info.max_bots + 1](RoomSettings& to, int step) {
                     to.rules.bots = (to.rules.bots + step + count) % count;
                 });
    }
    list.add_enum("Bot skill", &Rules::bot_skill, skill_names, "How well the computer plays.");
    if (info.has_fog) {
        list.add("Fog", rules.fog ? "On" : "Off",
                 "In fog, ghosts see Pac-Man only when he is near.",
                 [](RoomSettings& to, int) { to.rules.fog = !to.rules.fog; });
    }
}

}  // namespace

std::vector<Item> room_choices(const RoomSettings& settings, Item maze,
                               const std::function<void(RoomSettings)>& change) {
    ChoiceList list{settings, change};
    const ModeInfo& info = mode_of(settings.rules).info();
    list.add("Mode", std::string(info.title), "", [](RoomSettings& to, int step) {
        to.rules.mode = cycled(mode_names(), to.rules.mode, step);
        // It means something else in another mode.
        to.rules.target = 0;
    });
    list.items.push_back(std::move(maze));
    add_rules(list, info);
    list.add("Room", settings.locked ? "Locked" : "Open", "Nobody new can join a locked room.",
             [](RoomSettings& to, int) { to.locked = !to.locked; });
    return std::move(list.items);
}

std::vector<std::optional<SeatId>> seat_choices(const notice::RoomState& room, const Mode& mode,
                                                PlayerId me) {
    std::vector<std::optional<SeatId>> seats;
    for (const SeatId seat : mode.info().seats) {
        const auto holder = std::ranges::find(room.members, seat, &Member::seat);
        if (holder == room.members.end() || holder->id == me) seats.emplace_back(seat);
    }
    seats.emplace_back();
    return seats;
}

}  // namespace pacman::client

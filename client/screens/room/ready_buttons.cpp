#include "client/screens/room/ready_buttons.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/room_choices.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

/// A button with a large line, and under it a small one that says what a press does.
Item ready_button(Rect box, std::string words, std::string effect, Colour colour,
                  std::function<void()> activate) {
    Item item{.id = "ready",
              .box = box,
              .value = joined({words, effect}, ". "),
              .activate = std::move(activate)};
    item.paint = [words = std::move(words), effect = std::move(effect), colour](Canvas& canvas,
                                                                                Rect at) {
        at = inset(at, 4, 0);
        const TextStyle large = arcade(16, colour, Align::Centre);
        const bool fits = canvas.width_of(words, large) <= at.width;
        draw_two_lines(canvas, at, words, fits ? large : plain(14, colour, Align::Centre), effect,
                       ink::text);
    };
    return item;
}

Item spectator_button(Rect box, ServerScreen& screen) {
    const notice::RoomState& room = *screen.lobby().room;
    const Member& me = *screen.lobby().me();
    if (me.sits_out) return ready_button(box, "SITTING OUT", "Your turn will come", ink::text, {});
    const std::optional<SeatId> seat = seat_choices(room, mode_of(room.settings.rules), me.id)[0];
    if (!seat) return ready_button(box, "WATCHING", "Every seat is taken", ink::text, {});
    return ready_button(box, "WATCHING", "Press to take a seat", ink::text,
                        [&screen, seat] { screen.send(request::TakeSeat{seat}); });
}

}  // namespace

void add_ready_buttons(Page& page, Rect box, ServerScreen& screen, std::string offer) {
    const Lobby& lobby = screen.lobby();
    const bool is_alone = lobby.room->members.size() == 1;
    if (screen.owns_room() && !is_alone) {
        const Request request =
            lobby.starts_at ? Request{request::Wait{true}} : request::StartNow{};
        Item& item = page.add(key_button(lobby.starts_at ? "Wait" : "Start now",
                                         cut_left(box, std::min(box.width * 0.33F, 110.0F)),
                                         [&screen, request] { screen.send(request); }));
        item.id = "start";
        item.help = lobby.starts_at ? wait_help(*lobby.room) : start_now_help;
    }
    const auto setting = [&screen](bool ready) {
        return [&screen, ready] { set_ready(screen, ready); };
    };
    if (!lobby.me()->seat) {
        page.add(spectator_button(box, screen));
    } else if (lobby.me()->ready) {
        page.add(ready_button(box, "YOU ARE READY", "Press to cancel", ink::green, setting(false)));
    } else {
        std::string effect = screen.is_solo() ? "" : "Press when you are ready";
        if (screen.players().are_several())
            effect = fmt::format("For {}", isolated(lobby.me()->name));
        page.add(
            ready_button(box, std::move(offer), std::move(effect), ink::yellow, setting(true)));
    }
}

void set_ready(ServerScreen& screen, bool ready, LocalIndex local) {
    if (ready && local == 0 && screen.owns_room() && screen.lobby().room->owner_waits)
        screen.send(request::Wait{false});
    screen.send(request::SetReady{ready, local});
}

}  // namespace pacman::client

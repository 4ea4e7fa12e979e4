#include "client/screens/room/lobby_members.hpp"

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/game_text.hpp"
#include "client/screens/room/local_text.hpp"
#include "client/screens/room/name_page.hpp"
#include "client/screens/room/pages.hpp"
#include "client/screens/room/ready_buttons.hpp"
#include "client/screens/room/room_choices.hpp"
#include "client/screens/room/room_text.hpp"
#include "client/screens/ui/widgets.hpp"
#include "common/base/words.hpp"

namespace pacman::client {
namespace {

constexpr float member_state_width = 60;

std::pair<const char*, TextStyle> readiness_of(const Member& member) {
    if (member.seat && member.ready) return {"READY", plain(12, ink::green, Align::Right)};
    const char* idle = member.sits_out ? "sits out" : "watching";
    return {member.seat ? "not ready" : idle, plain(12, ink::faint, Align::Right)};
}

/// `notes` go under the name.
void draw_member(Canvas& canvas, Rect box, const Member& member, bool shows_state,
                 const std::string& notes) {
    box = inset(box, item_padding, 0);
    draw_role(canvas, cut_left(box, 26, item_padding).centre(), 26, member.seat);
    if (shows_state) {
        const auto [state, style] = readiness_of(member);
        draw_two_lines(canvas, cut_right(box, member_state_width), state, style, ping_text(member),
                       ping_colour(member.ping));
    }
    draw_two_lines(canvas, box, member.name, plain(15, colour_of(canvas, member.seat)), notes);
}

/// One of several at this computer.
void draw_local_member(Canvas& canvas, Rect box, const Member& member, const std::string& notes,
                       const std::string& keys) {
    const Colour colour = colour_of(canvas, member.seat);
    canvas.panel(inset(box, 2), faded(colour, 0.1F), ink::transparent);
    box = inset(box, item_padding, 3);
    draw_role(canvas, cut_left(box, 26, item_padding).centre(), 26, member.seat);
    Rect top = cut_top(box, 20, 0);
    const auto [state, style] = readiness_of(member);
    canvas.text(state, cut_right(top, member_state_width), style);
    canvas.text(member.name, top, plain(15, colour));
    canvas.text(notes, cut_top(box, 16, 0), plain(12, ink::text));
    canvas.text(keys, box, plain(12, ink::faint));
}

std::string notes_on(const ServerScreen& screen, const Member& member) {
    std::string handicap = member.handicap != 0 ? handicap_title(member.handicap) : "";
    if (screen.is_solo()) return handicap;
    return joined({screen.lobby().is_local(member) ? "you" : "",
                   member.id == screen.lobby().room->owner ? "owner" : "",
                   screen.connection().is_muted(member.id) ? "muted" : "",
                   member.unplugged ? "unplugged" : "", handicap,
                   member.wins > 0 ? counted(member.wins, "win") : ""},
                  ", ");
}

void add_member_row(List& list, App& app, ServerScreen& screen, const Member& member) {
    const notice::RoomState& room = *screen.lobby().room;
    const bool is_me = screen.lobby().is_local(member);
    const bool can_rename = is_me && room.phase != RoomPhase::Playing;
    Rect box = list.row();
    const Rect rename = can_rename ? cut_right(box, 76, 0) : Rect{};
    const auto paint = [member, is_me, notes = notes_on(screen, member)](Canvas& canvas, Rect at) {
        draw_member(canvas, at, member, !is_me, notes);
    };
    Item& row = list.add(list_row(fmt::format("member {}", member.name), box, paint));
    const char* offer =
        screen.owns_room() ? " Choose them for more options." : " Choose them to mute them.";
    if (is_me) offer = screen.owns_room() ? " Choose to change your speed." : "";
    row.help = fmt::format("{}: {}.{}", isolated(member.name),
                           seat_title(mode_of(room.settings.rules), member.seat), offer);
    if (screen.owns_room() || !is_me)
        row.activate = [&app, &screen, id = member.id] { open_member_menu(app, screen, id); };
    if (can_rename)
        list.add(key_button("Rename", rename, [&app, &screen] { open_rename(app, screen); }));
}

void add_local_row(List& list, App& app, ServerScreen& screen, const Member& member) {
    const std::string notes = joined({controller_title(app, screen.players(), member.local),
                                      seat_title(seating_mode(screen), member.seat),
                                      member.handicap != 0 ? handicap_title(member.handicap) : ""},
                                     ", ");
    const auto paint = [member, notes, keys = lobby_keys(app, screen.players(), member)](
                           Canvas& canvas, Rect at) {
        draw_local_member(canvas, at, member, notes, keys);
    };
    Item& row =
        list.add(list_row(fmt::format("member {}", member.name), list.row(local_row_height), paint,
                          [&app, &screen, id = member.id] { open_member_menu(app, screen, id); }));
    row.value = notes;
    row.help = "Choose to change their name or their controller.";
}

}  // namespace

void add_members(List& list, App& app, ServerScreen& screen) {
    const notice::RoomState& room = *screen.lobby().room;
    const LocalPlayers& players = screen.players();
    for (std::string& warning : shared_screen_warnings(room))
        list.add_paragraph(app.canvas(), std::move(warning), plain(12, ink::pink));
    const auto add_offer = [&] {
        std::string offer = join_offer(app, players);
        if (offer.empty()) return;
        list.add_paragraph(app.canvas(), std::move(offer),
                           players.expects_more() ? plain(14, ink::cyan) : plain(12, ink::faint));
    };
    // Those who steer by their own rows have them first, where they need no scrolling.
    if (players.expects_more()) {
        for (const Member* member : screen.lobby().locals())
            add_local_row(list, app, screen, *member);
        add_offer();
    }
    for (const Member& member : room.members) {
        if (!players.expects_more() || !screen.lobby().is_local(member))
            add_member_row(list, app, screen, member);
    }
    if (!players.expects_more()) add_offer();
    if (room.members.size() > 2) return;
    list.add_paragraph(app.canvas(), "Bots fill any seat that the match needs.",
                       plain(12, ink::faint));
}

void change_seat(ServerScreen& screen, LocalIndex local, int step) {
    const Member* member = screen.lobby().local(local);
    if (member == nullptr) return;
    const auto seats = seat_choices(*screen.lobby().room, seating_mode(screen), member->id);
    screen.send(request::TakeSeat{cycled(seats, member->seat, step), local});
}

void handle_other_player(App& app, ServerScreen& screen, const UiEvent& event) {
    LocalPlayers& players = screen.players();
    const LocalIndex local = players.player_of(event);
    const Member* member = screen.lobby().local(local);
    if (event.released || event.repeated || member == nullptr) return;
    const std::optional<Action> action = players.action_of(event);
    const bool leaves = event.in_key_set ? !event.in_key_set->action : event.button == Pad::B;
    if (leaves) {
        players.remove(local);
        app.play(Sound::MenuBack);
    } else if (action == Action::Left || action == Action::Right) {
        change_seat(screen, local, action == Action::Left ? -1 : 1);
        app.play(Sound::MenuMove);
    } else if (action == Action::Button || action == Action::Pause) {
        if (screen.lobby().room->phase == RoomPhase::Playing) return screen.show_lobby(false);
        set_ready(screen, !member->ready, local);
        app.play(Sound::MenuSelect);
    } else if (event.button == join_button(app.settings.bindings)) {
        open_member_menu(app, screen, member->id);
    }
}

const Mode& seating_mode(const ServerScreen& screen) {
    const notice::RoomState& room = *screen.lobby().room;
    const Scene* scene = room.phase == RoomPhase::Playing ? screen.scene() : nullptr;
    return mode_of(scene != nullptr ? scene->game->rules : room.settings.rules);
}

}  // namespace pacman::client

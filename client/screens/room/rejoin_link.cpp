#include "client/screens/room/rejoin_link.hpp"

namespace pacman::client {

void RejoinLink::update() {
    const Lobby& lobby = linked_.connection().lobby();
    const RoomInvitation room = lobby.room ? lobby.room->invitation : RoomInvitation{};
    const std::pair seen{room.secret, lobby.is_party_screen()};
    if (std::exchange(last_seen_, seen) == seen) return;
    app_.backend().set_page_is_party(lobby.is_party_screen());
    std::optional<Invitation> invitation = linked_.connection().invitation();
    if (!invitation || room.code.empty()) return app_.backend().set_page_fragment({});
    invitation->url = {linked_.server().value_or(HostPort{})};
    const std::string link = to_string(*invitation);
    app_.backend().set_page_fragment(link.substr(link.find('#') + 1));
    if (!linked_.is_hosted() && !lobby.is_party_screen()) app_.last_room_link = link;
}

void RejoinLink::follow_link_after_resuming() {
    const Lobby& lobby = linked_.connection().lobby();
    if (!lobby.room || std::exchange(has_had_room_, true)) return;
    const std::optional<request::Join>& join = linked_.connection().options().room.join;
    if (!join || !lobby.welcome->resumed) return;
    const RoomInvitation& room = lobby.room->invitation;
    if (join->party_screen && !lobby.is_party_screen()) return linked_.connection().send(*join);
    if (!join->secret.empty() && join->secret != room.secret) {
        app_.toast("That link's room has closed, so you are back in the one that you were in.");
    } else if (!join->code.empty() && join->code != room.code) {
        linked_.connection().send(*join);
    }
}

void RejoinLink::forget_closed_room() {
    const auto* ended = std::get_if<connection::Ended>(&linked_.connection().state());
    const std::optional<request::Join>& join = linked_.connection().options().room.join;
    if (ended != nullptr && ended->refusal == RefusalCode::RoomClosed && join &&
        !join->secret.empty() && app_.last_room_link.find(join->secret) != std::string::npos) {
        app_.last_room_link.clear();
    }
}

}  // namespace pacman::client

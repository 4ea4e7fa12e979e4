#include "server/rooms/invitations.hpp"

#include "protocol/transport/invitation.hpp"

namespace pacman::server {

notice::Refusal uninvited_refusal() {
    return {RefusalCode::CannotJoin,
            "This game is for invited friends. Ask its host for the invitation, and use that."};
}

RoomInvitation Invitations::issue(Room& room, bool is_private, bool has_code) {
    const auto add = [&](const auto& generate) {
        std::string text = generate(entropy_);
        while (!rooms_.try_emplace(text, &room).second) text = generate(entropy_);
        return text;
    };
    return {add(generate_room_secret), has_code ? add(generate_room_code) : "", is_private};
}

void Invitations::revoke(const RoomInvitation& invitation) {
    rooms_.erase(invitation.secret);
    rooms_.erase(invitation.code);
}

Room* Invitations::find(const std::string& secret) const {
    const auto found = rooms_.find(secret);
    return is_room_secret(secret) && found != rooms_.end() ? found->second : nullptr;
}

std::variant<Room*, notice::Refusal> Invitations::redeem(const std::string& secret,
                                                         const std::string& code,
                                                         const Address& from, Time now) {
    if (!secret.empty()) {
        if (Room* room = find(secret)) return room;
        return notice::Refusal{
            RefusalCode::RoomClosed,
            "That room has closed, or its invitation was replaced. Ask for a new invitation."};
    }
    std::erase_if(guesses_, [&](const auto& entry) { return entry.second.is_full(now); });
    TokenBucket& guesses =
        guesses_.try_emplace(host_of(from), code_interval_per_address, code_guesses_per_address)
            .first->second;
    // The right code is refused too, or the answer would tell a guesser that it was right.
    if (!guesses.has_token(now) || !all_guesses_.has_token(now)) {
        return notice::Refusal{
            RefusalCode::CannotJoin,
            "Too many wrong codes have been tried. Wait half a minute, or use the room's link."};
    }
    if (const auto found = rooms_.find(code); found != rooms_.end()) return found->second;
    guesses.take(now);
    all_guesses_.take(now);
    return notice::Refusal{RefusalCode::RoomClosed,
                           "No room has that code. It is mistyped, or the room has closed."};
}

}  // namespace pacman::server

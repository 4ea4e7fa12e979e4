// What a ServerConnection does with each of the server's messages, and what it keeps of them.

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/server_connection.hpp"
#include "common/base/error.hpp"
#include "common/modes/mode.hpp"

namespace pacman::client {

void ServerConnection::on_message(Channel channel, ByteView payload) {
    if (connection::is_stopped(state_)) return;
    if (channel == Channel::Reliable) {
        if (std::optional<Notice> notice = read_notice(payload)) {
            std::visit([this](auto& body) { this->on_notice(std::move(body)); }, *notice);
        }
    } else if (match_) {
        for (const Snapshot& snapshot : match_->receive(payload, now_)) {
            snapshot_awaited_since_ = now_;
            if (options_.on_snapshot) options_.on_snapshot(*match_, snapshot);
        }
    }
}

void ServerConnection::on_notice(notice::Welcome&& welcome) {
    const bool is_first = is<connection::Connecting>();
    // A server that has restarted gives the same ids to other people.
    if (!welcome.resumed) muted_.clear();
    roster_.on_welcome(welcome.resumed);
    token_ = welcome.token;
    udp_problem_.reset();
    lobby_.welcome = std::move(welcome);
    if (!handle(*lobby_.welcome)) return;
    // We may have left a room while the connection was down, unheard.
    if (lobby_.welcome->resumed && is<connection::ChoosingRoom>()) send_now(request::Leave{});
    if (is_first && options_.on_admitted) options_.on_admitted();
}

void ServerConnection::on_notice(notice::Refusal&& refusal) {
    if (refusal.code == RefusalCode::CannotJoin || refusal.code == RefusalCode::Removed ||
        refusal.code == RefusalCode::RoomClosed) {
        forget_room();
    }
    if (refusal.code == RefusalCode::PlayerRemoved) roster_.forget(refusal.local);
    handle(refusal);
    if (!connection::is_stopped(state_)) refusals_.add(std::move(refusal));
}

void ServerConnection::on_notice(notice::RoomList&& rooms) {
    lobby_.rooms = std::move(rooms);
    handle(*lobby_.rooms);
}

void ServerConnection::on_notice(notice::RoomState&& room) {
    if (find_mode(room.settings.rules.mode) == nullptr) {
        handle(connection::Failed{std::string(describe(CloseReason::ClientTooOld))});
    }
    const bool is_member = std::ranges::any_of(
        room.members, [&](const Member& member) { return lobby_.is_local(member); });
    handle(connection::RoomEntered{room.name,
                                   room.invitation.is_private ? room.invitation.secret : "",
                                   room.has_party_screen && !is_member});
    if (!is<connection::InRoom>()) return;  // It is from a room that we have just left.
    for (std::string& line : lobby_.member_changes(room)) {
        chats_.add({.text = std::move(line)});
    }
    if (room.phase == RoomPhase::Lobby) end_match();
    lobby_.set_room(std::move(room), now_);
    const RoomInvitation& keys = lobby_.room->invitation;
    if (std::exchange(room_secret_, keys.secret) != keys.secret && options_.on_invitation) {
        if (const std::optional<Invitation> link = invitation())
            options_.on_invitation(*link, keys.code);
    }
    send_now(roster_.follow(lobby_));
    if (match_) match_->set_seats(lobby_.local_seats());
}

void ServerConnection::on_notice(notice::MatchStart&& start) {
    // After a reconnection the server repeats the start of the match that we already have.
    if (!lobby_.room || (match_ && match_->start() == start)) return;
    end_match();
    try {
        match_ = std::make_unique<LiveMatch>(std::move(start), options_.ghost_view);
        match_->set_seats(lobby_.local_seats());
        if (earlier_matches_.lossy) match_->expect_loss(now_);
        snapshot_awaited_since_ = now_;
    } catch (const UserError& error) {
        send_now(request::Leave{});
        on_notice(notice::Refusal{
            RefusalCode::CannotJoin,
            fmt::format("You cannot play in room \"{}\". {}", lobby_.room->name, error.what())});
    }
}

void ServerConnection::on_notice(notice::MatchResult&& result) {
    lobby_.result = std::move(result);
    // The result comes again after a reconnection, which has ended any download.
    for (const ReplayExtent extent : {ReplayExtent::Ending, ReplayExtent::Whole}) {
        const ReplayDownload& download = replays_[static_cast<std::size_t>(extent)];
        if (download.is_wanted && !download.is_complete()) send_now(request::FetchReplay{extent});
    }
}

void ServerConnection::on_notice(notice::Chat&& chat) {
    if (!is_muted(chat.sender)) chats_.add(std::move(chat));
}

void ServerConnection::on_notice(notice::TeamMark&& mark) {
    const World* world = match_ ? match_->confirmed() : nullptr;
    if (world == nullptr || !match_->game().maze(*world).contains(mark.mark.tile)) return;
    if (!is_muted(mark.sender)) marks_.add(mark, now_);
}

void ServerConnection::on_notice(notice::ReplayPiece&& piece) {
    replays_[static_cast<std::size_t>(piece.extent)].add(piece);
}

void ServerConnection::end_match() {
    earlier_matches_ = stats(now_);
    match_.reset();
    marks_ = {};
    replays_ = {};
}

void ServerConnection::forget_room() {
    end_match();
    lobby_ = {.welcome = lobby_.welcome, .rooms = lobby_.rooms, .scores = lobby_.scores};
}

void ServerConnection::set_muted(PlayerId player, bool muted) {
    muted_.erase(player);
    if (muted) muted_.insert(player);
}

float ServerConnection::replay_progress(ReplayExtent extent) const {
    return replays_[static_cast<std::size_t>(extent)].progress();
}

const Bytes* ServerConnection::replay(ReplayExtent extent) const {
    const ReplayDownload& download = replays_[static_cast<std::size_t>(extent)];
    return download.is_complete() ? &download.bytes : nullptr;
}

}  // namespace pacman::client

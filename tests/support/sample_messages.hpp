#pragma once

// Every kind of message, with no field left at its default.

#include <vector>

#include "common/maze/builtin.hpp"
#include "protocol/messages/notice.hpp"

namespace pacman::test {

inline RoomSettings sample_settings() {
    return {{"classic", GhostAi::Random, 5, 3, 2, Skill::Hard, false}, {"Duel", "Arcade"}, true};
}

inline std::vector<Request> sample_requests() {
    return {request::Hello{"Zoë", " any\tbytes\xff", Token{1, 2, 3}, "0123456789abcdef",
                           "ACEF-HJKM", Token{4}, Token{5}, true},
            request::Hello{},
            request::ListRooms{},
            request::ListScores{},
            request::Join{"Кухня",
                          Role::PacMan,
                          true,
                          "0123456789abcdef",
                          "ACEF-HJKM",
                          true,
                          true,
                          {{1, "Bo", Role::Ghost, true}, {3}}},
            request::Join{},
            request::Leave{},
            request::TakeSeat{pacman_seat(0), 1},
            request::TakeSeat{},
            request::SetReady{true},
            request::SetReady{true, 1},
            request::SetPause{true},
            request::Say{"γεια σας", 1},
            request::Configure{sample_settings()},
            request::SetHandicap{PlayerId{2}, -max_handicap},
            request::Remove{PlayerId{2}},
            request::Abandon{},
            request::NewInvitation{},
            request::Rename{"Zoë"},
            request::Rename{"Zoë", 1},
            request::StartNow{},
            request::Wait{true},
            request::Restart{},
            request::PauseAll{true},
            request::MakeOwner{PlayerId{2}},
            request::PlaceMark{TeamMarkKind::GoThisWay, {3, 5}, Direction::Right, 1},
            request::FetchReplay{ReplayExtent::Whole},
            request::AddPlayer{1, "Bo", Role::Ghost, true},
            request::RemovePlayer{1},
            request::SetUnplugged{true, 1},
            request::UploadMaze{2, 9, {1, 2, 3}},
            request::ListMazes{}};
}

inline std::vector<Notice> sample_notices() {
    using std::chrono::milliseconds;
    const Layout& maze = builtin_maze("duel")->layout();
    const Member ann{PlayerId{7}, "Ann", pacman_seat(0),   true, false, true,
                     -2,          9,     milliseconds{80}, true, true,  PlayerId{7}};
    const Placing placing{ghost_seat(3),     "Ann", true, 50, 2, true, ann.id, 3, 40, Ticks{600},
                          Award::Marathoner, 7};
    const Member watcher{.id = PlayerId{8},
                         .name = "山田",
                         .client = ann.id,
                         .local = 3,
                         .unplugged = true,
                         .shares_view = true};
    return {
        notice::Welcome{PlayerId{7}, "Ann", Token{9, 8}, "Arcade", "1.2.3", true,
                        "https://a.example/", "http://b/", true, Token{6}},
        notice::Refusal{RefusalCode::Removed, "Out."},
        notice::Refusal{RefusalCode::PlayerRemoved, "Out.", 3},
        notice::RoomList{{{"main", "classic", RoomPhase::Results, 3, 5, true}}},
        notice::ScoreList{{{"Ann", max_score, "classic", "5 lives", 9, "Duel",
                            std::chrono::sys_days{std::chrono::May / 22 / 2040}}}},
        notice::RoomState{"main",
                          RoomPhase::Playing,
                          ann.id,
                          sample_settings(),
                          {ann, watcher},
                          milliseconds{0},
                          1200,
                          {"0123456789abcdef", "ACEF-HJKM", true},
                          true,
                          true,
                          true,
                          true,
                          true},
        notice::RoomState{},
        notice::Pings{{milliseconds{1}, milliseconds{65'535}}},
        notice::MazeMenu{{"arcade", "duel"}, maze},
        notice::MatchStart{Epoch{255}, sample_settings().rules, 3, {maze, maze}, "random mazes"},
        notice::MazeList{{"Mine"}, {maze}, std::chrono::May / 22 / 2040, true},
        notice::MatchResult{
            Outcome::Won, 4, {placing}, true, Tick{Ticks{90}}, true, "Duel", "royale"},
        notice::Chat{"Ann", "שלום", ann.id},
        notice::TeamMark{ann.id, ghost_seat(1), {TeamMarkKind::GoThisWay, {3, 5}, Direction::Down}},
        notice::ReplayPiece{ReplayExtent::Whole, 2, 9, {1, 2, 3}}};
}

inline ServerStatus sample_status() {
    return {"Arcade", "1.2.3", 12, 3, true};
}

}  // namespace pacman::test

#include "tests/released/samples.hpp"

namespace pacman::test::released {
namespace {

constexpr Token token{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};

/// With every rule away from its default in the schema.
RoomSettings odd_settings() {
    return {.rules = {.mode = "versus",
                      .ghost_ai = GhostAi::Random,
                      .lives = 5,
                      .target = 7000,
                      .bots = 2,
                      .bot_skill = Skill::Hard,
                      .fog = false},
            .mazes = {"Pocket", "Duel"},
            .locked = true};
}

/// With every rule at its default, which the wire leaves out.
RoomSettings plain_settings() {
    return {.rules = {.mode = "classic",
                      .ghost_ai = GhostAi::Arcade,
                      .lives = 3,
                      .target = 0,
                      .bots = 0,
                      .bot_skill = Skill::Normal,
                      .fog = true}};
}

notice::RoomState busy_room() {
    const Member player{.id = PlayerId{7},
                        .name = "Zoë",
                        .seat = SeatId{0},
                        .ready = true,
                        .connected = false,
                        .wants_pause = true,
                        .handicap = -2,
                        .wins = 9,
                        .ping = std::chrono::milliseconds{80}};
    const Member watcher{.id = PlayerId{70'000}, .name = "山田", .connected = true};
    return {.name = "Lounge",
            .phase = RoomPhase::Playing,
            .owner = PlayerId{7},
            .settings = odd_settings(),
            .members = {player, watcher},
            .starts_in = std::chrono::milliseconds{2500},
            .high_score = 123'450};
}

}  // namespace

Samples<Request> requests() {
    using namespace request;
    return {{"Hello", Hello{.name = "Zoë", .password = "open sesame", .token = token}},
            {"Hello-bare", Hello{}},
            {"ListRooms", ListRooms{}},
            {"ListScores", ListScores{}},
            {"Join", Join{.room = "Lounge", .role = Role::Ghost, .ready = true}},
            {"Join-anywhere", Join{}},
            {"Leave", Leave{}},
            {"TakeSeat", TakeSeat{SeatId{6}}},
            {"TakeSeat-none", TakeSeat{}},
            {"SetReady", SetReady{true}},
            {"SetPause", SetPause{true}},
            {"Say", Say{"γεια σας"}},
            {"Configure", Configure{odd_settings()}},
            {"Configure-plain", Configure{plain_settings()}},
            {"SetHandicap", SetHandicap{.player = PlayerId{70'000}, .handicap = -3}},
            {"Remove", Remove{PlayerId{70'000}}},
            {"Abandon", Abandon{}}};
}

Samples<Notice> notices() {
    using namespace notice;
    using std::chrono::milliseconds;
    const RoomSummary room{.name = "Lounge",
                           .mode = "royale",
                           .phase = RoomPhase::Results,
                           .people = 3,
                           .free_seats = 1,
                           .locked = true};
    const Placing winner{.seat = SeatId{7},
                         .name = "Zoë",
                         .person = true,
                         .score = 4200,
                         .standing = 2,
                         .won = true};
    return {
        {"Welcome", Welcome{.you = PlayerId{7},
                            .name = "Zoë",
                            .token = token,
                            .server_name = "Friday night",
                            .server_version = "1.2.3",
                            .resumed = true}},
        {"Refusal", Refusal{RefusalCode::CannotJoin, "That room is full."}},
        {"RoomList", RoomList{{room}}},
        {"ScoreList", ScoreList{{{.name = "Zoë", .score = 999'999'999, .mode = "classic"}}}},
        {"RoomState", busy_room()},
        {"RoomState-empty", RoomState{.phase = RoomPhase::Lobby, .settings = plain_settings()}},
        {"Pings", Pings{{milliseconds{1}, milliseconds{65'535}}}},
        {"MazeMenu", MazeMenu{.names = {"Pocket", "Duel"}, .preview = mazes().at("pocket")}},
        {"MatchStart", MatchStart{.epoch = Epoch{200},
                                  .rules = odd_settings().rules,
                                  .revision = 300,
                                  .mazes = {mazes().at("pocket"), mazes().at("cellar")}}},
        {"MatchResult",
         MatchResult{.outcome = Outcome::Won, .level = 4, .placings = {winner}, .stored = true}},
        {"Chat", Chat{.from = "Zoë", .text = "שלום"}}};
}

Samples<InputPacket> input_packets() {
    InputPacket playing{.epoch = Epoch{200}, .snapshot = ShortTick{65'530}, .tick = ShortTick{4}};
    playing.inputs.push_back({});
    playing.inputs.push_back({.direction = Direction::Up, .held = true});
    playing.inputs.push_back({.direction = Direction::Left, .button = true});
    playing.inputs.push_back({.direction = Direction::Down});
    playing.inputs.push_back({.direction = Direction::Right, .held = true, .button = true});
    return {{"InputPacket", playing}, {"InputPacket-first", {.epoch = Epoch{200}}}};
}

Samples<ServerStatus> statuses() {
    return {{"ServerStatus",
             {.name = "Friday night",
              .version = "1.2.3",
              .players = 12,
              .rooms = 3,
              .needs_password = true}}};
}

}  // namespace pacman::test::released

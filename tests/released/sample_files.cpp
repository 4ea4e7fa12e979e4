#include "tests/released/samples.hpp"

namespace pacman::test::released {

KeyPair server_key() {
    return key_pair_from_secret({0, 's', 'e', 'r', 'v', 'e', 'r'});
}

KeyPair player_key() {
    return key_pair_from_secret({0, 'p', 'l', 'a', 'y', 'e', 'r'});
}

std::vector<server::MatchRecord> match_records() {
    const PublicKey zoe = player_key().public_key;
    const PublicKey ann{{0xa0}};
    return {{.room = "Lounge",
             .mode = "classic",
             .maze = "Pocket",
             .length = Ticks{5400},
             .outcome = Outcome::Lost,
             .level = 3,
             .entries = {{{SeatId{0}, "Zoë", true, 12'340, 12'340, false}, zoe},
                         {{SeatId{4}, "Computer", false, 200, 200, true}, std::nullopt},
                         {{SeatId{1}, "Ann", true, 90, 90, false}, ann}},
             .seated = 2},
            {.room = "Attic",
             .mode = "royale",
             .maze = "Arena",
             .length = Ticks{900},
             .outcome = Outcome::Won,
             .level = 2,
             .entries = {{{SeatId{2}, "Ann", true, 700, 2, true}, ann}},
             .seated = 1},
            {.room = "Hall", .mode = "pong", .maze = "Court", .outcome = Outcome::Undecided}};
}

Samples<std::string> server_settings() {
    return {{"everything", R"(bind = "127.0.0.1"
port = 7300
mode = "versus"
maze = ["../mazes/pocket.maze", "arcade"]
ghost-ai = "greedy"
lives = 5
target = 7000
bots = 2
bot-skill = "hard"
fog = false
seed = 4000000000
name = "Friday night"
password = "open sesame"
data-dir = "data"
replay-megabytes = 50
http = "127.0.0.1:9256"
web = false
web-dir = "."
public-url = "https://example.org/pacman/"
trusted-proxy = "192.0.2.0/24"
allowed-host = "games.example.org"
port-mapping = false
drain = 90
agones = true
log-level = "warning"
log-format = "json"
max-rooms = 11
max-players = 12
max-per-address = 13
address-handshake-rate = 14
address-query-rate = 15
packet-rate = 160
chat-rate = 17
handshake-rate = 18
max-handshakes = 19
max-queue-bytes = 300000
welcome = "Be kind"
bans-file = "bans.txt"
log-chat = true
maze-uploads = false
max-uploaded-tiles = 20
)"},
            {"password-file", "password-file = \"../server/password.txt\"\n"}};
}

client::Settings client_settings() {
    client::Settings settings{.name = "Zoë",
                              .volume = 35,
                              .full_screen = true,
                              .remember_turns = false,
                              .colour_blind = true,
                              .reduced_flashing = true};
    const auto bind = [&](client::Action action, std::initializer_list<const char*> names,
                          std::optional<int> button) {
        std::vector<client::Key> keys;
        for (const char* name : names) keys.push_back(client::key_named(name).value());
        settings.bindings.set_keys(action, keys);
        settings.bindings.set_button(action, button ? client::Pad::numbered(*button) : button);
    };
    bind(client::Action::Up, {"I", "Numpad8"}, 11);
    bind(client::Action::Down, {"K"}, 12);
    bind(client::Action::Left, {"J"}, 13);
    bind(client::Action::Right, {"L"}, 14);
    bind(client::Action::Button, {"LeftShift"}, 1);
    bind(client::Action::Pause, {"Pause"}, 31);
    bind(client::Action::Chat, {}, std::nullopt);
    bind(client::Action::Scoreboard, {"F1"}, 4);
    return settings;
}

client::Records client_records() {
    return {.scores = {{"Zoë", 12'340, "classic"}, {"Ann", 700, "royale"}},
            .recent_servers = {"example.org:7256", "[2001:db8::1]:7300"},
            .modes_played = {"classic", "royale"}};
}

}  // namespace pacman::test::released

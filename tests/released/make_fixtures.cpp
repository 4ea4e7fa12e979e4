#include "client/backend/disk/disk_files.hpp"
#include "common/base/version.hpp"
#include "common/maze/text/writer.hpp"
#include "common/modes/mode.hpp"
#include "common/system/files.hpp"
#include "common/system/utc.hpp"
#include "protocol/transport/key_text.hpp"
#include "server/store/database.hpp"
#include "tests/released/releases.hpp"
#include "tests/released/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/recorded_match.hpp"

namespace pacman::test::released {
namespace {

/// Past READY! and into a third frame.
constexpr Ticks played_length = std::chrono::seconds{11};

void save(const path& file, ByteView bytes) {
    write_file_atomically(file, std::string(bytes.begin(), bytes.end()));
}

void save_scene(const path& folder, const Scene& scene) {
    const auto save_snapshot = [&](const char* name, const World* previous, const Snapshot& next) {
        Bytes bytes;
        replay_v1::append_snapshot(bytes, scene.start.epoch, previous, next.world, next.events);
        save(folder / name, ByteView{bytes}.subspan(sizeof(std::uint16_t)));
    };
    save_snapshot("full.bin", nullptr, scene.full);
    save_snapshot("delta.bin", &scene.full.world, scene.delta);
}

void save_replay(const path& file, const Replay& match) {
    ReplayBytes replay{match.header};
    replay.recorder->set_seats(match.seating.names, match.seating.viewer_seat);
    for (const Snapshot& snapshot : match.snapshots) replay.add(snapshot);
    save(file, replay.finish());
}

/// The start of a real match, in which a bot steers for Zoë and for the computer's seats.
Replay played_match(const Mode& mode) {
    const PlayedMatch played{played_length - replay_interval, mode.info().name};
    Replay match{.header = played.header, .snapshots = played.snapshots};
    match.seating.names[mode.info().seats.front()] = "Zoë";
    return match;
}

void make_replays(const path& folder) {
    save_replay(folder / "sample.pacreplay", replay());
    for (const auto& [name, scene] : scenes()) save_scene(folder / "snapshots" / name, scene);
    for (const Mode* mode : all_modes()) {
        const std::string name{mode->info().name};
        save_replay(folder / "played" / (name + ".pacreplay"), played_match(*mode));
    }
}

void make_server_files(const path& folder) {
    write_file_atomically(folder / "password.txt", "open sesame\n");
    write_file_atomically(folder / "server.key", format_key_file(server_key()));
    const std::vector<server::MatchRecord> records = match_records();
    std::vector<server::Change> changes(records.begin(), records.end());
    for (const auto& [target, reason] : {std::pair{to_hex(PublicKey{{0xba, 0xd0}}), "Rude"},
                                         {"198.51.100.9", ""},
                                         {"2001:db8::/64", "Flooding"}}) {
        changes.emplace_back(server::SanctionChange{
            server::SanctionKind::Ban, target, {{.reason = reason, .since = utc_now()}}});
    }
    auto database = server::Database::in_memory("fixture", {});
    database.apply(changes);
    write_file_atomically(folder / "server.db", database.connection().image());
}

void make_client_files(const path& folder) {
    client::DiskFiles files{folder, folder};
    client::save_settings(files, {}, client_settings());
    client::update_records(files, [](client::Records& records) { records = client_records(); });
    write_file_atomically(folder / "player.key", format_key_file(player_key()));
    const std::string first =
        with_known_server({}, "example.org:7256", server_key().public_key, "");
    write_file_atomically(folder / "known_servers",
                          with_known_server(first, "[2001:db8::1]:7300", PublicKey{{0xc0}}, ""));
}

}  // namespace

void make_fixtures(const path& folder) {
    std::filesystem::create_directories(folder);
    write_file_atomically(folder / "schema/replay.fbs", text_of(replay_schema));
    make_replays(folder / "replays");
    for (const auto& [name, layout] : mazes()) {
        write_file_atomically(folder / "mazes" / (name + ".maze"), write_maze(Maze{layout}));
    }
    for (const auto& [name, text] : server_settings()) {
        write_file_atomically(folder / "server-settings" / (name + ".toml"), text);
    }
    make_server_files(folder / "server");
    make_client_files(folder / "client");
    make_fixtures_since_2_0(folder);
}

// Hidden, so it runs only when the target `release-fixtures` asks for it.
TEST_CASE("Make this version's fixtures", "[.make]") {
    const path folder = path{releases_folder} / program_version;
    if (exists(folder)) FAIL(folder << " exists: raise the version in CMakeLists.txt first");
    make_fixtures(folder);
}

}  // namespace pacman::test::released

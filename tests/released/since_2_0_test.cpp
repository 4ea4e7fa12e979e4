// What release 2.0.0 was the first to store. The files are in each release's "since-2.0".

#include <array>

#include "client/backend/disk/disk_files.hpp"
#include "client/settings/passwords.hpp"
#include "common/modes/custom_rules.hpp"
#include "common/system/files.hpp"
#include "server/store/database.hpp"
#include "tests/released/releases.hpp"
#include "tests/released/samples.hpp"
#include "tests/support/catch.hpp"

namespace pacman::test::released {
namespace {

constexpr const char* folder_since_2_0 = "since-2.0";
constexpr std::chrono::sys_seconds sample_date{std::chrono::seconds{1'798'675'200}};
constexpr Token sample_ticket{0x71, 0xc4};

/// A name for each kind of table but the standard one, in the order of ScoreKind.
constexpr std::array sample_tables{"5 lives, greedy ghosts", "maze of the day 2026-12-31",
                                   "random mazes", "custom maze 0123456789ab",
                                   "host's maze 0123456789ab"};

server::Sanctions sample_sanctions() {
    const std::string key = to_hex(player_key().public_key);
    return {{key, {.name = "Zoë", .reason = "Rude", .since = sample_date}},
            {"198.51.100.9",
             {.name = "Zoë",
              .since = sample_date,
              .until = sample_date + std::chrono::years{100},
              .player_key = key}}};
}

client::Settings settings_since_2_0() {
    client::Settings settings{
        .touch_pad = client::TouchPad::Always,
        .pads = {{"Arcade stick", {{0, client::Pad::B}, {2, client::Pad::Start}}}}};
    settings.bindings.set_button(client::Action::Button, client::Pad::RightTrigger);
    return settings;
}

client::Records records_since_2_0() {
    client::Records records{.unfinished_scores = {0, 120}, .player_names = {"", "Ann", "山川"}};
    for (const char* table : sample_tables) {
        records.scores.push_back({"Zoë", 900, "classic", table, 2, "Pocket", sample_date});
    }
    return records;
}

std::vector<path> folders_since_2_0(const Releases& releases) {
    std::vector<path> folders;
    for (const path& release : releases) {
        if (release.filename() != "1.0.0") folders.push_back(release / folder_since_2_0);
    }
    return folders;
}

TEST_CASE("A released database keeps its custom scores, its mutes and its bans that expire") {
    const Releases releases;
    for (const path& folder : folders_since_2_0(releases)) {
        CAPTURE(folder);
        const server::Tables tables = server::Database::open(folder / "server.db").read_tables();
        CHECK((tables.bans == sample_sanctions()));
        CHECK((tables.mutes == sample_sanctions()));
        REQUIRE(tables.scores.size() == sample_tables.size());
        for (std::size_t i = 0; i < sample_tables.size(); ++i) {
            const HighScore& score = tables.scores[i].score;
            CHECK(score.rules == sample_tables.at(i));
            CHECK(static_cast<std::size_t>(score_kind(score.rules)) == i + 1);
            CHECK((score.name == "Zoë" && score.score == 12'340 && score.level == 3));
        }
    }
}

TEST_CASE("A released client keeps its gamepads, its dated scores and its password tickets") {
    const Releases releases;
    for (const path& folder : folders_since_2_0(releases)) {
        CAPTURE(folder);
        client::DiskFiles files{folder, folder};
        const client::LoadedSettings loaded = client::load_settings(files);
        CHECK(loaded.problems.empty());
        CHECK((loaded.settings == settings_since_2_0()));
        CHECK((client::load_records(files) == records_since_2_0()));
        CHECK((client::stored_password_ticket(files, server_key().public_key) == sample_ticket));
    }
}

}  // namespace

void make_fixtures_since_2_0(const path& release) {
    const path folder = release / folder_since_2_0;
    std::vector<server::Change> changes;
    for (const char* table : sample_tables) {
        server::MatchRecord record = match_records().front();
        record.rules = table;
        record.entries.resize(record.seated);
        changes.emplace_back(record);
    }
    for (const auto& [target, sanction] : sample_sanctions()) {
        changes.emplace_back(server::SanctionChange{server::SanctionKind::Ban, target, sanction});
        changes.emplace_back(server::SanctionChange{server::SanctionKind::Mute, target, sanction});
    }
    auto database = server::Database::in_memory("fixture", {});
    database.apply(changes);
    write_file_atomically(folder / "server.db", database.connection().image());

    client::DiskFiles files{folder, folder};
    client::save_settings(files, {}, settings_since_2_0());
    client::update_records(files, [](client::Records& records) { records = records_since_2_0(); });
    client::store_password_ticket(files, server_key().public_key, sample_ticket);
}

}  // namespace pacman::test::released

#include "common/modes/mode.hpp"
#include "tests/released/releases.hpp"
#include "tests/released/samples.hpp"
#include "tests/support/catch.hpp"

namespace pacman::test::released {
namespace {

template <typename Message, typename Read>
void check_each(const path& folder, const Samples<Message>& samples, Read read) {
    for (const path& file : files_in(folder)) {
        CAPTURE(file);
        CHECK((read(bytes_of(file)) == samples.at(file.stem().string())));
    }
}

void check_snapshot(const Snapshot& found, const Snapshot& expected) {
    CHECK((found.world == expected.world));
    CHECK((found.events == expected.events));
    CHECK((found.report == expected.report));
}

TEST_CASE("Every released request, notice, input packet and status says what it said") {
    for (const path& release : Releases{}) {
        check_each(release / "requests", requests(), read_request);
        check_each(release / "notices", notices(), read_notice);
        check_each(release / "inputs", input_packets(), read_input_packet);
        check_each(release / "statuses", statuses(), read_status);
    }
}

TEST_CASE("Every released snapshot, full or a delta, gives the world that it gave") {
    const Samples<Scene> expected = scenes();
    for (const path& release : Releases{}) {
        for (const path& folder : files_in(release / "snapshots")) {
            CAPTURE(folder);
            const Scene& scene = expected.at(folder.filename().string());
            const notice::MatchStart& start = scene.start;
            CHECK((read_notice(bytes_of(folder / "start.bin")) == Notice{start}));
            const Game game{find_mode(start.rules.mode),
                            start.rules,
                            {std::make_shared<const Maze>(start.mazes.at(0))}};
            REQUIRE(game.mode != nullptr);

            History history{1};
            const auto read = [&](const char* name) {
                return read_snapshot(bytes_of(folder / name), start.epoch, game, history);
            };
            CHECK(!read("delta.bin"));
            check_snapshot(read("full.bin").value(), scene.full);
            history.add(scene.full.world);
            check_snapshot(read("delta.bin").value(), scene.delta);
        }
    }
}

}  // namespace
}  // namespace pacman::test::released

#pragma once

// Each folder here holds small files that one release wrote. docs/formats.md says how to add one.

#include <filesystem>
#include <string>
#include <vector>

#include "protocol/transport/bytes.hpp"
#include "tests/support/temporary_folder.hpp"

namespace pacman::test::released {

using std::filesystem::path;

inline constexpr const char* releases_folder = "tests/released";
inline constexpr const char* replay_schema = "protocol/replay/v1/replay.fbs";

/// Writes this version's fixtures, with the code that the programs use.
void make_fixtures(const path& folder);
void make_fixtures_since_2_0(const path& release);

/// A copy of each release's folder, which a test may write to, and one called "today" that this
/// version has just made.
class Releases {
public:
    Releases();

    [[nodiscard]] auto begin() const { return folders_.begin(); }
    [[nodiscard]] auto end() const { return folders_.end(); }

private:
    TemporaryFolder copies_;
    std::vector<path> folders_;
};

/// In the order of their names. There must be at least one.
[[nodiscard]] std::vector<path> files_in(const path& folder);
[[nodiscard]] std::string text_of(const path& file);
[[nodiscard]] Bytes bytes_of(const path& file);

}  // namespace pacman::test::released

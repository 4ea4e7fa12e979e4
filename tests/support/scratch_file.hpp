#pragma once

#include <filesystem>
#include <string>

#include "common/system/files.hpp"
#include "tests/support/temporary_folder.hpp"

namespace pacman::test {

/// The path of a file whose folder, and the one above that, have yet to be made.
struct Scratch {
    TemporaryFolder temporary;
    std::filesystem::path folder = temporary.path;
    std::filesystem::path file = folder / "deep" / "file";
};

inline std::string contents_of(const std::filesystem::path& path) {
    return read_file(path, 10'000);
}

}  // namespace pacman::test

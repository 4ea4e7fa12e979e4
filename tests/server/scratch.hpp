#pragma once

#include <filesystem>
#include <system_error>

#include "protocol/transport/keys.hpp"

namespace pacman::test {

/// A new folder, removed at the end.
struct ScratchFolder {
    ScratchFolder() { std::filesystem::create_directory(path); }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("pacman-test-" + to_hex(system_entropy().bytes<8>()));
};

}  // namespace pacman::test

#pragma once

#include <filesystem>

#include "protocol/transport/entropy.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::test {

/// A path that nothing else uses. Whatever is made there is deleted afterwards.
struct TemporaryFolder {
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("pacman-test-" + to_hex(system_entropy().bytes<8>()));
};

}  // namespace pacman::test

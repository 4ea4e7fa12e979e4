#pragma once

#include <filesystem>
#include <string>

#include "protocol/transport/entropy.hpp"

namespace pacman::client {

/// An empty folder for the length of a test.
struct Scratch {
    Scratch() { std::filesystem::create_directory(path); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("pacman-" + std::to_string(system_entropy().number()));
};

}  // namespace pacman::client

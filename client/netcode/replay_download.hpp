#pragma once

#include <cstddef>

#include "protocol/messages/notice.hpp"

namespace pacman::client {

/// A replay file that arrives in pieces.
struct ReplayDownload {
    bool is_wanted = false;
    std::size_t total = 0;
    Bytes bytes;

    /// Ignores a piece that was not asked for, or that does not follow on from what is here.
    void add(const notice::ReplayPiece& piece) {
        if (!is_wanted || is_complete()) return;
        if (piece.offset == 0) *this = {true, piece.total};
        if (piece.offset != bytes.size() || piece.total != total) return;
        bytes.insert(bytes.end(), piece.bytes.begin(), piece.bytes.end());
    }

    [[nodiscard]] bool is_complete() const { return total > 0 && bytes.size() == total; }
    [[nodiscard]] float progress() const {
        return total == 0 ? 0 : static_cast<float>(bytes.size()) / static_cast<float>(total);
    }
};

}  // namespace pacman::client

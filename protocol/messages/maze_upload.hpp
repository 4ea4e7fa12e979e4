#pragma once

// A maze is larger than a request may be, so it goes up as the pieces of a `Maze` FlatBuffer.

#include <optional>
#include <vector>

#include "common/maze/layout.hpp"
#include "protocol/messages/request.hpp"

namespace pacman {

/// The requests to send, in order.
[[nodiscard]] std::vector<request::UploadMaze> maze_upload_pieces(const Layout& layout);

/// From the pieces' bytes, joined. Nothing if they are malformed. The name comes out fit for a
/// maze, and the rest is checked when it is made a Maze.
[[nodiscard]] std::optional<Layout> read_uploaded_maze(ByteView bytes);

}  // namespace pacman

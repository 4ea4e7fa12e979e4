#pragma once

#include "protocol/messages/request.hpp"

namespace pacman::client {

// Each has its names tidied and cut as the server would, so that it is not too long to send.
[[nodiscard]] request::Join tidied(request::Join join);
[[nodiscard]] Request tidied(Request request);

}  // namespace pacman::client

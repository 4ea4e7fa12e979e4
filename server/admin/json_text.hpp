#pragma once

#include <string>

namespace pacman::server {

/// What --json prints. A name from a file need not be UTF-8, and must not cost the whole answer.
/// The type is a parameter only to keep the JSON library out of this header.
template <typename Json>
[[nodiscard]] std::string json_text(const Json& value) {
    return value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace pacman::server

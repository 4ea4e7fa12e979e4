#include "common/system/utc.hpp"

#include <fmt/chrono.h>

namespace pacman {

std::chrono::sys_seconds utc_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string utc_text(std::chrono::sys_seconds time) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(time.time_since_epoch().count()));
}

}  // namespace pacman

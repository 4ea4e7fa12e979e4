#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include <sys/ioctl.h>
#include <unistd.h>

#include "client/bot/terminal.hpp"
#include "client/bot/text_picture.hpp"

namespace pacman::client {
namespace {

constexpr std::chrono::milliseconds live_interval{50};
constexpr std::chrono::seconds plain_interval{4};
constexpr int panel_columns = 22;

bool takes_colours(std::FILE* out) {
    const char* term = std::getenv("TERM");
    return isatty(fileno(out)) != 0 && std::getenv("NO_COLOR") == nullptr &&
           (term == nullptr || std::string_view(term) != "dumb");
}

TextStyle style_that_fits(std::FILE* out, const Maze& maze) {
    winsize size{};
    if (ioctl(fileno(out), TIOCGWINSZ, &size) != 0 || size.ws_row == 0) return TextStyle::Colour;
    const bool fits =
        size.ws_row > maze.height() && size.ws_col >= 2 * maze.width() + panel_columns;
    return fits ? TextStyle::Colour : TextStyle::Compact;
}

}  // namespace

Terminal::Terminal(std::FILE* out) : out_(out), live_(takes_colours(out)) {}

Terminal::~Terminal() {
    // The cursor, and the wrapping of long lines, come back.
    if (live_ && has_drawn_) std::fputs("\x1b[?25h\x1b[?7h", out_);
}

void Terminal::show(const Scene& scene, const SeatNames& names, Time now) {
    if (now < next_frame_) return;
    std::string frame;
    if (live_) {
        next_frame_ = now + live_interval;
        if (!std::exchange(has_drawn_, true)) frame = "\x1b[?25l\x1b[?7l\x1b[2J";
        const TextStyle style = style_that_fits(out_, scene.game->maze(scene.world));
        frame += "\x1b[H" + text_picture(scene, names, style) + "\x1b[J";
    } else {
        next_frame_ = now + plain_interval;
        frame = text_picture(scene, names, TextStyle::Plain) + "\n";
    }
    std::fputs(frame.c_str(), out_);
    std::fflush(out_);
}

}  // namespace pacman::client

#include "client/screens/room/chat_log.hpp"

#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "client/netcode/names.hpp"
#include "client/screens/room/room_widgets.hpp"

namespace pacman::client {
namespace {

constexpr std::size_t max_chat_lines = 40;
constexpr std::chrono::seconds chat_time_on_show{8};
/// A longer line from the server, such as its welcome, might not fit the chat's box, so it is
/// shown as a toast too.
constexpr std::size_t max_short_line_bytes = 60;

}  // namespace

void add_chat_line(App& app, ChatLog& log, notice::Chat chat, const SeatNames& names) {
    const bool is_toast = chat.from.empty() && chat.text.size() > max_short_line_bytes;
    if (is_toast) app.toast(chat.text);
    ChatLine line{.chat = std::move(chat),
                  .new_until = is_toast ? Time{} : app.now() + chat_time_on_show};
    for (const SeatId seat : all_seats) {
        if (!names[seat].empty() && names[seat] == line.chat.from) line.seat = seat;
    }
    if (log.size() == max_chat_lines) log.pop_front();
    log.push_back(std::move(line));
    app.play(Sound::Chat);
}

Rect draw_chat(Canvas& canvas, Rect box, const ChatLog& chat, Time now) {
    const bool is_narrow = box.width < 220;
    const float size = is_narrow ? 12 : 13;
    const float pitch = is_narrow ? 16 : 18;
    for (const auto& line : std::views::reverse(chat)) {
        if (line.new_until < now) continue;
        const std::string& from = line.chat.from;
        // The server's own lines are in a colour that no player's words can have.
        const TextStyle style = plain(size, from.empty() ? ink::pink : ink::text);
        const std::string name =
            from.empty() ? ""
                         : fmt::format("{}{}:", isolated(from), line.seat ? "" : " (watching)");
        // A name that would take much of the width has a row to itself.
        float indent = name.empty() ? 0 : canvas.width_of(name, style) + 5;
        const bool has_own_row = indent > box.width * 0.4F;
        if (has_own_row) indent = 0;
        auto rows = canvas.wrapped(line.chat.text, box.width - indent - 8, style);
        if (has_own_row) rows.insert(rows.begin(), "");
        for (std::size_t row = rows.size(); row-- > 0;) {
            if (box.height < pitch) return box;
            const Rect strip = inset(cut_bottom(box, pitch, 0), 4, 0);
            canvas.text(rows[row], {strip.left + indent, strip.centre().y}, style);
            if (row > 0) continue;
            canvas.text(name, strip,
                        plain(size, line.seat ? colour_of(canvas, line.seat) : ink::faint));
        }
    }
    return box;
}

}  // namespace pacman::client

#include "client/screens/room/chat_bar.hpp"

#include "client/screens/room/room_art.hpp"

namespace pacman::client {

Page ChatBar::page(Box box, std::function<void()> send) {
    Page page;
    page.add(field("", message_, box, std::move(send))).value = "Enter sends, Esc cancels";
    return page;
}

void ChatBar::open(Device device) {
    is_open_ = true;
    message_.clear();
    form_.start_typing("", device);
}

void ChatBar::handle(const Gesture& gesture, Visit& visit) {
    const auto send = [&] {
        if (!message_.text().empty()) visit.send(request::Say{message_.text()});
        is_open_ = false;
    };
    form_.handle(page({}, send), gesture);
    if (gesture.command == Command::Back) is_open_ = false;
}

void ChatBar::draw(Canvas& canvas, const Visit& visit, Time now) {
    constexpr std::chrono::seconds time_on_show{8};
    const float left = canvas.edges().left + 6;
    const float foot = bottom_of(canvas.edges()) - 40;
    const float height = is_open_ ? 160 : 80;
    draw_chat(canvas, {left, foot - height - 26, 280, height}, visit.chat(),
              is_open_ ? Time{} : now - time_on_show);
    if (is_open_) form_.draw(canvas, page({left, foot - 24, 340, 24}, {}));
}

}  // namespace pacman::client

#include "client/screens/room/chat_bar.hpp"

#include "client/screens/ui/widgets.hpp"

namespace pacman::client {

Page ChatBar::page(Rect safe, const std::function<void()>& send) {
    Rect room = inset(safe, gap);
    Rect row = cut_bottom(room, touch_target);
    row.width = std::min(row.width, 560.0F);
    Page page{.focus = "chat"};
    page.add(icon_button("BACK", cut_left(row, touch_target), draw_back_icon,
                         [this] { is_open_ = false; }));
    const Rect send_box = cut_right(row, 80);
    Item& entry = page.add(field("", message_, row, send));
    entry.id = "chat";
    entry.value = "Say something";
    page.add(button("SEND", send_box, send));
    return page;
}

void ChatBar::open(Device device, LocalIndex sender) {
    sender_ = sender;
    is_open_ = true;
    device_ = device;
    message_.clear();
    form_.start_typing("chat", device);
}

bool ChatBar::takes(const UiEvent& event, const LocalPlayers& players) const {
    if (!is_open_ || !players.are_several()) return is_open_;
    if (event.device == Device::Keyboard && device_ != Device::Gamepad) return true;
    if (!event.controller()) return event.text.empty();
    return players.player_of(event) == sender_;
}

void ChatBar::handle(const UiEvent& event, ServerScreen& screen) {
    const auto send = [&] {
        if (!message_.text().empty()) screen.send(request::Say{message_.text(), sender_});
        is_open_ = false;
    };
    form_.handle(page(safe_, send), event);
    if (event.command == Command::Back) is_open_ = false;
}

void ChatBar::draw(Canvas& canvas, const ServerScreen& screen, bool with_history) {
    safe_ = canvas.safe();
    Page shown = page(safe_, {});
    Rect room = inset(safe_, gap);
    cut_bottom(room, touch_target);
    Rect edges = canvas.edges();
    shown.draw(cut_bottom(edges, edges.bottom() - room.bottom()),
               [](Canvas& on, Rect box) { on.fill(box, ink::black); });
    if (with_history) {
        canvas.dim(0.6F);
        Rect lines = cut_bottom(room, std::min(room.height, 180.0F));
        lines.width = std::min(lines.width, 560.0F);
        shown.draw(shown.add_panel(lines),
                   [&](Canvas& on, Rect box) { draw_chat(on, box, screen.chat()); });
    }
    form_.draw(canvas, std::move(shown), device_);
}

}  // namespace pacman::client

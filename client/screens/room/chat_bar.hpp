#pragma once

#include "client/screens/room/visit.hpp"
#include "client/screens/ui/form.hpp"

namespace pacman::client {

/// Chat in the corner of a match or its results: the latest lines, and a field while typing.
class ChatBar {
public:
    void open(Device device);
    [[nodiscard]] bool is_open() const { return is_open_; }
    /// While it is open.
    void handle(const Gesture& gesture, Visit& visit);
    void draw(Canvas& canvas, const Visit& visit, Time now);

private:
    [[nodiscard]] Page page(Box box, std::function<void()> send);

    bool is_open_ = false;
    Form form_;
    TextBox message_{max_chat_characters};
};

}  // namespace pacman::client

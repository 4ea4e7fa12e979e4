#include "client/backend/web/web_link.hpp"

#include <utility>

#include "client/backend/web/script.hpp"
#include "protocol/transport/keys.hpp"

namespace pacman::client {

PACMAN_SCRIPT(void, js_send, (const Link* link, Slice datagram, int backlog), socket.send)
PACMAN_SCRIPT(Offer, js_receive, (const Link* link), socket.receive)
PACMAN_SCRIPT(void, js_close, (const Link* link), socket.close)
PACMAN_SCRIPT(Offer, js_socket_error, (const Link* link), socket.errorOf)
PACMAN_SCRIPT(bool, js_is_unloading, (), lifecycle.isUnloading)
PACMAN_SCRIPT(double, js_time_asleep, (), lifecycle.timeAsleep)
PACMAN_SCRIPT(void, js_keep_token, (Slice token), storage.keepToken)
PACMAN_SCRIPT(Offer, js_take_token, (), storage.takeToken)

namespace {

/// A page is not told its server's address, so one from the range for documentation stands in.
constexpr Address page_server_address = ipv4_address({192, 0, 2, 1}, 1);

class WebLink final : public Link {
public:
    WebLink() = default;
    WebLink(const WebLink&) = delete;
    WebLink& operator=(const WebLink&) = delete;
    ~WebLink() override { js_close(this); }

    std::optional<std::vector<Address>> resolve() override {
        return std::vector{page_server_address};
    }

    void send(ByteView datagram, const Path& /*path*/) override {
        js_send(this, datagram, max_stream_backlog_bytes);
    }

    std::optional<Datagram> receive(Time /*now*/) override {
        const std::optional<std::string> message = take(js_receive(this));
        if (!message) return std::nullopt;
        received_.assign(message->begin(), message->end());
        return Datagram{received_, {.remote = page_server_address}};
    }

    void reopen() override { js_close(this); }

    Duration take_time_asleep() override {
        const double before = std::exchange(asleep_ms_, js_time_asleep());
        // The two clocks are rounded differently, so a small change is no sleep.
        const std::chrono::duration<double, std::milli> slept{asleep_ms_ - before};
        return slept > std::chrono::milliseconds{250} ? std::chrono::round<Duration>(slept)
                                                      : Duration{};
    }

    [[nodiscard]] Transport transport() const override { return Transport::WebSocket; }

    [[nodiscard]] std::optional<std::string> stream_error() const override {
        return take(js_socket_error(this));
    }

    [[nodiscard]] bool is_unloading() const override { return js_is_unloading(); }

    void keep_token(const Token& token) override { js_keep_token(to_hex(ByteView{token})); }

    std::optional<Token> take_token() override {
        return array_from_hex<Token>(take(js_take_token()).value_or(""));
    }

private:
    Bytes received_;
    double asleep_ms_ = js_time_asleep();
};

}  // namespace

std::shared_ptr<Link> open_web_link() {
    return std::make_shared<WebLink>();
}

}  // namespace pacman::client

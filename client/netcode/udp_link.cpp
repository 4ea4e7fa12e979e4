#include "client/netcode/udp_link.hpp"

#include <algorithm>
#include <utility>

#include "protocol/transport/entropy.hpp"

namespace pacman::client {

UdpLink::BadLine::BadLine(const LinkProfile& profile)
    : up(profile, static_cast<std::uint32_t>(system_entropy().number())),
      down(profile, static_cast<std::uint32_t>(system_entropy().number())) {}

UdpLink::UdpLink(const std::optional<LinkProfile>& simulated) : line_(simulated) {}

UdpLink::UdpLink(const std::optional<LinkProfile>& simulated, SocketGroup& group, std::size_t tag)
    : socket_(group, tag), line_(simulated) {}

void UdpLink::send(ByteView datagram, const Path& path) {
    if (!line_) return socket_.send(datagram, path);
    const Time now = Time::clock::now();
    line_->up.send(datagram, path, now);
    release_until(now);
}

std::optional<Datagram> UdpLink::receive(Time now) {
    if (!line_) return socket_.receive();
    release_until(now);
    while (const std::optional<Datagram> datagram = socket_.receive()) {
        line_->down.send(datagram->bytes, datagram->path, now);
    }
    delivered_ = line_->down.receive(now);
    if (!delivered_) return std::nullopt;
    return Datagram{delivered_->bytes, delivered_->path};
}

std::optional<Time> UdpLink::next_delivery() const {
    if (!line_) return std::nullopt;
    const Time next = std::min(line_->up.next_delivery().value_or(Time::max()),
                               line_->down.next_delivery().value_or(Time::max()));
    return next == Time::max() ? std::nullopt : std::optional{next};
}

bool UdpLink::wait_until(Time deadline) {
    const Time wake = std::min(deadline, next_delivery().value_or(deadline));
    return socket_.wait_until(wake) || wake < deadline;
}

Duration UdpLink::clock_gap() {
    return std::chrono::system_clock::now().time_since_epoch() -
           Time::clock::now().time_since_epoch();
}

Duration UdpLink::take_time_asleep() {
    const Duration before = std::exchange(clock_gap_, clock_gap());
    return clock_gap_ - before;
}

void UdpLink::flush() {
    if (line_) release_until(Time::max());
}

void UdpLink::release_until(Time time) {
    while (const std::optional<DelayedDatagram> due = line_->up.receive(time)) {
        socket_.send(due->bytes, due->path);
    }
}

}  // namespace pacman::client

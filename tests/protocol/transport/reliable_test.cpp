#include "protocol/transport/reliable.hpp"

#include "tests/protocol/transport/network.hpp"

namespace pacman::test {
namespace {

using Numbers = std::vector<int>;

/// On a round trip of 48 ms, at which a segment is overdue after 100.
struct SendingEnd {
    explicit SendingEnd(std::size_t segments) {
        REQUIRE(sender.push(Bytes(segments * transport::max_segment_bytes - 4)));
    }

    Numbers sent_at(Duration time) {
        Numbers numbers;
        while (const auto segment = sender.next_segment(Time{time}, 48ms)) {
            numbers.push_back(segment->number);
            REQUIRE(numbers.size() <= 32);
        }
        return numbers;
    }

    transport::ReliableSender sender{max_reliable_bytes_down};
};

TEST_CASE("A sender stays within 32 segments of its oldest unacknowledged one") {
    SendingEnd end{40};
    CHECK(end.sent_at(0ms).size() == 32);
    end.sender.acknowledge({0, 0xffff'ffff});
    CHECK(end.sent_at(1ms).empty());
    end.sender.acknowledge({2});
    CHECK(end.sent_at(2ms) == Numbers{32, 33});
}

TEST_CASE("With no acks only the oldest segment is resent, at doubling intervals up to 250 ms") {
    SendingEnd end{3};
    end.sent_at(0ms);
    for (const Duration due : {100ms, 300ms, 550ms, 800ms, 1050ms}) {
        CHECK(end.sent_at(due - 1ms).empty());
        CHECK(end.sent_at(due) == Numbers{0});
    }
}

TEST_CASE("Segments that an ack says are held are not resent, and the others are") {
    SendingEnd end{6};
    end.sent_at(0ms);
    end.sender.acknowledge({1, 0b101});
    CHECK(end.sent_at(100ms) == Numbers{1, 3, 5});
}

TEST_CASE("An ack of a segment not yet sent, or one overtaken by another, changes nothing") {
    SendingEnd end{4};
    end.sent_at(0ms);
    end.sender.acknowledge({5});
    CHECK(end.sender.backlog() == 4 * transport::max_segment_bytes);
    end.sender.acknowledge({1});
    end.sender.acknowledge({0, 0b11});
    CHECK(end.sent_at(100ms) == Numbers{1, 2, 3});
    end.sender.acknowledge({4});
    CHECK(end.sender.is_idle());
}

TEST_CASE("A receiver holds segments fewer than 32 ahead, and its ack says which") {
    transport::ReliableReceiver receiver{100};
    const Bytes zeros(4);
    for (const int number : {1, 3, 31, 32, 34, 65'535}) {
        receiver.accept({static_cast<std::uint16_t>(number), zeros});
    }
    receiver.accept({0, {}});
    CHECK(receiver.ack().first_missing == 0);
    CHECK(receiver.ack().held == 0x4000'0005);
    receiver.accept({0, zeros});
    CHECK(receiver.ack().first_missing == 2);
    CHECK(receiver.ack().held == 0x1000'0001);
    for (std::uint16_t number = 2; number < 31; ++number) receiver.accept({number, zeros});
    CHECK(receiver.ack().first_missing == 32);
    CHECK(receiver.ack().held == 0);
}

}  // namespace
}  // namespace pacman::test

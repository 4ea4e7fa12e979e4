#include "server/store/writer.hpp"

#include <future>
#include <stdexcept>
#include <string>

#include "tests/support/catch.hpp"

namespace pacman::server {
namespace {

TEST_CASE("A stuck writer refuses jobs beyond its limits, and then runs urgent ones first") {
    std::string order;
    std::promise<void> stuck;
    std::promise<void> released;
    {
        Writer writer;
        CHECK(writer.post([&] {
            stuck.set_value();
            released.get_future().wait();
        }));
        stuck.get_future().wait();
        CHECK(writer.post([&] { order += 'a'; }, Writer::max_bytes));
        CHECK_FALSE(writer.post([&] { order += 'x'; }, 1));
        CHECK(writer.post([&] { order += 'b'; }));
        std::size_t waiting = 2;
        while (writer.post([] {})) ++waiting;
        CHECK(waiting == Writer::max_jobs);
        CHECK(writer.post_urgent([&] { order += '!'; }));
        released.set_value();
    }
    CHECK(order == "!ab");
}

TEST_CASE("A job that throws is logged, and the next one runs") {
    std::string seen;
    Writer writer{{[&](LogLevel, std::string_view line) { seen += line; }}};
    CHECK(writer.post([] { throw std::runtime_error{"full"}; }));
    CHECK(writer.post([&] { seen += ", next"; }));
    writer.wait_until_idle();
    CHECK(seen == "full, next");
}

}  // namespace
}  // namespace pacman::server

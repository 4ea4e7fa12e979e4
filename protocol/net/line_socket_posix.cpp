#include <system_error>
#include <thread>
#include <utility>

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/read.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>

#include "common/system/short_path.hpp"
#include "protocol/net/line_exchange.hpp"

namespace pacman {
namespace {

using Unix = asio::local::stream_protocol;

constexpr std::chrono::seconds repair_interval{1};

/// Asio's codes do not compare equal to std::errc's.
[[noreturn]] void throw_as_errno(asio::error_code error) {
    throw std::system_error{error.value(), std::generic_category()};
}

}  // namespace

class LineServer::Listener {
public:
    Listener(std::filesystem::path file, Handler handler)
        : file_(std::move(file)), handler_(std::move(handler)) {
        listen();
        repair();
        thread_ = std::thread([this] { context_.run(); });
    }

    ~Listener() {
        context_.stop();
        thread_.join();
        std::error_code gone;
        remove(file_, gone);
    }

private:
    void listen() {
        Unix::acceptor acceptor{context_, Unix{}};
        asio::error_code error;
        if (acceptor.bind(ShortPath{file_}.name(), error), error) throw_as_errno(error);
        // Nobody can connect before listen(), so the mode that it was made with does no harm.
        using std::filesystem::perms;
        std::filesystem::permissions(file_, perms::owner_read | perms::owner_write);
        acceptor.listen();
        acceptor_ = std::move(acceptor);
    }

    /// A failure, such as running out of descriptors, would repeat at once; repair() tries again.
    void accept() {
        is_accepting_ = true;
        acceptor_.async_accept([this](asio::error_code error, Unix::socket socket) {
            is_accepting_ = false;
            if (!error)
                std::make_shared<LineExchange<Unix::socket>>(std::move(socket))->start(handler_);
            if (!error || error == asio::error::operation_aborted) accept();
        });
    }

    void repair() {
        try {
            if (!exists(file_)) listen();
        } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
            // The folder is not back yet, and the next try may work.
        }
        if (!is_accepting_) accept();
        timer_.expires_after(repair_interval);
        timer_.async_wait([this](asio::error_code) { repair(); });
    }

    std::filesystem::path file_;
    Handler handler_;
    asio::io_context context_{1};
    Unix::acceptor acceptor_{context_};
    asio::steady_timer timer_{context_};
    bool is_accepting_ = false;
    std::thread thread_;
};

LineServer::LineServer(const std::filesystem::path& file, Handler handler)
    : listener_(std::make_unique<Listener>(file, std::move(handler))) {}

LineServer::~LineServer() = default;

bool is_line_socket(const std::filesystem::directory_entry& entry) {
    std::error_code gone;
    return entry.is_socket(gone);
}

std::string send_line(const std::filesystem::path& file, std::string_view line,
                      std::chrono::milliseconds timeout) {
    const ShortPath alias{file};
    std::string answer;
    asio::error_code result = asio::error::timed_out;
    asio::io_context context{1};
    Unix::socket socket{context};
    const auto on_read = [&](asio::error_code error, std::size_t) {
        result = error ? error : asio::error::message_size;
    };
    const auto on_written = [&](asio::error_code, std::size_t) {
        asio::async_read(socket, asio::dynamic_buffer(answer, max_line_answer_bytes), on_read);
    };
    socket.async_connect(alias.name(), [&](asio::error_code error) {
        if (error) throw_as_errno(error);
        asio::async_write(socket, asio::buffer(line.data(), line.size()), on_written);
    });
    context.run_for(timeout);
    if (result != asio::error::eof) throw_as_errno(result);
    return answer;
}

}  // namespace pacman

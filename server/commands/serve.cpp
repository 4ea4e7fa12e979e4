#include "server/commands/serve.hpp"

#include <cstdlib>
#include <future>
#include <iostream>
#include <optional>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "common/qr/qr_code.hpp"
#include "common/system/process.hpp"
#include "server/admin/admin_socket.hpp"
#include "server/agones/agones.hpp"
#include "server/app/server.hpp"
#include "server/status/status_server.hpp"

namespace pacman::server {
namespace {

/// For `admin drain`, where neither it nor the settings give a limit.
constexpr std::chrono::minutes fallback_drain{10};
/// These two together fit the ten seconds that Docker allows a stop.
constexpr std::chrono::seconds save_timeout{8};
constexpr std::chrono::milliseconds exit_timeout{1500};

/// Once started, ends the process if it is not destroyed in time. A stuck disk, sidecar or reader
/// of the log then cannot hold up a stop, and the store is as safe from this as from any crash.
class ExitDeadline {
public:
    ~ExitDeadline() {
        in_time_.set_value();
        if (thread_.joinable()) thread_.join();
    }

    void start(int status) {
        thread_ = std::thread([status, done = in_time_.get_future()] {
            if (done.wait_for(exit_timeout) == std::future_status::timeout) std::_Exit(status);
        });
    }

private:
    std::promise<void> in_time_;
    std::thread thread_;
};

/// Prints the server's link as a QR code, and again whenever it changes.
class QrPrinter {
public:
    void show(const std::string& link) {
        // On a thread, and one at a time, since a terminal that is paused must not pause the game.
        const bool is_busy = printing_.valid() && printing_.wait_for(std::chrono::seconds{0}) ==
                                                      std::future_status::timeout;
        if (is_busy || std::exchange(shown_, link) == link) return;
        printing_ = std::async(std::launch::async, [link] {
            if (const std::optional<QrCode> code = QrCode::encode(link)) {
                std::cout << fmt::format("{}Scan it or open {}\n", terminal_text(*code), link)
                          << std::flush;
            }
        });
    }

private:
    std::string shown_;
    std::future<void> printing_;
};

}  // namespace

bool serve(const Settings& settings) {
    survive_failed_writes();

    // These end in reverse: the server has saved before Agones hears that it may be deleted.
    ExitDeadline deadline;
    HostOptions options = settings.host;
    const Log& log = options.log = console_log(settings.log_level, settings.log_format);
    for (const std::string& warning : settings.warnings) log.warning(warning);
    std::optional<Agones> agones;
    if (settings.agones) agones.emplace(sidecar_port(), log);
    std::optional<StatusServer> http;
    // A status page that is given the game's port number takes it before the browsers' page can.
    if (settings.http && settings.http->port == options.port && options.port != 0) {
        http.emplace(*settings.http, options, Report{});
    }
    Server server{options};

    const bool drains = settings.drain.count() > 0;
    bool signalled = false;
    server.loop().on_stop_request([&](bool is_urgent) {
        const bool may_drain = !std::exchange(signalled, true) && drains && !is_urgent;
        may_drain ? server.drain(settings.drain) : server.loop().stop();
    });
    if (settings.http) {
        const Report first = take_report(server, Time::clock::now());
        if (!http) http.emplace(*settings.http, options, first);
        http->publish(first);
        log.info("status page at http://" + to_string(http->address()) + '/');
    }
    const AdminSocket admin{server, log, drains ? settings.drain : fallback_drain};
    const bool shows_qr_code = is_terminal(stdout) && !server.port().link().empty() &&
                               settings.log_format == LogFormat::Plain;
    QrPrinter qr_printer;
    server.loop().on_heartbeat([&] {
        if (shows_qr_code) qr_printer.show(to_string(server.invitation()));
        if (http) http->publish(take_report(server, Time::clock::now()));
        if (agones) agones->publish(take_report(server, Time::clock::now()));
    });

    const bool is_saved = server.run(save_timeout);
    deadline.start(is_saved ? EXIT_SUCCESS : EXIT_FAILURE);
    return is_saved;
}

}  // namespace pacman::server

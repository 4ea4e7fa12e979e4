#include "server/admin/admin_socket.hpp"

#include <algorithm>
#include <system_error>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/words.hpp"
#include "common/system/files.hpp"
#include "protocol/net/resolve.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;
using Message = nlohmann::ordered_json;

constexpr int admin_version = 2;
constexpr std::string_view socket_prefix = "admin-";
constexpr std::chrono::milliseconds probe_timeout{250};
constexpr std::chrono::seconds answer_timeout{10};
/// With the query that follows, it fits a health check's five seconds.
constexpr std::chrono::seconds address_timeout{2};

struct FoundSocket {
    fs::path file;
    std::string port;
    bool is_stale = false;
};

std::string as_line(const Message& message) {
    return message.dump(-1, ' ', false, Message::error_handler_t::replace) + '\n';
}

bool refuses_connections(const fs::path& file) {
    try {
        static_cast<void>(send_line(file, "\n", probe_timeout));
        return false;
    } catch (const std::system_error& error) {
        return error.code() == std::errc::connection_refused;
    }
}

std::vector<FoundSocket> find_sockets(const fs::path& data_dir) {
    std::vector<FoundSocket> found;
    std::error_code error;
    const fs::directory_iterator listing{data_dir, error};
    if (error && error != std::errc::no_such_file_or_directory) {
        throw UserError{
            fmt::format("cannot read {} ({}): run this as the user that runs the server",
                        data_dir.string(), error.message())};
    }
    for (const fs::directory_entry& entry : listing) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with(socket_prefix) || !is_line_socket(entry)) continue;
        const std::string port = name.substr(0, name.rfind('-')).erase(0, socket_prefix.size());
        found.push_back({entry.path(), port, refuses_connections(entry.path())});
    }
    return found;
}

std::string answer_admin(Server& server, const Log& log, std::string_view line,
                         std::chrono::seconds usual_drain) {
    try {
        const Message request = Message::parse(line);
        if (request.at("version") != admin_version) {
            throw UserError{"the server is of another version: use its own pacman-server"};
        }
        if (!request.contains("command")) {
            const Address bound = server.port().udp().local_address();
            return as_line({{"ip", ip_to_string(bound)}, {"port", bound.port}});
        }
        const auto flag = [&](const char* name) {
            return request.contains(name) ? std::optional{request[name].get<std::string>()}
                                          : std::nullopt;
        };
        const AdminAnswer answer =
            run_admin_command(server,
                              {request.at("command").get<std::vector<std::string>>(), flag("id"),
                               flag("address"), flag("for")},
                              usual_drain);
        if (answer.is_action) log.info(fmt::format("admin: {}", answer.text));
        return as_line({{"text", answer.text}, {"json", answer.json}});
    } catch (const UserError& error) {
        return as_line({{"error", error.what()}});
    } catch (const std::exception&) {
        return as_line({{"error", "the command is too long or malformed: see `admin --help`"}});
    }
}

fs::path choose_socket(const fs::path& data_dir, const std::optional<std::string>& port) {
    std::vector<FoundSocket> sockets = find_sockets(data_dir);
    std::erase_if(sockets, [&](const FoundSocket& socket) {
        return socket.is_stale || (port && socket.port != *port);
    });
    if (sockets.size() == 1) return sockets.front().file;
    if (sockets.empty()) {
        throw UserError{fmt::format(
            "no pacman-server is running on {}{}: start one, or give the --data-dir that it was "
            "given",
            data_dir.string(), port ? fmt::format(" with port {}", in_quotes(*port)) : "")};
    }
    std::vector<std::string_view> ports;
    ports.reserve(sockets.size());
    for (const FoundSocket& socket : sockets) ports.emplace_back(socket.port);
    throw UserError{fmt::format("several servers are running on {}: choose one with --port ({})",
                                data_dir.string(), joined(ports, ", "))};
}

Message ask(const fs::path& file, Message request, std::chrono::seconds timeout) {
    request["version"] = admin_version;
    try {
        Message answer = Message::parse(send_line(file, as_line(request), timeout));
        if (answer.contains("error")) throw UserError{answer["error"].get<std::string>()};
        return answer;
    } catch (const std::system_error& error) {
        throw UserError{fmt::format(
            "cannot reach the server at {} ({}): check that it is running, and as this user",
            file.string(), error.code().message())};
    } catch (const Message::exception&) {
        throw UserError{"the server stopped before it answered: see its log"};
    }
}

}  // namespace

AdminSocket::AdminSocket(Server& server, const Log& log, std::chrono::seconds usual_drain) {
    const fs::path file = server.data_dir() / fmt::format("{}{}-{}.sock", socket_prefix,
                                                          server.port().udp().local_address().port,
                                                          to_hex(system_entropy().bytes<4>()));
    try {
        // Between its bind() and its listen(), another server's socket looks stale.
        const FolderLock lock{file};
        for (const FoundSocket& socket : find_sockets(server.data_dir())) {
            if (socket.is_stale) fs::remove(socket.file);
        }
        listener_.emplace(file, [=, &server](std::string_view line) {
            return answer_admin(server, log, line, usual_drain);
        });
    } catch (const std::runtime_error& error) {
        log.warning(fmt::format("admin commands will not work, as there can be no socket in {}: {}",
                                server.data_dir().string(), error.what()));
    }
}

bool has_running_server(const fs::path& data_dir) {
    return !std::ranges::all_of(find_sockets(data_dir), &FoundSocket::is_stale);
}

std::optional<Address> running_address(const fs::path& data_dir, std::uint16_t port) {
    std::vector<FoundSocket> sockets = find_sockets(data_dir);
    std::erase_if(sockets, [](const FoundSocket& socket) { return socket.is_stale; });
    const auto chosen = sockets.size() == 1
                            ? sockets.begin()
                            : std::ranges::find(sockets, std::to_string(port), &FoundSocket::port);
    if (chosen == sockets.end()) return std::nullopt;
    const Message answer = ask(chosen->file, Message::object(), address_timeout);
    std::optional<Address> bound = parse_ip(answer.value("ip", ""));
    if (bound) bound->port = answer.value("port", port);
    return bound;
}

AdminAnswer ask_admin(const fs::path& data_dir, const std::optional<std::string>& port,
                      const AdminRequest& request) {
    const fs::path file = choose_socket(data_dir, port);
    Message message{{"command", request.words}};
    if (request.id) message["id"] = *request.id;
    if (request.address) message["address"] = *request.address;
    if (request.duration) message["for"] = *request.duration;
    const Message answer = ask(file, message, answer_timeout);
    return {answer.value("text", ""), answer.value("json", "")};
}

}  // namespace pacman::server

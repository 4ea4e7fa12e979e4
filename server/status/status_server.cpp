#include "server/status/status_server.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <sodium.h>

#include "common/base/error.hpp"
#include "common/base/words.hpp"
#include "server/status/documents.hpp"

namespace pacman::server {
namespace {

/// The password in an Authorization header (RFC 7617), whatever the user name. Empty if none.
std::string basic_password(std::string_view header) {
    constexpr std::string_view scheme = "basic ";
    if (lower_case(header.substr(0, scheme.size())) != scheme) return {};
    header.remove_prefix(scheme.size());

    std::string credentials(header.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(credentials.data()), credentials.size(),
                          header.data(), header.size(), " ", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        return {};
    }
    credentials.resize(size);
    const std::size_t colon = credentials.find(':');
    return colon == std::string::npos ? "" : credentials.substr(colon + 1);
}

HttpResponse health(const Report& report, Time now) {
    if (!is_responsive(report, now)) return {503, "the game loop is stalled\n"};
    if (!report.is_storing) return {503, "results and bans cannot be written to the database\n"};
    return {200, "ok\n"};
}

/// The name by which a visitor reached this page is a better guess than the server's own, which
/// may be a container's.
Invitation invitation_for(const HttpRequest& request, const Report& report) {
    Invitation invitation = report.invitation;
    if (!report.is_address_guessed) return invitation;
    try {
        const HostPort visited = parse_host_port(request.host);
        if (!is_this_machine(visited)) invitation.url.server.host = visited.host;
        return invitation;
    } catch (const UserError&) {
        return invitation;
    }
}

HttpResponse document(const HttpRequest& request, const Report& report, Access access) {
    const Invitation invitation = invitation_for(request, report);
    if (request.path == "/status.json")
        return {200, status_json(report, access, invitation), "application/json"};
    return {200, page_html(report, access, invitation), "text/html; charset=utf-8"};
}

HttpResponse guarded_document(const HttpRequest& request, const Report& report, PasswordGate& gate,
                              Time now) {
    gate.forget_old_guesses(now);
    switch (gate.check(basic_password(request.authorization), request.peer, now)) {
        case PasswordGate::Verdict::Pass: return document(request, report, Access::Full);
        case PasswordGate::Verdict::Wait:
            return {.status = 429,
                    .body = "too many wrong passwords: try again in 2 seconds\n",
                    .headers = {{"Retry-After", "2"}}};
        case PasswordGate::Verdict::Missing:
            // A browser asks for a password only after a 401, which /login exists to give.
            if (request.path != "/login") return document(request, report, Access::CountsOnly);
            break;
        case PasswordGate::Verdict::Wrong: break;
    }
    return {.status = 401,
            .body = "give the server's password, with any user name\n",
            .headers = {{"WWW-Authenticate", R"(Basic realm="Pac-Man", charset="UTF-8")"}}};
}

HttpResponse route(const HttpRequest& request, const Report& report, PasswordGate& gate, Time now) {
    const std::string& path = request.path;
    if (path == "/" || path == "/login" || path == "/status.json") {
        return guarded_document(request, report, gate, now);
    }
    if (path == "/healthz") return health(report, now);
    if (path == "/metrics") return {200, metrics_text(report), "text/plain; version=0.0.4"};
    if (path == "/page.css") return {200, std::string(page_style), "text/css"};
    if (path == "/page.js") return {200, std::string(page_script), "text/javascript"};
    if (path == "/icon.svg") return {200, std::string(page_icon), "image/svg+xml"};
    return {404, "404 Not Found\n"};
}

}  // namespace

HttpResponse status_response(const HttpRequest& request, const Report& report, PasswordGate& gate,
                             Time now) {
    HttpResponse response = route(request, report, gate, now);
    response.headers["Cache-Control"] = "no-store";
    response.headers["Content-Security-Policy"] =
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    return response;
}

StatusServer::StatusServer(const HostPort& where, const HostOptions& options, Report first)
    : gate_(options.game.password), rebinding_(options.web) {
    publish(std::move(first));
    const Address address = resolve(where).front();
    try {
        http_ = std::make_unique<HttpServer>(address, [this, where](const HttpRequest& request) {
            const Time now = Time::clock::now();
            const bool is_open = request.path == "/healthz" || request.host == to_string(where);
            if (!is_open && rebinding_.suspects(request.page_host, request.peer, now)) {
                return HttpResponse{403, std::string{unknown_name_text}};
            }
            return status_response(request, *latest(), gate_, now);
        });
    } catch (const std::system_error& error) {
        throw UserError{
            fmt::format("cannot serve HTTP at {} ({}): give --http another address or port",
                        to_string(address), error.what())};
    }
}

void StatusServer::publish(Report report) {
    auto shared = std::make_shared<const Report>(std::move(report));
    const std::lock_guard lock{mutex_};
    report_.swap(shared);
}

std::shared_ptr<const Report> StatusServer::latest() {
    const std::lock_guard lock{mutex_};
    return report_;
}

}  // namespace pacman::server

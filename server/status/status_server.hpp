#pragma once

#include <memory>
#include <mutex>

#include "protocol/net/resolve.hpp"
#include "server/app/host_options.hpp"
#include "server/app/report.hpp"
#include "server/http/http.hpp"
#include "server/rooms/password_gate.hpp"
#include "server/web/rebinding.hpp"

namespace pacman::server {

/// Answers the routes: the status page, /status.json, /healthz and /metrics. Names, rooms and
/// scores go only to a request whose Basic credentials pass `gate`.
[[nodiscard]] HttpResponse status_response(const HttpRequest& request, const Report& report,
                                           PasswordGate& gate, Time now);

/// Serves the last published report over HTTP, on a thread of its own.
class StatusServer {
public:
    /// With no password in the options everything is public. Throws UserError.
    StatusServer(const HostPort& where, const HostOptions& options, Report first);

    void publish(Report report);
    [[nodiscard]] const Address& address() const { return http_->address(); }

private:
    [[nodiscard]] std::shared_ptr<const Report> latest();

    std::mutex mutex_;  ///< Held only to copy `report_`.
    std::shared_ptr<const Report> report_;
    // These two are for the HTTP thread alone.
    PasswordGate gate_;
    RebindingGuard rebinding_;
    std::unique_ptr<HttpServer> http_;
};

}  // namespace pacman::server

#include "client/screens/room/joining.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "client/screens/party/party.hpp"
#include "client/screens/room/server_screen.hpp"
#include "common/base/error.hpp"

namespace pacman::client {

Destination destination_of_text(const App& app, std::string_view text) {
    const Invitation invitation = parse_invitation(text);
    Destination destination = destination_of(invitation);
    const std::optional<HostPort> own = app.backend().page_server();
    if (!own) return destination;
    const HostPort& named = invitation.url.server;
    if (named.host != own->host || named.port != own->port) {
        throw UserError(fmt::format(
            "this page cannot reach {}: open the link in the browser's address bar", named.host));
    }
    destination.server = own;
    destination.url.reset();
    return destination;
}

Destination server_of(const LinkedConnection& linked) {
    const ConnectionOptions& tried = linked.connection().options();
    return {.server = linked.server(),
            .password = tried.password,
            .fingerprint = tried.fingerprint,
            .url = tried.url};
}

void open_page_link(App& app, const std::optional<request::Join>& join) {
    app.close_all();
    const std::string url = app.backend().page_url();
    const std::string fragment = url.substr(std::min(url.find('#'), url.size()));
    const ServerUrl own{app.backend().page_server().value_or(HostPort{})};
    reporting_failure(app, "CANNOT JOIN", [&] {
        Destination destination =
            destination_of_text(app, fmt::format("{}{}", to_string(own), fragment));
        if (join && join->party_screen) {
            destination = as_party_screen(app, std::move(destination));
        } else if (join && destination.join) {
            destination.join->role = join->role;
            destination.join->ready = join->ready;
        } else if (join) {
            destination.join = join;
        }
        join_server(app, destination);
    });
}

}  // namespace pacman::client

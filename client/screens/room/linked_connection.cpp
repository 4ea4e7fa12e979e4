#include "client/screens/room/linked_connection.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/settings/passwords.hpp"
#include "client/solo/solo_link.hpp"
#include "common/base/error.hpp"

namespace pacman::client {
namespace {

/// With its scheme and path, which the page's server alone does not tell.
std::optional<ServerUrl> url_of_page(const Backend& backend) {
    const std::string url = backend.page_url();
    try {
        return parse_invitation(url.substr(0, url.find('#'))).url;
    } catch (const UserError&) {
        return std::nullopt;  // A link cannot hold that path, but the game can still be played.
    }
}

SoloOptions solo_options(const App& app, const Destination& destination) {
    return {destination.mode, destination.maze, [&app] { return app.utc_now(); },
            app.options().simulated_solo_link};
}

}  // namespace

request::Join private_room_of(const App& app) {
    return {.room = fmt::format("{}'s room", app.player_name()), .make_private = true};
}

Destination destination_of(const Invitation& invitation) {
    return {.server = invitation.address(),
            .join = join_request(invitation),
            .fingerprint = invitation.fingerprint,
            .url = invitation.url};
}

LinkedConnection::LinkedConnection(App& app, const Destination& destination,
                                   ConnectionOptions options)
    : app_(app),
      server_(destination.server),
      is_hosted_(app.hosting && server_ && app.hosting->is_at(*server_)),
      asks_for_party_(destination.is_party()),
      link_(server_ ? app.backend().open_link(*server_)
                    : open_solo_link(solo_options(app, destination), app.backend().entropy())),
      connection_(completed(std::move(options), destination), *link_, app.backend().entropy(),
                  app.now()) {
    count_own_players();
}

LinkedConnection::~LinkedConnection() {
    app_.own_players -= own_players_;
}

void LinkedConnection::update() {
    count_own_players();
    update_password_ticket();
}

void LinkedConnection::count_own_players() {
    // A server does not count a party screen among its people.
    if (!is_hosted_ || asks_for_party_) return;
    const int count = std::max(1, static_cast<int>(connection_.lobby().locals().size()));
    app_.own_players += count - std::exchange(own_players_, count);
}

std::optional<Token> LinkedConnection::find_password_ticket(const PublicKey& server) {
    std::optional<Token> ticket;
    try {
        ticket = stored_password_ticket(app_.backend().files(), server);
    } catch (const UserError& error) {
        app_.warn(fmt::format("passwords are not remembered: {}", error.what()));
    }
    is_trying_ticket_ = ticket.has_value();
    return ticket;
}

void LinkedConnection::update_password_ticket() {
    const auto store = [&](const std::optional<Token>& ticket) {
        try {
            store_password_ticket(app_.backend().files(), connection_.server_key().value(), ticket);
        } catch (const UserError& error) {
            app_.warn(fmt::format("passwords are not remembered: {}", error.what()));
        }
    };
    if (connection::is_admitted(connection_.state()) && std::exchange(remembers_password, false)) {
        store(connection_.lobby().welcome.value().password_ticket);
    }
    if (connection_.is<connection::NeedsPassword>() && std::exchange(is_trying_ticket_, false)) {
        remembers_password = true;
        store(std::nullopt);
    }
}

ConnectionOptions LinkedConnection::completed(ConnectionOptions options,
                                              const Destination& destination) {
    options.server = server_ ? to_string(*server_) : "your own game";
    // The host's own name stays free for their phone.
    options.name = asks_for_party_ ? "Party screen" : app_.player_name();
    options.password = is_hosted_ ? app_.hosting->password() : destination.password;
    if (is_hosted_) options.host_token = app_.hosting->host_token();
    options.room.join = destination.join;
    options.fingerprint = destination.fingerprint;
    options.url = app_.backend().is_page() ? url_of_page(app_.backend()) : destination.url;
    options.on_invitation = destination.on_invitation;
    options.ghost_view = app_.options().ghost_view;
    if (is_solo() || is_hosted_) {
        options.credentials = [&backend = app_.backend()] {
            return own_server_credentials(backend.files(), backend.entropy());
        };
        return options;
    }
    options.credentials = [&app = app_, server = options.server] {
        return stored_credentials(app.backend().files(), app.backend().entropy(), server,
                                  [&app](const std::string& problem) { app.warn(problem); });
    };
    options.find_password_ticket = [this](const PublicKey& key) {
        return find_password_ticket(key);
    };
    options.on_admitted = [&app = app_, server = options.server] {
        app.update_records([&](Records& records) { records.add_server(server); });
    };
    return options;
}

}  // namespace pacman::client

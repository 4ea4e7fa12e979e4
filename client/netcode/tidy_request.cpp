#include "client/netcode/tidy_request.hpp"

#include <utility>

#include "protocol/messages/text.hpp"

namespace pacman::client {

request::Join tidied(request::Join join) {
    join.room = tidy_text(join.room, max_title_characters);
    for (request::AddPlayer& other : join.others) {
        other.name = tidy_text(other.name, max_name_characters);
    }
    return join;
}

Request tidied(Request request) {
    if (auto* join = std::get_if<request::Join>(&request)) {
        *join = tidied(std::move(*join));
    } else if (auto* player = std::get_if<request::AddPlayer>(&request)) {
        player->name = tidy_text(player->name, max_name_characters);
    } else if (auto* rename = std::get_if<request::Rename>(&request)) {
        rename->name = tidy_text(rename->name, max_name_characters);
    }
    return request;
}

}  // namespace pacman::client

#include "client/view/modes/looks.hpp"

#include <map>
#include <memory>
#include <string_view>

#include "client/view/mode_look.hpp"
#include "common/modes/mode.hpp"

namespace pacman::client {

const ModeLook& look_for(std::string_view mode) {
    static const std::map<std::string_view, std::shared_ptr<const ModeLook>> looks{
        {"classic", std::make_shared<ModeLook>()},
        {"versus", make_versus_look()},
        {"royale", make_royale_look()},
        {"dungeon", make_dungeon_look()},
        {"pong", make_pong_look()},
    };
    const auto own = looks.find(mode);
    return own != looks.end() ? *own->second : *looks.at("classic");
}

const ModeLook& look_for(const Game& game) {
    return look_for(game.mode->info().name);
}

}  // namespace pacman::client

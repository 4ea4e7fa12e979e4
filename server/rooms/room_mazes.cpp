#include "server/rooms/room_mazes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <sodium.h>

#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/modes/custom_rules.hpp"
#include "common/modes/maze_fit.hpp"

namespace pacman::server {
namespace {

/// Of all that affects play, and so not of the name or the colour. It is stored with scores.
std::string maze_fingerprint(const std::vector<MazePtr>& rotation) {
    constexpr std::size_t shown_bytes = 6;
    Bytes bytes;
    const auto put = [&](auto number) {
        const auto value = static_cast<unsigned>(number);
        bytes.push_back(static_cast<std::uint8_t>(value));
        bytes.push_back(static_cast<std::uint8_t>(value >> 8U));
    };
    for (const MazePtr& maze : rotation) {
        const Layout& layout = maze->layout();
        put(layout.width);
        put(layout.height);
        for (const Cell cell : layout.cells) put(cell);
        put(layout.marks.size());
        for (const Mark& mark : layout.marks) {
            put(mark.kind);
            put(mark.at.x);
            put(mark.at.y);
        }
        for (const std::vector<Tile>* tiles : {&layout.slow_tiles, &layout.no_up_tiles}) {
            put(tiles->size());
            for (const Tile tile : *tiles) put(index_of(tile));
        }
    }
    std::array<std::uint8_t, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
    return to_hex(ByteView{hash}.first(shown_bytes));
}

bool is_builtin(const MazePtr& maze) {
    return maze == builtin_maze_titled(maze->layout().name);
}

}  // namespace

RoomMazes::RoomMazes(ServerContext& context, const Mode& mode)
    : context_(context),
      mode_(&mode),
      choices_{context.mazes.host_rotation()},
      uploaded_(context.options.first_choice.own) {
    if (uploaded_) {
        remember({std::string(uploaded_maze_name)});
    } else if (const auto& names = context.options.first_choice.names; !names.empty()) {
        remember(names);
    }
    make_rotation();
}

notice::MazeMenu RoomMazes::menu() const {
    return {context_.mazes.names_that_suit(*mode_), rotation_.front()->layout()};
}

bool RoomMazes::are_those_of(const Game& game) const {
    return game.maze_table == table_ && (!table_.empty() || game.mazes == rotation_);
}

bool RoomMazes::configure(const Mode& mode, const std::vector<std::string>& names) {
    const bool is_new_mode = std::exchange(mode_, &mode) != &mode;
    if (!is_new_mode && names == names_) return false;
    // With a new mode, mazes that do not suit it are left over from the last, and are no choice.
    const bool is_choice = !is_new_mode || !usable(names).empty();
    if (is_choice && names != recall()) remember(names);
    if (!is_new_mode && recall() == names_) return false;
    make_rotation();
    return true;
}

bool RoomMazes::deal_again() {
    if (!has(random_maze_name)) return false;
    make_rotation();
    return true;
}

bool RoomMazes::follow_date() {
    if (!has(daily_maze_name) || day_ == context_.today()) return false;
    make_rotation();
    return true;
}

void RoomMazes::choose(MazePtr uploaded) {
    const std::vector names{std::string(uploaded_maze_name)};
    std::erase(choices_, names);
    uploaded_ = std::move(uploaded);
    remember(names);
    make_rotation();
}

MazePtr RoomMazes::find(std::string_view name) const {
    if (name == uploaded_maze_name) return uploaded_;
    if (name == random_maze_name || name == daily_maze_name) return generated_stand_in();
    return context_.mazes.find(name);
}

std::vector<std::string> RoomMazes::usable(std::vector<std::string> names) const {
    const bool is_alone = names.size() == 1;
    std::erase_if(names, [&](const std::string& name) {
        // Each of these two has a table of scores, which other mazes must not add to.
        if (!is_alone && (name == uploaded_maze_name || name == daily_maze_name)) return true;
        const MazePtr maze = find(name);
        return maze == nullptr || mode_->why_unsuitable(*maze).has_value();
    });
    std::vector<MazePtr> mazes;
    mazes.reserve(names.size());
    for (const std::string& name : names) mazes.push_back(find(name));
    names.resize(mazes_that_fit(mazes));
    return names;
}

std::vector<std::string> RoomMazes::recall() const {
    for (const std::vector<std::string>& choice : choices_) {
        if (auto names = usable(choice); !names.empty()) return names;
    }
    return {};
}

void RoomMazes::remember(const std::vector<std::string>& names) {
    const auto suits = [&](const auto& choice) { return !usable(choice).empty(); };
    std::erase_if(choices_, suits);
    if (suits(names)) choices_.insert(choices_.begin(), names);
    const std::vector upload{std::string(uploaded_maze_name)};
    if (std::ranges::count(choices_, upload) == 0) uploaded_.reset();
}

bool RoomMazes::has(std::string_view name) const {
    return std::ranges::find(names_, name) != names_.end();
}

void RoomMazes::make_rotation() {
    names_ = recall();
    rotation_.clear();
    table_.clear();
    if (has(daily_maze_name)) {
        day_ = context_.today();
        rotation_ = {context_.generated_mazes.of_day(day_)};
        table_ = daily_maze_table(day_);
    } else if (has(random_maze_name)) {
        // The names are repeated for as many levels as a match can be sent.
        rotation_ = context_.generated_mazes.deal();
        rotation_.resize(rotation_.size() / names_.size() * names_.size());
        for (std::size_t level = 0; level < rotation_.size(); ++level) {
            const std::string& name = names_[level % names_.size()];
            if (name != random_maze_name) rotation_[level] = find(name);
        }
        rotation_.resize(mazes_that_fit(rotation_));
        table_ = random_mazes_table;
    } else if (!names_.empty()) {
        for (const std::string& name : names_) rotation_.push_back(find(name));
        if (!std::ranges::all_of(rotation_, is_builtin)) {
            const std::string fingerprint = maze_fingerprint(rotation_);
            table_ = has(uploaded_maze_name) ? custom_maze_table(fingerprint)
                                             : host_maze_table(fingerprint);
        }
    } else {
        for (const auto name : mode_->info().mazes) rotation_.push_back(builtin_maze(name));
    }
}

}  // namespace pacman::server

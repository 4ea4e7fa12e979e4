#include "client/settings/settings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/settings/positions.hpp"
#include "client/settings/toml_file.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"
#include "protocol/messages/request.hpp"
#include "protocol/messages/text.hpp"

namespace pacman::client {
namespace {

constexpr std::string_view user_file = "settings.toml";
/// Its [chosen] section has what the menus set, where that differs from the user's file. Its
/// [last_read] section is a copy of the user's file, which shows what has been edited since. The
/// copy has its keys as positions, and [typed_keys] has them as the user named them.
constexpr std::string_view menu_file = "menu-settings.toml";

struct Switch {
    std::string_view key;
    bool Settings::*value;
};

constexpr std::array switches{Switch{"full_screen", &Settings::full_screen},
                              Switch{"remember_turns", &Settings::remember_turns},
                              Switch{"colour_blind", &Settings::colour_blind},
                              Switch{"reduced_flashing", &Settings::reduced_flashing}};

/// Written for an action with no gamepad button, since leaving it out means the default.
constexpr std::string_view no_button = "none";
constexpr std::size_t longest_quote = 40;

/// Applies a table's settings on top of `base`. Throws UserError for a bad value.
class SettingsReader {
public:
    SettingsReader(std::string_view file, const toml::table& table, Settings base = {})
        : loaded{std::move(base)}, file_(file) {
        for (const auto& [key, node] : table) read(key.str(), node);
    }

    LoadedSettings loaded;

private:
    void require(bool holds, const toml::node& node, std::string_view rule) const {
        if (!holds) throw UserError(message_at(file_, node.source(), rule));
    }

    void skip(std::string_view key, const toml::node& node) {
        loaded.problems.push_back(
            message_at(file_, node.source(),
                       fmt::format(R"("{}" is not a setting of this version.)",
                                   tidy_text(key, longest_quote))));
    }

    void read(std::string_view key, const toml::node& node) {
        Settings& settings = loaded.settings;
        const auto toggle = std::ranges::find(switches, key, &Switch::key);
        if (toggle != switches.end()) {
            require(node.is_boolean(), node, fmt::format("{} must be true or false", key));
            settings.*toggle->value = node.value_or(false);
        } else if (key == "name") {
            require(node.is_string(), node, "name must be text in quotes");
            settings.name = tidy_text(node.value_or(std::string()), max_name_characters);
        } else if (key == "volume") {
            settings.volume = node.is_number() ? node.value_or(-1) : -1;
            require(settings.volume >= 0 && settings.volume <= max_volume, node,
                    fmt::format("volume must be a whole number from 0 to {}", max_volume));
        } else if (key == "touch_pad") {
            const auto found =
                std::ranges::find(touch_pad_names, name_key(node.value_or(std::string_view())));
            require(found != touch_pad_names.end(), node,
                    R"(touch_pad must be "auto", "always" or "never")");
            settings.touch_pad = static_cast<TouchPad>(found - touch_pad_names.begin());
        } else if (key == "keys" || key == "gamepad") {
            require(node.is_table(), node, fmt::format("{} must be a [section]", key));
            for (const auto& [name, value] : *node.as_table()) read_binding(key, name.str(), value);
        } else if (key == "pads") {
            require(node.is_table(), node, "pads must be a [section]");
            for (const auto& [model, value] : *node.as_table())
                settings.pads[std::string(model.str())] = read_pad_setup(value);
        } else if (key != "version") {
            skip(key, node);
        }
    }

    void read_binding(std::string_view section, std::string_view name, const toml::node& node) {
        const auto found = std::ranges::find(action_names, name);
        if (found == action_names.end()) return skip(name, node);
        const auto action = static_cast<Action>(found - action_names.begin());
        if (section == "keys") return loaded.settings.bindings.set_keys(action, read_keys(node));
        loaded.settings.bindings.set_button(action, read_button(node));
    }

    [[nodiscard]] std::vector<Key> read_keys(const toml::node& node) const {
        if (!node.is_array()) return {read_key(node)};
        std::vector<Key> keys;
        for (const toml::node& element : *node.as_array()) keys.push_back(read_key(element));
        require(keys.size() <= max_keys_per_action, node, "an action has at most two keys");
        return keys;
    }

    [[nodiscard]] Key read_key(const toml::node& node) const {
        const std::string name = tidy_text(node.value_or(std::string()), longest_quote);
        const std::optional<Key> key =
            key_named(name.substr(name.starts_with(position_mark) ? 1 : 0));
        require(
            key.has_value(), node,
            fmt::format(R"("{}" is not a key; write a name such as "W", "Up" or "Space")", name));
        require(!is_reserved(*key), node,
                fmt::format("{} has a fixed use; choose another key", name));
        return *key;
    }

    [[nodiscard]] std::optional<int> read_button(const toml::node& node) const {
        if (node.value<std::string_view>() == no_button) return std::nullopt;
        if (const auto button = pad_button_named(node.value_or(std::string_view()))) return button;
        const int number = node.is_integer() ? node.value_or(-1) : -1;
        require(number >= 0 && number < Pad::number_count, node,
                fmt::format(R"(a gamepad button is a name such as "A" or "Start", a number from 0 )"
                            R"(to {}, or "none")",
                            Pad::number_count - 1));
        return Pad::numbered(number);
    }

    [[nodiscard]] PadSetup read_pad_setup(const toml::node& node) const {
        const toml::array* buttons = node.as_array();
        require(buttons != nullptr && std::ssize(*buttons) <= Pad::number_count, node,
                fmt::format("a gamepad is a list of up to {} buttons", Pad::number_count));
        PadSetup setup;
        for (int number = 0; const toml::node& name : *buttons) {
            if (const std::optional<int> button = read_button(name)) setup[number] = *button;
            ++number;
        }
        return setup;
    }

    std::string file_;
};

/// Each model's buttons, in the order of their numbers.
toml::table pads_table(const std::map<std::string, PadSetup>& pads) {
    toml::table table;
    for (const auto& [model, setup] : pads) {
        toml::array names;
        for (const auto& [number, button] : setup) {
            while (std::ssize(names) < number) names.push_back(no_button);
            names.push_back(pad_button_name(button));
        }
        table.insert(model, std::move(names));
    }
    return table;
}

toml::table to_table(const Settings& settings) {
    toml::table keys;
    toml::table gamepad;
    for (const Action action : all_actions) {
        const std::string_view name = name_of(action);
        const Binding& binding = settings.bindings.of(action);
        toml::array names;
        for (const Key key : binding.keys) names.push_back(position_name(key));
        keys.insert(name, std::move(names));
        if (!binding.button) {
            gamepad.insert(name, no_button);
        } else if (*binding.button < Pad::standard_count) {
            gamepad.insert(name, pad_button_name(*binding.button));
        } else {
            gamepad.insert(name, *binding.button - Pad::numbered(0));
        }
    }
    toml::table table{
        {"name", settings.name}, {"volume", settings.volume}, {"keys", keys}, {"gamepad", gamepad}};
    table.insert("pads", pads_table(settings.pads));
    table.insert("touch_pad", touch_pad_names.at(static_cast<std::size_t>(settings.touch_pad)));
    for (const Switch& each : switches) table.insert(each.key, settings.*each.value);
    return table;
}

/// Empty if the table has no such section.
const toml::table& section_of(const toml::table& table, std::string_view name) {
    static const toml::table none;
    const toml::table* section = table[name].as_table();
    return section != nullptr ? *section : none;
}

/// The entries that are new or different in `after`.
toml::table changed_entries(const toml::table& before, const toml::table& after) {
    toml::table changed;
    for (const auto& [key, node] : after) {
        if (before[key.str()] == after[key.str()]) continue;
        if (const toml::table* section = node.as_table()) {
            changed.insert(key, changed_entries(section_of(before, key.str()), *section));
        } else {
            changed.insert(key, node);
        }
    }
    return changed;
}

/// Keys that the user has not edited stay where they were when `menu` first saw them.
void fix_positions(toml::table& user, const toml::table& menu, const KeyLayout& layout) {
    const bool is_seen = section_of(user, "keys") == section_of(menu, "typed_keys");
    replace_labels(user, layout);
    replace_default_numbers(user);
    toml::table* keys = user["keys"].as_table();
    if (!is_seen || keys == nullptr) return;
    for (const std::string_view name : action_names) {
        if (const toml::node* seen = menu["last_read"]["keys"][name].node())
            keys->insert_or_assign(name, *seen);
    }
}

/// Nothing if the file cannot be used.
std::optional<toml::table> read_user_file(Files& files, toml::table& menu, const KeyLayout& layout,
                                          LoadedSettings& loaded) {
    try {
        toml::table table = read_toml(files, user_file);
        const toml::table typed_keys = section_of(table, "keys");
        fix_positions(table, menu, layout);
        loaded = SettingsReader(files.location(user_file), table).loaded;
        menu.insert_or_assign("typed_keys", typed_keys);
        return table;
    } catch (const UserError& error) {
        loaded.problems.push_back(
            fmt::format("{} The last good settings are in use.", as_sentence(error.what())));
        return std::nullopt;
    }
}

/// Returns the settings in effect once the `choices` are made, and brings `menu` up to date.
Settings merge_settings(const std::optional<toml::table>& user, toml::table& menu,
                        const toml::table& choices, std::string_view menu_location) {
    const auto apply = [&](const toml::table& table, const Settings& base) {
        return SettingsReader(menu_location, table, base).loaded.settings;
    };
    const toml::table& last_read = section_of(menu, "last_read");
    const Settings typed = apply(user ? *user : last_read, {});
    Settings settings = apply(section_of(menu, "chosen"), typed);
    if (user) settings = apply(changed_entries(last_read, *user), settings);
    settings = apply(choices, settings);
    menu.insert_or_assign("chosen", changed_entries(to_table(typed), to_table(settings)));
    if (user) menu.insert_or_assign("last_read", *user);
    return settings;
}

/// The same, having read the user's file.
void merge_files(Files& files, toml::table& menu, const KeyLayout& layout,
                 const toml::table& choices, LoadedSettings& loaded) {
    if (toml::table* chosen = menu["chosen"].as_table()) replace_labels(*chosen, layout);
    if (toml::table* last_read = menu["last_read"].as_table()) {
        replace_labels(*last_read, layout);
        replace_default_numbers(*last_read);
    }
    const std::optional<toml::table> user = read_user_file(files, menu, layout, loaded);
    loaded.settings = merge_settings(user, menu, choices, files.location(menu_file));
}

void update_menu_file(Files& files, const KeyLayout& layout, const toml::table& choices) {
    update_toml(files, menu_file, [&](toml::table& menu) {
        LoadedSettings unused;
        merge_files(files, menu, layout, choices, unused);
    });
}

/// Whether a merge has brought the menu's file anything that it must remember.
bool has_news(const toml::table& before, const toml::table& after) {
    return section_of(before, "last_read") != section_of(after, "last_read") ||
           section_of(before, "typed_keys") != section_of(after, "typed_keys") ||
           section_of(section_of(before, "chosen"), "keys") !=
               section_of(section_of(after, "chosen"), "keys");
}

}  // namespace

LoadedSettings load_settings(Files& files, const KeyLayout& layout) {
    LoadedSettings loaded;
    bool is_edited = false;
    try {
        toml::table menu = read_toml(files, menu_file);
        const toml::table before = menu;
        merge_files(files, menu, layout, {}, loaded);
        is_edited = has_news(before, menu);
    } catch (const UserError& error) {
        loaded = {};
        toml::table no_menu;
        read_user_file(files, no_menu, layout, loaded);
        loaded.problems.push_back(as_sentence(error.what()));
    }
    try {
        // Otherwise, undoing the edit would bring back the menu's older choice.
        if (is_edited) update_menu_file(files, layout, {});
    } catch (const UserError&) {  // NOLINT(bugprone-empty-catch)
        // A read-only folder is a problem only once the player changes a setting.
    }
    return loaded;
}

void save_settings(Files& files, const Settings& before, const Settings& after,
                   const KeyLayout& layout) {
    update_menu_file(files, layout, changed_entries(to_table(before), to_table(after)));
}

}  // namespace pacman::client

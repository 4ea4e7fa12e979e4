#include "server/settings/settings.hpp"

#include <algorithm>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <toml++/toml.h>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/utf8.hpp"
#include "common/system/files.hpp"
#include "protocol/messages/text.hpp"
#include "server/settings/table.hpp"
#include "server/web/request.hpp"

namespace pacman::server {
namespace {

constexpr std::size_t max_syntax_error_characters = 200;

std::string place_in(const std::filesystem::path& file, const toml::source_region& region) {
    return fmt::format("{}, line {}", file.string(), region.begin.line);
}

toml::table parse_toml(const std::filesystem::path& file) {
    const std::string text = read_text_file(file);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const auto lines = split_lines(text);
        const std::size_t index = error.source().begin.line - 1;
        // The parser's message quotes the text, which may be a password.
        const bool may_be_secret =
            index >= lines.size() || canonical_name(lines[index]).find("pass") != std::string::npos;
        throw UserError{fmt::format(
            "{}: {}; write each setting once, as key = 123 or key = 'text'",
            place_in(file, error.source()),
            may_be_secret ? "this is not valid TOML"
                          : tidy_text(error.description(), max_syntax_error_characters))};
    }
}

std::string toml_text(const toml::node& node, SettingKind kind, const std::string& origin) {
    if (const auto* text = node.as_string()) return text->get();
    if (kind == SettingKind::Text || kind == SettingKind::List) {
        throw UserError{fmt::format("{}: this takes text; put it in quotes", origin)};
    }
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
    throw UserError{
        fmt::format("{}: this takes {}", origin,
                    kind == SettingKind::Number ? "one whole number" : "true or false")};
}

GivenSettings read_config(const std::filesystem::path& file) {
    GivenSettings settings;
    const toml::table table = parse_toml(file);
    for (const auto& [key, node] : table) {
        const std::string place = place_in(file, node.source());
        if (node.is_table()) {
            throw UserError{fmt::format("{}: settings have no sections; remove {}", place,
                                        in_quotes(key.str()))};
        }
        const Setting* setting = find_setting(canonical_name(key.str()));
        if (setting == nullptr) {
            throw UserError{fmt::format("{}: there is no setting {}; did you mean {}?", place,
                                        in_quotes(key.str()),
                                        nearest_name(key.str(), setting_names()))};
        }
        const SettingKind kind = setting->value.kind;
        GivenSetting given{std::string(setting->name),
                           {},
                           fmt::format("{}: {}", place, setting->name),
                           file.parent_path()};
        if (kind == SettingKind::List && node.is_array()) {
            for (const toml::node& item : *node.as_array()) {
                given.values.push_back(toml_text(item, kind, given.origin));
            }
        } else {
            given.values.push_back(toml_text(node, kind, given.origin));
        }
        settings.push_back(std::move(given));
    }
    return settings;
}

/// For each service, Kubernetes and `docker --link` set such as SERVICE_PORT=udp://10.0.0.1:7256.
bool is_service_link(std::string_view variable, std::string_view value) {
    return variable.ends_with("_PORT") &&
           (value.starts_with("tcp://") || value.starts_with("udp://") ||
            value.starts_with("sctp://"));
}

/// Empty if the variable is not set.
std::string variable_value(const Environment& environment, const std::string& variable) {
    const auto found = environment.find(variable);
    if (found == environment.end() || is_service_link(variable, found->second)) return {};
    const std::string_view text = trim_whitespace(found->second);
    if (text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'')) {
        throw UserError{fmt::format(
            "{} is in quotes, which `docker run --env-file` keeps as part of the value; remove "
            "them, or use the settings file if they are meant",
            variable)};
    }
    return found->second;
}

GivenSettings read_variables(const Environment& environment) {
    GivenSettings given;
    for (const std::string_view name : setting_names()) {
        const std::string variable = variable_of(name);
        const std::string value = variable_value(environment, variable);
        if (value.empty()) continue;
        const bool is_list = find_setting(name)->value.kind == SettingKind::List;
        const auto items = is_list ? list_items(value) : std::vector<std::string_view>{value};
        given.push_back({std::string(name), {items.begin(), items.end()}, variable});
    }
    return given;
}

/// Only warnings, since other programs set variables with the same prefix.
std::vector<std::string> misspelt_variables(const Environment& environment) {
    const std::string prefix = variable_of("");
    std::vector<std::string_view> names = setting_names();
    names.emplace_back("config");
    std::vector<std::string> warnings;
    for (const auto& [variable, value] : environment) {
        if (!variable.starts_with(prefix) || is_service_link(variable, value)) continue;
        const auto meant = misspelt_name(variable.substr(prefix.size()), names);
        if (!meant || variable == variable_of(*meant)) continue;
        warnings.push_back(
            fmt::format("{} is not a setting; did you mean {}?", variable, variable_of(*meant)));
    }
    return warnings;
}

/// By the setting's name, or by the name of the one that it is an alternative to.
using SettingsByName = std::map<std::string_view, GivenSetting>;

SettingsByName by_name(const GivenSettings& source) {
    SettingsByName settings;
    for (const GivenSetting& given : source) {
        const Setting& setting = *find_setting(given.name);
        const auto name = setting.alternative_to.empty() ? setting.name : setting.alternative_to;
        if (const auto [earlier, is_new] = settings.emplace(name, given); !is_new) {
            throw UserError{fmt::format("{} and {} set the same thing; keep one of them",
                                        given.origin, earlier->second.origin)};
        }
    }
    return settings;
}

SettingsByName merge_sources(const SettingSources& sources, std::vector<std::string>& warnings) {
    // Merging keeps what is already there.
    SettingsByName merged = by_name(sources.flags);
    merged.merge(by_name(read_variables(sources.environment)));
    const std::string file = sources.config_file
                                 ? *sources.config_file
                                 : variable_value(sources.environment, variable_of("config"));
    if (file.empty()) return merged;
    const GivenSettings config = read_config(file);
    if (config.empty()) warnings.push_back(fmt::format("{} has no settings in it", file));
    merged.merge(by_name(config));
    return merged;
}

void apply_given(Settings& settings, const GivenSetting& given) {
    try {
        find_setting(given.name)->value.apply(settings, given);
    } catch (const UserError& error) {
        throw UserError{fmt::format("{}: {}", given.origin, error.what())};
    }
}

void add_setting_flag(CLI::App& app, const Setting& setting, std::string_view title,
                      GivenSettings& flags) {
    const std::string flag = fmt::format("--{}", setting.name);
    const auto keep = [&flags, &setting, flag](std::vector<std::string> values) {
        // Only a switch may come without a value.
        if (values.empty() || values.back().empty()) values = {"true"};
        flags.push_back({std::string(setting.name), std::move(values), flag});
        return true;
    };
    const std::string& default_text = setting.value.default_text;
    CLI::Option* option = app.add_option(
        flag, keep,
        default_text.empty() ? std::string(setting.help)
                             : fmt::format("{} (default {})", setting.help, default_text));
    option->group(std::string(title))->type_name(setting.value.form)->take_all();
    if (setting.value.kind == SettingKind::Switch) option->expected(0, 1);
}

}  // namespace

void add_setting_flags(CLI::App& app, FlagsFor program, GivenSettings& flags) {
    const bool is_server = program == FlagsFor::Server;
    for (const SettingGroup& group : setting_groups()) {
        if (!is_server && !group.for_client) continue;
        for (const Setting& setting : group.settings) {
            add_setting_flag(app, setting, is_server ? group.title : "With --host", flags);
        }
    }
}

Settings resolve_settings(const SettingSources& sources) {
    Settings settings{.warnings = misspelt_variables(sources.environment)};
    for (const auto& [name, given] : merge_sources(sources, settings.warnings))
        apply_given(settings, given);
    return settings;
}

HostOptions resolve_only(const SettingSources& sources,
                         std::initializer_list<std::string_view> names) {
    Settings settings;
    for (const auto& [name, given] : merge_sources(sources, settings.warnings)) {
        if (std::ranges::count(names, name) > 0) apply_given(settings, given);
    }
    return settings.host;
}

}  // namespace pacman::server

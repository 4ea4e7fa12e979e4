#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/settings/settings.hpp"
#include "server/settings/table.hpp"

namespace pacman::server {

enum class FlagsFor : std::uint8_t { Server, HostingClient };

/// Adds the table's flags to a CLI::App, which is a parameter only to keep CLI11 out of this
/// header. Parsing fills `given`, and then `resolve_settings({given}).host` is ready to host with.
template <typename App>
void add_setting_flags(App& app, FlagsFor program, GivenSettings& given) {
    using Values = std::vector<std::string>;
    for (const SettingGroup& group : setting_groups()) {
        if (program == FlagsFor::HostingClient && !group.for_client) continue;
        const std::string title{program == FlagsFor::Server ? group.title : "With --host"};
        for (const Setting& setting : group.settings) {
            const std::string name{setting.name};
            const std::string flag = "--" + name;
            const bool is_switch = setting.value.kind == SettingKind::Switch;
            const auto keep = [&given, name, flag, is_switch](const Values& values) {
                const bool is_bare = is_switch && (values.empty() || values.back().empty());
                given.push_back({name, is_bare ? Values{"true"} : values, flag});
                return true;
            };
            std::string help{setting.help};
            if (!setting.value.fallback.empty())
                help += " (default " + setting.value.fallback + ")";
            auto* option = app.add_option(flag, keep, help);
            option->group(title)->type_name(setting.value.form)->take_all();
            if (is_switch) option->expected(0, 1);
        }
    }
}

}  // namespace pacman::server

#include "server/admin/moderation.hpp"

#include <algorithm>
#include <set>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/words.hpp"
#include "common/system/utc.hpp"
#include "protocol/messages/text.hpp"
#include "server/admin/people.hpp"

namespace pacman::server {
namespace {

using Form = AdminArguments::Form;

/// A new key defeats a ban at once; a new address takes more trouble.
constexpr std::chrono::seconds address_ban_length = std::chrono::days{1};
constexpr std::chrono::seconds disk_timeout{4};
constexpr std::chrono::milliseconds receipt_poll_interval{5};
constexpr std::size_t max_names_in_answer = 20;

/// One thing that a subject could mean.
struct Candidate {
    std::string target;       ///< A key or an address.
    std::string description;  ///< With what to type to mean this one alone.
    const KnownPlayer* player = nullptr;
};

std::string short_list(std::vector<std::string> items, std::string_view separator) {
    if (items.size() > max_names_in_answer) {
        items[max_names_in_answer] = fmt::format("and {} more", items.size() - max_names_in_answer);
        items.resize(max_names_in_answer + 1);
    }
    return joined(items, separator);
}

bool is_called(std::string_view name, const AdminArguments& arguments) {
    return arguments.form == Form::Any && !name.empty() &&
           name_key(name) == name_key(tidy_text(arguments.subject, max_title_characters));
}

std::string name_and_id(const KnownPlayer& player) {
    return fmt::format("{} (id {})", in_quotes(player.name), static_cast<std::uint32_t>(player.id));
}

/// `once_per_key` is for a command that hits a key, where one person's two windows are one choice.
std::vector<Candidate> matching_players(const std::vector<KnownPlayer>& players,
                                        const AdminArguments& arguments, bool once_per_key) {
    std::vector<Candidate> found;
    std::set<std::string> keys;
    for (const KnownPlayer& player : players) {
        const std::string id = std::to_string(static_cast<std::uint32_t>(player.id));
        const bool has_id = arguments.form != Form::Address && id == arguments.subject;
        if (!has_id && !is_called(player.name, arguments)) continue;
        if (once_per_key && !keys.insert(player.key).second) continue;
        const std::string where = player.left_at
                                      ? fmt::format("left at {}", utc_text(*player.left_at))
                                      : fmt::format("in room {}", in_quotes(player.room));
        found.push_back({player.key,
                         fmt::format("--id {} for {}, {}, from {}", id, in_quotes(player.name),
                                     where, player.host),
                         &player});
    }
    return found;
}

Candidate target_candidate(const std::string& target) {
    const bool is_key = public_key_from_hex(target).has_value();
    return {target, is_key ? target : fmt::format("--address {} for the address", target)};
}

std::optional<std::string> typed_target(const AdminArguments& arguments) {
    return arguments.form == Form::Id ? std::nullopt : parse_target(arguments.subject);
}

/// `if_none` follows the subject in the error for no candidates.
Candidate the_only(const std::vector<Candidate>& candidates, const AdminArguments& arguments,
                   std::string_view if_none) {
    if (candidates.size() == 1) return candidates.front();
    const std::string subject = in_quotes(arguments.subject);
    if (candidates.empty()) throw UserError{fmt::format("{} {}", subject, if_none)};
    std::vector<std::string> choices;
    choices.reserve(candidates.size());
    for (const Candidate& candidate : candidates) choices.push_back(candidate.description);
    throw UserError{fmt::format("{} could mean several, so nothing was done; give {}", subject,
                                short_list(choices, "; "))};
}

/// Waits for the disk, and adds a warning to the sentence if the change has not reached it.
AdminAnswer answer_when_saved(const DiskStore& store, const SaveReceipt& receipt,
                              const std::string& sentence) {
    const Time deadline = Time::clock::now() + disk_timeout;
    while (*receipt == SaveState::Pending && store.is_storing() && Time::clock::now() < deadline) {
        std::this_thread::sleep_for(receipt_poll_interval);
    }
    if (*receipt == SaveState::Stored) return action_answer(sentence);
    return action_answer(
        fmt::format("{} The disk cannot be written yet, so a restart may undo this.", sentence));
}

Sanction sanction_for(const std::string& target, const std::vector<KnownPlayer>& players,
                      const KnownPlayer* named, const AdminArguments& arguments) {
    Sanction sanction{.reason = tidy_text(arguments.rest, max_reason_characters),
                      .since = utc_now()};
    if (arguments.duration) sanction.until = sanction.since + *arguments.duration;
    const auto holder = std::ranges::find(players, target, &KnownPlayer::key);
    if (holder != players.end()) sanction.name = named != nullptr ? named->name : holder->name;
    return sanction;
}

/// "\"Ann\" (KEY) until TIME", with whichever parts there are.
std::string describe_sanction(const std::string& target, const Sanction& sanction) {
    return fmt::format(
        "{}{}",
        sanction.name.empty() ? target : fmt::format("{} ({})", in_quotes(sanction.name), target),
        sanction.until ? fmt::format(" until {}", utc_text(*sanction.until)) : "");
}

/// Bans a banned player's address too, where that hits nobody else. Returns a sentence, or none.
std::string ban_address_of(const KnownPlayer& player, Sanction sanction,
                           const std::vector<KnownPlayer>& players, DiskStore& store) {
    if (player.is_address_hidden) {
        return fmt::format("Their address, {}, stays open because it is a private one.",
                           player.host);
    }
    const Sanctions bans = store.tables().bans;
    std::vector<std::string> others;
    for (const KnownPlayer& other : players) {
        if (other.is_connected && other.host == player.host && other.key != player.key &&
            !bans.contains(other.key)) {
            others.push_back(name_and_id(other));
        }
    }
    if (!others.empty()) {
        return fmt::format("Their address, {}, stays open because it is shared with {}.",
                           player.host, short_list(others, ", "));
    }
    const auto earlier = bans.find(player.host);
    if (earlier != bans.end() && earlier->second.player_key.empty()) return "";
    const auto day_end = sanction.since + address_ban_length;
    sanction.until = std::min(sanction.until.value_or(day_end), day_end);
    sanction.player_key = player.key;
    store.submit(SanctionChange{SanctionKind::Ban, player.host, sanction});
    return fmt::format("Their address, {}, is banned until {}.", player.host,
                       utc_text(*sanction.until));
}

AdminAnswer lift(Server& server, SanctionKind kind, const AdminArguments& arguments) {
    const bool is_ban = kind == SanctionKind::Ban;
    const Sanctions sanctions = server.store().tables().of(kind);
    const std::optional<std::string> typed = typed_target(arguments);
    std::vector<Candidate> candidates;
    for (const auto& [target, sanction] : sanctions) {
        if (target == typed) {
            candidates.push_back(target_candidate(target));
        } else if (sanction.player_key.empty() && is_called(sanction.name, arguments)) {
            candidates.push_back(
                {target, fmt::format("{} for the one of {}", target, utc_text(sanction.since))});
        }
    }
    const Sanctions in_file = is_ban ? server.store().file_bans() : Sanctions{};
    const std::string target =
        the_only(candidates, arguments,
                 typed && in_file.contains(*typed) ? "is banned by the bans file: take it out there"
                 : is_ban                          ? "is not banned: `admin bans` lists who is"
                                                   : "is not muted: `admin mutes` lists who is")
            .target;
    SaveReceipt receipt;
    std::vector<std::string> lifted;
    for (const auto& [other, sanction] : sanctions) {
        if (other != target && sanction.player_key != target) continue;
        receipt = server.store().submit(SanctionChange{kind, other});
        lifted.push_back(describe_sanction(other, {sanction.name}));
    }
    return answer_when_saved(
        server.store(), receipt,
        fmt::format("Lifted the {} on {}.{}", is_ban ? "ban" : "mute", listed(lifted),
                    in_file.contains(target) ? " The bans file still has it." : ""));
}

}  // namespace

AdminAnswer kick(Server& server, const AdminArguments& arguments) {
    std::vector<KnownPlayer> players = known_players(server);
    std::erase_if(players, [](const KnownPlayer& player) { return player.left_at.has_value(); });
    const KnownPlayer& player = *the_only(matching_players(players, arguments, false), arguments,
                                          "is no player's name or id: see `admin players`")
                                     .player;
    run_on_loop(server,
                [id = player.id, reason = arguments.rest](GameServer& g) { g.kick(id, reason); });
    std::vector<std::string> kicked;
    for (const KnownPlayer& other : players) {
        if (other.client == player.client) kicked.push_back(name_and_id(other));
    }
    return action_answer(fmt::format("Kicked {}.", listed(kicked)));
}

AdminAnswer ban(Server& server, const AdminArguments& arguments) {
    const std::vector<KnownPlayer> players = known_players(server);
    std::vector<Candidate> candidates = matching_players(players, arguments, true);
    if (const auto typed = typed_target(arguments)) candidates.push_back(target_candidate(*typed));
    const Candidate chosen =
        the_only(candidates, arguments,
                 "is no player in `admin players` or `admin recent`, no key, and not one address "
                 "with no port");
    DiskStore& store = server.store();
    const Sanction sanction = sanction_for(chosen.target, players, chosen.player, arguments);
    std::vector sentences{fmt::format("Banned {}.", describe_sanction(chosen.target, sanction))};
    if (chosen.player != nullptr) {
        sentences.push_back(ban_address_of(*chosen.player, sanction, players, store));
    }
    const SaveReceipt receipt =
        store.submit(SanctionChange{SanctionKind::Ban, chosen.target, sanction});
    run_on_loop(server, [](GameServer& game) { game.enforce_bans(); });

    const Sanctions bans = store.tables().bans;
    std::vector<std::string> removed;
    for (const KnownPlayer& player : players) {
        if (!player.left_at && (bans.contains(player.key) || bans.contains(player.host))) {
            removed.push_back(name_and_id(player));
        }
    }
    if (!removed.empty()) sentences.push_back(fmt::format("Kicked {}.", short_list(removed, ", ")));
    return answer_when_saved(store, receipt, joined(sentences, " "));
}

AdminAnswer unban(Server& server, const AdminArguments& arguments) {
    return lift(server, SanctionKind::Ban, arguments);
}

AdminAnswer mute(Server& server, const AdminArguments& arguments) {
    const std::vector<KnownPlayer> players = known_players(server);
    std::vector<Candidate> candidates = matching_players(players, arguments, true);
    if (const auto key = public_key_from_hex(arguments.subject))
        candidates.push_back({to_hex(*key)});
    const Candidate chosen = the_only(
        candidates, arguments, "is no player in `admin players` or `admin recent`, and no key");
    const Sanction sanction = sanction_for(chosen.target, players, chosen.player, arguments);
    const SaveReceipt receipt =
        server.store().submit(SanctionChange{SanctionKind::Mute, chosen.target, sanction});
    return answer_when_saved(server.store(), receipt,
                             fmt::format("Muted {}.", describe_sanction(chosen.target, sanction)));
}

AdminAnswer unmute(Server& server, const AdminArguments& arguments) {
    return lift(server, SanctionKind::Mute, arguments);
}

AdminAnswer remove_scores(Server& server, const AdminArguments& arguments) {
    const std::string& mode = arguments.rest;
    if (!mode.empty() && find_mode(mode) == nullptr) {
        throw UserError{fmt::format("there is no mode {}", in_quotes(mode))};
    }
    std::vector<ScoreRemoval> removals;
    std::vector<Candidate> candidates;
    if (const auto key = public_key_from_hex(arguments.subject)) {
        candidates.push_back({to_hex(*key)});
        removals.push_back({to_hex(*key), "", mode});
    }
    for (const auto& [score, key] : server.store().tables().scores) {
        if (!is_called(score.name, arguments) || (!mode.empty() && score.mode != mode)) continue;
        removals.push_back({key, score.name, mode});
        if (std::ranges::count(candidates, key, &Candidate::target) > 0) continue;
        candidates.push_back({key, fmt::format("{} for {} in {}", key, score.score, score.mode)});
    }
    const Candidate chosen =
        the_only(candidates, arguments, "is no name in `admin scores`, and no key");
    SaveReceipt receipt;
    for (const ScoreRemoval& removal : removals) receipt = server.store().submit(removal);
    return answer_when_saved(server.store(), receipt,
                             fmt::format("Removed the high scores of {} in {}.",
                                         describe_sanction(chosen.target, {removals.front().name}),
                                         mode.empty() ? "every mode" : mode));
}

}  // namespace pacman::server

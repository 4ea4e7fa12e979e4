#include "protocol/transport/key_text.hpp"

#include <map>
#include <vector>

#include <fmt/core.h>

#include "common/base/error.hpp"
#include "common/base/utf8.hpp"

namespace pacman {
namespace {

/// Each line names its type of key, so a later version can add lines that this one skips.
constexpr std::string_view known_key_type = "x25519";
constexpr std::string_view known_servers_heading =
    "# Pac-Man servers that you have joined. Delete a line to forget one.\n";

bool is_line_for(const std::vector<std::string>& words, std::string_view server) {
    return words.size() >= 2 && words[0] == server && words[1] == known_key_type;
}

}  // namespace

std::string format_key_file(const KeyPair& pair) {
    return fmt::format(
        "# A Pac-Man identity. Whoever has this file can pass for its owner.\n"
        "pacman-key 1\nsecret {}\npublic {}\n",
        to_hex(pair.secret), to_hex(pair.public_key));
}

KeyPair parse_key_file(std::string_view bytes, std::string_view file) {
    std::map<std::string, std::string> fields;
    for (const std::string_view line : split_lines(utf8_text(bytes, file))) {
        const auto words = split_words(line);
        if (words.size() == 2) fields[words[0]] = words[1];
    }
    const std::string_view version = fields["pacman-key"];
    if (!version.empty() && version != "1") {
        throw UserError{
            fmt::format("the key in {} is in a newer format: update this program", file)};
    }
    // Any 32 bytes are a valid secret, so only the public key can show that it has been altered.
    if (const auto secret = public_key_from_hex(fields["secret"]); secret && !version.empty()) {
        const KeyPair pair = key_pair_from_secret(secret->bytes);
        if (pair.public_key == public_key_from_hex(fields["public"])) return pair;
    }
    throw UserError{fmt::format(
        "the key in {} is damaged: restore it from a backup, or delete it to get a new identity",
        file)};
}

std::optional<PublicKey> find_known_server(const std::optional<std::string>& bytes,
                                           std::string_view server, std::string_view file) {
    if (!bytes) return std::nullopt;
    for (const std::string_view line : split_lines(utf8_text(*bytes, file))) {
        const auto words = split_words(line);
        if (!is_line_for(words, server)) continue;
        if (auto key = public_key_from_hex(words.size() > 2 ? words[2] : "")) return key;
        // Treating it as a new server would accept an impostor without a warning.
        throw UserError{fmt::format(
            "the key of {} in {} is damaged: delete its line to trust the server afresh", server,
            file)};
    }
    return std::nullopt;
}

std::string with_known_server(const std::optional<std::string>& bytes, std::string_view server,
                              const PublicKey& key, std::string_view file) {
    const std::string_view before = bytes ? utf8_text(*bytes, file) : known_servers_heading;
    std::string kept;
    for (const std::string_view line : split_lines(before)) {
        if (!is_line_for(split_words(line), server)) kept.append(line).push_back('\n');
    }
    return fmt::format("{}{} {} {}\n", kept, server, known_key_type, to_hex(key));
}

}  // namespace pacman

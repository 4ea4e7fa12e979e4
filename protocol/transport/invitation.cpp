#include "protocol/transport/invitation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/error.hpp"
#include "common/base/words.hpp"
#include "protocol/transport/pasted_text.hpp"

namespace pacman {
namespace {

constexpr std::size_t max_pasted_bytes = 4096;
constexpr std::size_t max_path_bytes = 128;
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char c : text) {
        encoded += is_alphanumeric_or("", c)
                       ? std::string(1, c)
                       : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return encoded;
}

std::string room_in_query(std::string_view query) {
    const std::size_t key = std::min(query.find("?room="), query.find("&room="));
    if (key == std::string_view::npos) return {};
    query.remove_prefix(query.find('=', key) + 1);
    std::string room;
    for (std::size_t i = 0; i < query.size() && query[i] != '&'; ++i) {
        const auto byte = query[i] == '%' ? from_hex(query.substr(i + 1, 2)) : std::nullopt;
        if (byte && !byte->empty()) {
            room += static_cast<char>(byte->front());
            i += 2;
        } else {
            room += query[i] == '+' ? ' ' : query[i];
        }
    }
    return room;
}

/// Keeps to RFC 3986's unreserved characters, which browsers and proxies pass on unchanged.
std::string read_path(std::string_view path) {
    constexpr std::string_view page = "/index.html";
    if (path.ends_with(page)) path.remove_suffix(page.size());
    const std::string_view kept = path.substr(0, path.size() - (path.ends_with('/') ? 1 : 0));
    const auto is_plain = [](char c) { return is_alphanumeric_or("/-._~", c); };
    if (!std::ranges::all_of(path, is_plain) || path.find("//") != std::string_view::npos ||
        path.find("/.") != std::string_view::npos || kept.size() > max_path_bytes) {
        throw UserError{fmt::format(
            "a server's path is at most {} letters, digits and - . _ ~ between single slashes",
            max_path_bytes)};
    }
    return std::string{kept};
}

void read_fragment(std::string_view fragment, Invitation& invitation) {
    const auto end =
        std::ranges::find_if_not(fragment, [](char c) { return is_alphanumeric_or("-", c); });
    const std::string text = lower_case({fragment.begin(), end});
    if (text.empty()) return;
    if (const std::optional<std::string> code = parse_room_code(text)) {
        invitation.code = *code;
        return;
    }
    const std::size_t dash = text.find('-');
    const bool has_secret = dash != std::string::npos;
    if (has_secret) invitation.secret = text.substr(0, dash);
    invitation.fingerprint = array_from_hex<Fingerprint>(has_secret ? text.substr(dash + 1) : text);
    if (!invitation.fingerprint || (has_secret && !is_room_secret(invitation.secret))) {
        throw UserError{"this invitation is cut short or mistyped: copy the whole link again"};
    }
}

/// Reads [http[s]://]HOST[:PORT][/PATH][?QUERY][#FRAGMENT].
Invitation read_link(std::string_view link) {
    Invitation invitation;
    const std::size_t hash = std::min(link.find('#'), link.size());
    read_fragment(link.substr(std::min(hash + 1, link.size())), invitation);
    link = link.substr(0, hash);
    const std::size_t query = std::min(link.find('?'), link.size());
    invitation.room = room_in_query(link.substr(query));
    link = link.substr(0, query);

    const std::size_t scheme_end = link.find("://");
    const bool has_scheme = scheme_end != std::string_view::npos;
    if (has_scheme) {
        const std::string scheme = lower_case(link.substr(0, scheme_end));
        invitation.url.is_https = scheme == "https";
        if (scheme != "http" && scheme != "https") {
            throw UserError{"an invitation starts with http:// or https://"};
        }
        link.remove_prefix(scheme_end + 3);
    }
    const std::string_view authority = link.substr(0, link.find('/'));
    const std::uint16_t scheme_port = invitation.url.is_https ? https_port : http_port;
    invitation.url.server = parse_host_port(authority, has_scheme ? scheme_port : default_port);
    invitation.url.server.path = read_path(link.substr(authority.size()));
    return invitation;
}

}  // namespace

HostPort Invitation::address() const {
    return url.is_https ? HostPort{url.server.host} : url.server;
}

std::string to_string(const ServerUrl& url) {
    std::string authority = to_string(HostPort{url.server.host, url.server.port});
    if (url.server.port == (url.is_https ? https_port : http_port)) {
        authority.erase(authority.rfind(':'));
    }
    return fmt::format("{}://{}{}/", url.is_https ? "https" : "http", authority, url.server.path);
}

std::string to_string(const Invitation& invitation) {
    std::string link = to_string(invitation.url);
    if (!invitation.room.empty()) link += fmt::format("?room={}", percent_encoded(invitation.room));
    if (!invitation.fingerprint) {
        return invitation.code.empty() ? link : fmt::format("{}#{}", link, invitation.code);
    }
    return fmt::format("{}#{}{}{}{}{}", link, invitation.secret,
                       invitation.secret.empty() ? "" : "-", to_hex(*invitation.fingerprint),
                       invitation.code.empty() ? "" : " ", invitation.code);
}

Invitation parse_invitation(std::string_view text) {
    if (text.size() > max_pasted_bytes) {
        throw UserError{"that is too long to be an invitation: paste only the link"};
    }
    std::string plain = plain_text(text);
    const std::string lower = lower_case(plain);
    const std::size_t scheme = std::min(lower.find("http://"), lower.find("https://"));
    const bool is_link = scheme != std::string::npos;
    plain = unwrapped(is_link ? plain.substr(scheme) : plain);
    const std::size_t end = std::min(plain.find_first_of(" \"<>()|"), plain.size());

    Invitation invitation = read_link(unwrapped(plain.substr(0, end)));
    const std::string rest = unwrapped(plain.substr(end));
    if (const auto code = parse_room_code(rest); code && invitation.secret.empty()) {
        invitation.code = *code;
    } else if (!is_link && !invitation.fingerprint && !rest.empty()) {
        throw UserError{"only a room's code, like ACEF-HJKM, can follow the address"};
    }
    if (!invitation.secret.empty() || !invitation.code.empty()) invitation.room.clear();
    return invitation;
}

std::optional<std::string> parse_room_code(std::string_view text) {
    std::string code;
    for (char c : unwrapped(plain_text(text))) {
        if (c == ' ' || c == '-') continue;
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
        if (room_code_alphabet.find(c) == std::string_view::npos) return std::nullopt;
        code += c;
    }
    if (code.size() != room_code_characters) return std::nullopt;
    return code.insert(room_code_characters / 2, 1, '-');
}

bool is_room_secret(std::string_view text) {
    return text.size() == room_secret_characters &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string generate_room_secret(Entropy& entropy) {
    return to_hex(entropy.bytes<room_secret_characters / 2>());
}

std::string generate_room_code(Entropy& entropy) {
    std::string code;
    // 64 bits are so many more than the 35 used that the remainders are as good as even.
    for (std::uint64_t number = entropy.number(); code.size() < room_code_characters;
         number /= room_code_alphabet.size()) {
        code += room_code_alphabet[static_cast<std::size_t>(number % room_code_alphabet.size())];
    }
    return code.insert(room_code_characters / 2, 1, '-');
}

}  // namespace pacman

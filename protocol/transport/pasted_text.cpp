#include "protocol/transport/pasted_text.hpp"

#include <algorithm>
#include <array>

namespace pacman {
namespace {

/// A range of characters whose UTF-8 is equally long, and so sorts as they do.
struct Substitution {
    std::string_view first;
    std::string_view last;
    std::string_view with;
};

// NOLINTBEGIN(misc-misleading-bidirectional): they are escaped, and are here to be removed.
constexpr auto substitutions = std::to_array<Substitution>({
    {"\t", "\r", " "},
    {"\u00A0", "\u00A0", " "},
    {"\u00AB", "\u00AB", "\""},
    {"\u00AD", "\u00AD", ""},
    {"\u00BB", "\u00BB", "\""},
    {"\u061C", "\u061C", ""},
    {"\u2000", "\u200A", " "},
    {"\u200B", "\u200F", ""},
    {"\u2010", "\u2015", "-"},
    {"\u2018", "\u201F", "\""},
    {"\u2026", "\u2026", "."},
    {"\u2028", "\u2029", " "},
    {"\xE2\x80\xAA", "\xE2\x80\xAE", ""},
    {"\u202F", "\u202F", " "},
    {"\u2039", "\u203A", "\""},
    {"\u2060", "\u206F", ""},
    {"\u3000", "\u3000", " "},
    {"\u3001", "\u3002", "."},
    {"\u3008", "\u3011", "\""},
    {"\uFE00", "\uFE0F", ""},
    {"\uFEFF", "\uFEFF", ""},
    {"\uFF08", "\uFF09", "\""},
});
// NOLINTEND(misc-misleading-bidirectional)

}  // namespace

std::string plain_text(std::string_view pasted) {
    std::string plain;
    while (!pasted.empty()) {
        const auto found = std::ranges::find_if(substitutions, [&](const Substitution& range) {
            const std::string_view next = pasted.substr(0, range.first.size());
            return next.size() == range.first.size() && next >= range.first && next <= range.last;
        });
        const bool is_kept = found == substitutions.end();
        plain += is_kept ? pasted.substr(0, 1) : found->with;
        pasted.remove_prefix(is_kept ? 1 : found->first.size());
    }
    return plain;
}

std::string unwrapped(std::string_view plain) {
    plain.remove_prefix(std::min(plain.find_first_not_of(" \"'`<([{*"), plain.size()));
    plain = plain.substr(0, plain.find_last_not_of(" \"'`>)]}*.,;!?") + 1);
    std::string text{plain};
    const std::size_t opens = text.find('[');
    const std::size_t closes = text.find(']');
    if (closes < opens) text.insert(text.begin(), '[');
    if (opens != std::string::npos && closes == std::string::npos) text.push_back(']');
    return text;
}

bool is_alphanumeric_or(std::string_view others, char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           others.find(c) != std::string_view::npos;
}

}  // namespace pacman

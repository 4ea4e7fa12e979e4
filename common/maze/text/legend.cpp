#include "common/maze/text/legend.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/enum_size.hpp"
#include "common/base/error.hpp"
#include "common/base/spelling.hpp"
#include "common/base/utf8.hpp"
#include "common/base/words.hpp"
#include "common/maze/layout_check.hpp"
#include "common/maze/text/source.hpp"

namespace pacman {

static_assert(meanings.size() == enum_size<Cell> + enum_size<MarkKind> + 1,
              "every Cell and MarkKind needs a meaning, as does any ghost");

const Meaning* meaning_named(std::string_view name) {
    const auto found = std::ranges::find(meanings, canonical_name(name), &Meaning::name);
    return found == meanings.end() ? nullptr : &*found;
}

const Meaning* meaning_of(char own_symbol) {
    const auto found = std::ranges::find(meanings, own_symbol, &Meaning::symbol);
    return found == meanings.end() ? nullptr : &*found;
}

std::string spelling(std::string_view symbol) {
    if (symbol == " ") return "space";
    const bool is_awkward =
        symbol.find_first_of(symbol.size() == 1 ? "\"`" : "\"`,=$!\\") < symbol.size();
    if (!is_awkward && clean_maze_name(symbol) == symbol) return std::string(symbol);
    std::string text = "0x";
    for (const char byte : symbol) text += fmt::format("{:02X}", static_cast<unsigned char>(byte));
    return text;
}

Legend parse_legend(std::string_view text) {
    Legend legend;
    maze_text::Text rest{utf8_text(text, "the legend")};
    do {
        // The symbol may itself be a comma or an equals sign.
        const std::string_view typed = rest.take(rest.bytes.find('=', 1)).trimmed().bytes;
        if (rest.take(1).bytes.empty() || (typed.size() > 1 && typed.find(',') < typed.size())) {
            throw UserError("write the legend as SYMBOL=MEANING pairs, such as 1=wall,0=dot");
        }
        const std::string symbol = spelling(typed.empty() ? " " : typed);
        const Meaning* meaning = meaning_named(rest.take(rest.bytes.find(',')).trimmed().bytes);
        rest.take(1);
        if (meaning == nullptr) {
            std::array<std::string_view, meanings.size()> names;
            std::ranges::transform(meanings, names.begin(), &Meaning::name);
            throw UserError(
                fmt::format("in the legend, '{}' must be one of {}", symbol, joined(names, ", ")));
        }
        if (legend.emplace(symbol, meaning).first->second != meaning) {
            throw UserError(fmt::format("the legend gives '{}' two meanings; remove one", symbol));
        }
    } while (!rest.is_blank());
    return legend;
}

}  // namespace pacman

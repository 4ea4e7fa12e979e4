#include "client/screens/ui/focus.hpp"

#include <algorithm>
#include <cmath>

namespace pacman::client {
namespace {

bool are_in_line(const Item& a, const Item& b) {
    return std::abs(a.box.top - b.box.top) < a.box.height / 2;
}

}  // namespace

const Item* item_named(const Page& page, std::string_view id) {
    const auto found = std::ranges::find(page.items, id, &Item::id);
    return found != page.items.end() && found->enabled ? &*found : nullptr;
}

const Item* default_focus(const Page& page) {
    if (const Item* item = item_named(page, page.focus)) return item;
    for (const bool aside : {false, true}) {
        for (const Item& item : page.items) {
            if (item.enabled && item.is_aside == aside) return &item;
        }
    }
    return nullptr;
}

const Item& next_item(const Page& page, const Item& from, int by) {
    const auto count = std::ssize(page.items);
    auto at = &from - page.items.data();
    do {
        at = (at + by + count) % count;
    } while (!page.items[at].enabled);
    return page.items[at];
}

const Item& next_in_column(const Page& page, const Item& from, int by) {
    const Item* best = &next_item(page, from, by);
    if (!from.in_grid) return *best;
    while (best != &from && are_in_line(from, *best)) best = &next_item(page, *best, by);
    const auto distance = [&](const Item& item) { return std::abs(item.box.left - from.box.left); };
    for (const Item& item : page.items) {
        if (item.enabled && are_in_line(*best, item) && distance(item) < distance(*best))
            best = &item;
    }
    return *best;
}

const Item* next_in_row(const Page& page, const Item& from, int by) {
    const auto beside = &from - page.items.data() + by;
    if (beside < 0 || beside >= std::ssize(page.items)) return nullptr;
    return are_in_line(from, page.items[beside]) ? &next_item(page, from, by) : nullptr;
}

}  // namespace pacman::client

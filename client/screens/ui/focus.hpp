#pragma once

// Which of a page's items the focus goes to.

#include <string_view>

#include "client/screens/ui/page.hpp"

namespace pacman::client {

/// Null if there is none such, or it is disabled.
[[nodiscard]] const Item* item_named(const Page& page, std::string_view id);
/// Where the focus is until the player moves it. Null on a page with nothing enabled.
[[nodiscard]] const Item* default_focus(const Page& page);

// For each of these, `from` is an enabled item of the page, and `by` is -1 or 1.

/// In the page's order, going round.
[[nodiscard]] const Item& next_item(const Page& page, const Item& from, int by);
/// In a grid, the nearest item of the next row. Elsewhere, the next item.
[[nodiscard]] const Item& next_in_column(const Page& page, const Item& from, int by);
/// Null at the end of the row.
[[nodiscard]] const Item* next_in_row(const Page& page, const Item& from, int by);

}  // namespace pacman::client

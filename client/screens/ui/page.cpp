#include "client/screens/ui/page.hpp"

#include <utility>

#include "client/screens/ui/widgets.hpp"

namespace pacman::client {

Item button(std::string label, Rect box, std::function<void()> activate) {
    Item item{.id = label, .box = box, .activate = std::move(activate)};
    item.label = std::move(label);
    return item;
}

Item& add_button(std::vector<Item>& items, std::string label, std::string help,
                 std::function<void()> activate) {
    Item& item = items.emplace_back(button(std::move(label), {}, std::move(activate)));
    item.help = std::move(help);
    return item;
}

Item key_button(std::string label, Rect box, std::function<void()> activate) {
    Item item = button(std::move(label), box, std::move(activate));
    item.kind = Item::Kind::Key;
    return item;
}

Item icon_button(std::string name, Rect box, Paint icon, std::function<void()> activate) {
    return {.id = std::move(name),
            .box = box,
            .activate = std::move(activate),
            .paint = std::move(icon)};
}

Item choice(std::string label, std::string value, Rect box, std::function<void(int)> adjust) {
    Item item = button(std::move(label), box, {});
    item.kind = Item::Kind::Choice;
    item.value = std::move(value);
    item.adjust = std::move(adjust);
    return item;
}

Item opener(std::string label, std::string value, Rect box, std::function<void()> open) {
    Item item = choice(std::move(label), std::move(value), box, {});
    item.activate = std::move(open);
    return item;
}

Item on_off_switch(std::string label, bool& value, Rect box) {
    Item item = choice(std::move(label), "", box, [&value](int) { value = !value; });
    item.kind = Item::Kind::Switch;
    item.is_on = value;
    return item;
}

Item field(std::string label, TextBox& text, Rect box, std::function<void()> activate) {
    Item item = button(std::move(label), box, std::move(activate));
    item.kind = Item::Kind::Field;
    item.text = &text;
    return item;
}

Item list_row(std::string id, Rect box, Paint paint, std::function<void()> activate) {
    Item item = icon_button(std::move(id), box, std::move(paint), std::move(activate));
    item.kind = Item::Kind::Row;
    return item;
}

Rect Page::add_panel(Rect box) {
    draw(box, [](Canvas& canvas, Rect at) { canvas.panel(at); });
    return inset(box, gap);
}

Paint paint_line(std::string text, TextStyle style) {
    return [text = std::move(text), style](Canvas& canvas, Rect box) {
        canvas.text(text, box, style);
    };
}

Paint paint_paragraph(std::string text, TextStyle style) {
    return [text = std::move(text), style](Canvas& canvas, Rect box) {
        canvas.paragraph(text, box, style);
    };
}

List::List(Page& page, Rect box, float spacing)
    : page_(page), index_(page.lists.size()), rest_(box), spacing_(spacing) {
    page.lists.push_back(box);
}

Item& List::add(Item item) {
    item.list = index_;
    return page_.add(std::move(item));
}

void List::add_grid(std::vector<Item> items, std::size_t columns) {
    for (std::size_t next = 0; next < items.size();) {
        const std::size_t count = (items.size() - next - 1) % columns + 1;
        const Rect box = row();
        for (std::size_t column = 0; column < count; ++column) {
            Item& item = add(std::move(items[next++]));
            item.box = column_of(box, column, count);
            item.in_grid = true;
        }
    }
}

void List::draw(Rect box, Paint paint) {
    page_.drawings.push_back({box, std::move(paint), index_});
}

void List::add_caption(std::string text) {
    draw(inset(row(26), item_padding, 0), [text = std::move(text)](Canvas& canvas, Rect box) {
        cut_left(box, canvas.text(text, box, plain(12, ink::faint)));
        for (; box.width >= 8; cut_left(box, 10, 0)) {
            canvas.fill({box.left + 4, box.centre().y - 1, 2, 2}, ink::edge);
        }
    });
}

void List::add_paragraph(Canvas canvas, std::string text, TextStyle style) {
    const float height = canvas.height_of(text, width() - 2 * item_padding, style);
    draw(inset(row(height + 2 * gap), item_padding, 0), paint_paragraph(std::move(text), style));
}

}  // namespace pacman::client

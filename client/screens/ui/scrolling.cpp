#include "client/screens/ui/scrolling.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pacman::client {
namespace {

constexpr float friction_per_second = 4;
constexpr float slowest_coasting = 20;
constexpr float too_fast_to_aim = 150;

}  // namespace

void Scrolling::apply(Page& page, const Item* revealed) {
    for (std::size_t list = 0; list < page.lists.size(); ++list) {
        const Rect window = page.lists[list];
        float& offset = offsets_[list];
        if (revealed != nullptr && revealed->list == list) {
            offset = std::max(offset, revealed->box.bottom() - window.bottom());
            offset = std::min(offset, revealed->box.top - window.top);
        }
        const float furthest = std::max(content_of(page, list).height - window.height, 0.0F);
        if (list == dragged_list_ && (offset < 0 || offset > furthest)) speed_ = 0;
        offset = std::clamp(offset, 0.0F, furthest);
        for (Item& item : page.items) item.box.top -= item.list == list ? offset : 0;
        for (Drawing& each : page.drawings) each.box.top -= each.list == list ? offset : 0;
    }
}

bool Scrolling::grab() {
    is_held_ = true;
    dragged_ = 0;
    return std::abs(std::exchange(speed_, 0.0F)) > too_fast_to_aim;
}

void Scrolling::drag(std::size_t list, float by) {
    scroll(list, by);
    dragged_list_ = list;
    dragged_ += by;
}

void Scrolling::advance(double seconds) {
    const auto passed = static_cast<float>(seconds - std::exchange(advanced_at_, seconds));
    if (passed <= 0) return;
    if (is_held_) {
        speed_ = (speed_ + std::exchange(dragged_, 0.0F) / passed) / 2;
        return;
    }
    speed_ *= std::exp(-friction_per_second * passed);
    if (std::abs(speed_) < slowest_coasting) speed_ = 0;
    scroll(dragged_list_, speed_ * passed);
}

Rect content_of(const Page& page, std::size_t list) {
    const Rect window = page.lists[list];
    float top = window.top;
    float bottom = window.bottom();
    const auto include = [&](const auto& part) {
        if (part.list != list) return;
        top = std::min(top, part.box.top);
        bottom = std::max(bottom, part.box.bottom());
    };
    std::ranges::for_each(page.items, include);
    std::ranges::for_each(page.drawings, include);
    return {window.left, top, window.width, bottom - top};
}

bool overflows(const Page& page, std::size_t list) {
    return content_of(page, list).height > page.lists[list].height + 1;
}

std::optional<Rect> visible_part(const Page& page, const Item& item) {
    return item.list ? item.box.intersection(page.lists[*item.list]) : item.box;
}

std::optional<std::size_t> list_at(const Page& page, Vec2 point) {
    for (std::size_t list = 0; list < page.lists.size(); ++list) {
        if (inset(page.lists[list], -gap).contains(point) && overflows(page, list)) return list;
    }
    return std::nullopt;
}

void draw_scroll_bar(Canvas& canvas, const Page& page, std::size_t list) {
    if (!overflows(page, list)) return;
    const Rect window = page.lists[list];
    const Rect content = content_of(page, list);
    const float share = window.height / content.height;
    canvas.fill({window.right() + 1, window.top + (window.top - content.top) * share, 3,
                 window.height * share},
                ink::faint);
}

}  // namespace pacman::client

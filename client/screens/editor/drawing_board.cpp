#include "client/screens/editor/drawing_board.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/screens/editor/editor_art.hpp"

namespace pacman::client {
namespace {

/// A pointer must be this many tiles from the middle of its row or column to leave it, so that an
/// unsteady hand draws a straight line.
constexpr float stray_tiles = 0.8F;
/// A second finger this soon after the first makes a pinch, and takes back what the first drew.
constexpr std::chrono::milliseconds pinch_delay{500};
constexpr float wheel_zoom = 1.25F;
constexpr float scroll_edge_units = 14;
constexpr float scroll_tiles_per_second = 7;

/// Not by WASD, whose keys are the editor's shortcuts in other layouts.
std::optional<Direction> cursor_direction(const UiEvent& event) {
    if (event.command == Command::Up) return Direction::Up;
    if (event.command == Command::Down) return Direction::Down;
    if (event.command == Command::Left) return Direction::Left;
    if (event.command == Command::Right) return Direction::Right;
    return std::nullopt;
}

Vec2 nearest_in(Rect box, Vec2 point) {
    return {std::max(std::min(point.x, box.right()), box.left),
            std::max(std::min(point.y, box.bottom()), box.top)};
}

}  // namespace

DrawingBoard::DrawingBoard(Document& document)
    : brush{.mirror = mirror_of(document.layout())},
      document_(document),
      cursor_{document.layout().width / 4, document.layout().height / 2} {}

void DrawingBoard::place(Rect box, const PageFit& fit) {
    scale_ = fit.scale;
    camera_.frame(scaled_by(box, scale_), document_.layout().width, document_.layout().height,
                  touch_target * scale_);
}

bool DrawingBoard::handle(const UiEvent& event, Time now) {
    if (event.finger) return handle_finger(*event.finger, event.pointer.value() * scale_, now);
    return event.device == Device::Mouse ? handle_mouse(event) : handle_key(event);
}

bool DrawingBoard::handle_mouse(const UiEvent& event) {
    if (!event.pointer) {
        if (drag_) release();
        return true;
    }
    const Vec2 at = *event.pointer * scale_;
    if (!drag_ && !camera_.area().contains(at)) return false;
    if (event.command == Command::Up || event.command == Command::Down) {
        camera_.zoom(event.command == Command::Up ? wheel_zoom : 1 / wheel_zoom, at);
    } else if (event.command != Command::None) {
        begin_drag(event.command == Command::Back ? Tool::Erase : brush.tool, at);
    } else if (drag_) {
        drag_to(at);
    } else if (!document_.is_in_stroke()) {
        cursor_ = to_tile(camera_.point_at(at));
    }
    return true;
}

bool DrawingBoard::handle_finger(Finger finger, Vec2 at, Time now) {
    if (finger.phase == Finger::Phase::Down) {
        if (contacts_.empty() && !camera_.area().contains(at)) return false;
        if (contacts_.size() < 2) contacts_.push_back({finger.id, at});
        if (contacts_.size() == 1) {
            touched_at_ = now;
            begin_drag(brush.tool, at);
        } else if (std::exchange(drag_, std::nullopt)) {
            now < touched_at_ + pinch_delay ? document_.cancel() : document_.commit();
        }
        return true;
    }
    const auto contact = std::ranges::find(contacts_, finger.id, &Contact::finger);
    if (contact == contacts_.end()) return !contacts_.empty();
    const Vec2 from = std::exchange(contact->at, at);
    if (drag_) {
        finger.phase == Finger::Phase::Cancel ? document_.cancel() : drag_to(at);
    } else if (contacts_.size() == 1) {
        camera_.pan(at - from);
    } else {
        const Vec2 other = (contact == contacts_.begin() ? contacts_[1] : contacts_[0]).at;
        const auto span = [&](Vec2 to) { return std::hypot(to.x - other.x, to.y - other.y) + 1; };
        camera_.pan((at - from) / 2);
        camera_.zoom(span(at) / span(from), (at + other) / 2);
    }
    if (finger.phase == Finger::Phase::Move) return true;
    contacts_.erase(contact);
    if (contacts_.empty()) release();
    return true;
}

bool DrawingBoard::handle_key(const UiEvent& event) {
    if (event.released) {
        if (held_ && event.action == held_) release();
        return true;
    }
    if (event.control) return false;
    if (const std::optional<Direction> way = cursor_direction(event)) {
        move_cursor(moved(cursor(), *way));
        document_.extend_stroke(cursor());
        return true;
    }
    const bool erases = event.command == Command::Erase || event.command == Command::Delete ||
                        event.button == Pad::X;
    if (!erases && event.command != Command::Accept && event.action != Action::Button) return false;
    if (event.repeated) return true;
    begin_stroke(erases ? Tool::Erase : brush.tool);
    // Only a key with an action reports its release.
    held_ = event.action;
    if (!held_) release();
    return true;
}

void DrawingBoard::begin_stroke(Tool tool) {
    drag_.reset();
    held_.reset();
    document_.begin_stroke({tool, brush.shape, brush.mirror}, cursor());
}

void DrawingBoard::begin_drag(Tool tool, Vec2 at) {
    // A press in the black round the maze is a miss.
    const Board board = camera_.board();
    if (!inset(board.area(), -board.tile).contains(at)) return;
    cursor_ = to_tile(camera_.point_at(at));
    begin_stroke(tool);
    drag_ = at;
    has_dragged_ = false;
}

void DrawingBoard::drag_to(Vec2 at) {
    drag_ = at;
    const Point point = camera_.point_at(nearest_in(camera_.area(), at));
    const auto follow = [](float along, int tile) {
        const bool strays = std::abs(along - static_cast<float>(tile) - 0.5F) > stray_tiles;
        return strays ? static_cast<int>(along) : tile;
    };
    const Tile from = cursor();
    cursor_ = {follow(point.x, from.x), follow(point.y, from.y)};
    if (cursor() == from) return;
    has_dragged_ = true;
    document_.extend_stroke(cursor());
}

void DrawingBoard::update(Time now) {
    const float seconds =
        std::min(std::chrono::duration<float>(now - std::exchange(updated_at_, now)).count(), 0.1F);
    if (!drag_ || !has_dragged_) return;
    const Vec2 beyond =
        nearest_in(inset(camera_.area(), scroll_edge_units * scale_), *drag_) - *drag_;
    const float step = seconds * scroll_tiles_per_second * camera_.board().tile;
    camera_.pan({std::clamp(beyond.x, -step, step), std::clamp(beyond.y, -step, step)});
    drag_to(*drag_);
}

void DrawingBoard::release() {
    if (document_.is_in_stroke()) document_.commit();
    drag_.reset();
    held_.reset();
    contacts_.clear();
}

void DrawingBoard::move_cursor(Tile to) {
    cursor_ = to;
    camera_.reveal(cursor());
}

void DrawingBoard::zoom(float factor) {
    camera_.zoom(factor, camera_.board().at(point_of(cursor())));
    camera_.reveal(cursor());
}

void DrawingBoard::draw(Canvas& canvas) {
    if (art_.layout() != document_.layout()) art_ = DraftArt(document_.layout());
    Painter& painter = canvas.painter();
    const Board board = camera_.board();
    painter.fill(camera_.area(), ink::black);
    painter.clip(camera_.area());
    art_.draw(painter, board, Moment{} + std::chrono::duration<double>(canvas.seconds()));
    draw_guides(painter, board, document_.layout(), brush.mirror);
    draw_diagnostics(painter, board, document_.review());
    draw_cursor(painter, board, cursor(), brush.mirror, !contacts_.empty() && drag_.has_value());
    painter.clip(std::nullopt);
}

}  // namespace pacman::client

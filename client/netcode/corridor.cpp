#include "client/netcode/corridor.hpp"

#include <algorithm>
#include <cmath>

#include "common/game/steering.hpp"

namespace pacman::client {
namespace {

/// Further than anyone walks while a link is merely bad.
constexpr int longest_walk_tiles = 16;
/// Pac-Man cuts a corner by up to half a tile each way, so a line that short is as good as his.
constexpr float corner_cut = 0.5F;

float length_of(Point step) {
    return std::sqrt(step.x * step.x + step.y * step.y);
}

Tile tile_under(const Maze& maze, Point at) {
    return {std::min(static_cast<int>(at.x), maze.width() - 1),
            std::min(static_cast<int>(at.y), maze.height() - 1)};
}

Point along(const Maze& maze, Point from, Point step, float share) {
    return wrapped(maze, {from.x + step.x * share, from.y + step.y * share});
}

bool is_clear(const Maze& maze, Point from, Point step) {
    constexpr float samples_per_tile = 8;
    const int samples = 1 + static_cast<int>(length_of(step) * samples_per_tile);
    for (int i = 1; i <= samples; ++i) {
        const float share = (static_cast<float>(i) - 0.5F) / static_cast<float>(samples);
        if (is_in_wall(maze, along(maze, from, step, share))) return false;
    }
    return true;
}

/// Whether the whole rectangle between the two is open: a room or a court, not a corner.
bool is_in_the_open(const Maze& maze, Point from, Point step) {
    const Point across{step.x, 0};
    const Point down{0, step.y};
    return is_clear(maze, from, across) && is_clear(maze, along(maze, from, across, 1), down) &&
           is_clear(maze, from, down) && is_clear(maze, along(maze, from, down, 1), across);
}

}  // namespace

Point displacement(const Maze& maze, Point from, Point to) {
    const auto shortest = [](float step, int size) {
        const auto side = static_cast<float>(size);
        return std::abs(step) <= side / 2 ? step : step - std::copysign(side, step);
    };
    return {shortest(to.x - from.x, maze.width()), shortest(to.y - from.y, maze.height())};
}

Point wrapped(const Maze& maze, Point at) {
    const auto wrap = [](float value, int size) {
        const auto side = static_cast<float>(size);
        if (value >= 0 && value < side) return value;
        const float inside = value - side * std::floor(value / side);
        return inside < side ? inside : 0.0F;
    };
    return {wrap(at.x, maze.width()), wrap(at.y, maze.height())};
}

bool is_in_wall(const Maze& maze, Point at) {
    return maze.cell(tile_under(maze, at)) == Cell::Wall;
}

CorridorPath::CorridorPath(const Maze& maze, Point from, Point to) : maze_(maze) {
    const Point step = displacement(maze, from, to);
    if (std::abs(step.x) + std::abs(step.y) > longest_walk_tiles) return;
    const bool is_short = std::max(std::abs(step.x), std::abs(step.y)) <= corner_cut;
    if (is_clear(maze, from, step) && (is_short || is_in_the_open(maze, from, step))) {
        add(from);
        add(to);
        return;
    }

    Tile tile = tile_under(maze, from);
    const Tile goal = tile_under(maze, to);
    if (!maze.is_corridor(tile) || !maze.is_corridor(goal)) {
        add_one_corner(from, to);
        return;
    }
    if (maze.distance(tile, goal) > longest_walk_tiles) return;

    add(from);
    for (;; tile = maze.neighbour(tile, first_step(maze, tile, goal))) {
        add(to_point(centre_of(tile)));
        if (tile == goal) break;
    }
    add(to);
}

/// In and out of the house, where there are no distance tables.
void CorridorPath::add_one_corner(Point from, Point to) {
    for (const Point corner : {Point{to.x, from.y}, Point{from.x, to.y}}) {
        if (is_clear(maze_, from, displacement(maze_, from, corner)) &&
            is_clear(maze_, corner, displacement(maze_, corner, to))) {
            for (const Point point : {from, corner, to}) add(point);
            return;
        }
    }
}

void CorridorPath::add(Point point) {
    // A tile's centre that the path would visit only to turn back is left out.
    if (points_.size() >= 2) {
        const Point before = displacement(maze_, points_[points_.size() - 2], points_.back());
        const Point after = displacement(maze_, points_.back(), point);
        if (before.x * after.x + before.y * after.y < 0) {
            length_ -= length_of(before);
            points_.resize(points_.size() - 1);
        }
    }
    if (!points_.empty()) length_ += distance(maze_, points_.back(), point);
    points_.push_back(point);
}

Point CorridorPath::at(float tiles) const {
    tiles = std::max(tiles, 0.0F);
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) {
        const Point step = displacement(maze_, points_[i], points_[i + 1]);
        const float leg = length_of(step);
        if (tiles < leg) return along(maze_, points_[i], step, tiles / leg);
        tiles -= leg;
    }
    return points_.back();
}

float distance(const Maze& maze, Point a, Point b) {
    return length_of(displacement(maze, a, b));
}

Point position_between(const Game& game, const World& earlier, const World& later, ActorIndex actor,
                       float fraction) {
    const Actor& before = earlier.actors[actor];
    const Point from = to_point(before.at);
    if (actor >= later.actors.size() || earlier.stage.level != later.stage.level) return from;
    const Actor& after = later.actors[actor];
    if (before.placings != after.placings || !is_on_board(before) || !is_on_board(after) ||
        before.at == after.at) {
        return from;
    }
    const CorridorPath path(game.maze(earlier), from, to_point(after.at));
    return path.exists() ? path.at(path.length() * fraction) : from;
}

Scene scene_between(const Game& game, const World& earlier, const World& later, Moment moment) {
    Scene scene = still_scene(game, earlier);
    scene.moment = moment;
    const float fraction = fraction_between(earlier, later, moment);
    for (std::size_t i = 0; i < earlier.actors.size(); ++i) {
        scene.positions[i] =
            position_between(game, earlier, later, static_cast<ActorIndex>(i), fraction);
    }
    return scene;
}

float fraction_between(const World& earlier, const World& later, Moment moment) {
    if (later.tick <= earlier.tick) return 0;
    return static_cast<float>(
        std::clamp((moment - earlier.tick) / (later.tick - earlier.tick), 0.0, 1.0));
}

}  // namespace pacman::client

#include "common/bots/ghost_bot.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "common/bots/flood_fill.hpp"
#include "common/game/lanes.hpp"

namespace pacman {
namespace {

struct GhostTraits {
    int stray_percent;  ///< Of junctions, where it takes any way on.
    bool turns_round;
    int detour_steps;  ///< The longest way round that it takes to come at him from another side.
    int lead_tiles;    ///< How far ahead of Pac-Man it aims while he is not close.
};

/// By Skill.
constexpr std::array<GhostTraits, 3> ghost_traits{{
    {80, false, 0, 0},
    {25, true, 6, 0},
    {0, true, 24, 4},
}};

/// The ground lost to a wind-up: about a tile on, and the same back.
constexpr int wind_up_steps = 3;
constexpr int close_steps = 6;
/// A blue ghost does not look further than this for Pac-Man.
constexpr int out_of_reach_steps = 16;
constexpr int no_way = std::numeric_limits<int>::max() / 2;

const Actor* nearest_pacman(const World& world, const Actor& ghost) {
    const Actor* nearest = nullptr;
    for (const Actor& actor : world.actors) {
        if (!is_live_pacman(actor)) continue;
        if (nearest == nullptr ||
            manhattan(actor.at, ghost.at) < manhattan(nearest->at, ghost.at)) {
            nearest = &actor;
        }
    }
    return nearest;
}

struct Route {
    int steps = no_way;
    Direction first = Direction::Up;
};

Route shortest_route(const Maze& maze, Tile from, DirectionMask ways, Tile to,
                     const TileSet& closed, int max_steps) {
    FloodFill flood;
    const FloodFill::Node* end = flood.run(maze, from, ways, [&](const FloodFill::Node& node) {
        if (node.steps > max_steps) return FloodFill::Verdict::Avoid;
        if (node.tile() == to) return FloodFill::Verdict::Stop;
        return closed.contains(node.tile()) ? FloodFill::Verdict::Avoid : FloodFill::Verdict::Enter;
    });
    return end != nullptr ? Route{end->steps, end->first} : Route{};
}

/// The quickest way from the centre of `from`, where turning round costs `back_steps` more. It
/// looks no further than `max_steps`.
Route quickest_route(const Maze& maze, Tile from, Direction facing, int back_steps, Tile to,
                     const TileSet& closed, int max_steps) {
    const Route any = shortest_route(maze, from, any_direction, to, closed, max_steps);
    if (any.steps == no_way || any.first != opposite(facing)) return any;
    const int back = any.steps + back_steps;
    const Route on = shortest_route(maze, from, any_direction & ~direction_bit(any.first), to,
                                    closed, std::min(back, max_steps));
    return on.steps <= back ? on : Route{back, any.first};
}

/// The tiles between `goal` and each live team-mate who is nearer to it than `from` is.
TileSet covered_by_team(const Maze& maze, const World& world, const Actor& me, Tile from,
                        Tile goal) {
    TileSet mates;
    for (const Actor& mate : world.actors) {
        const bool hunts = mate.kind == ActorKind::Ghost && is_roaming(mate) && !mate.frightened;
        if (hunts && &mate != &me) mates.set(tile_of(mate.at), true);
    }
    TileSet covered;
    if (mates.empty()) return covered;
    FloodFill flood;
    flood.run(maze, goal, any_direction, [&](const FloodFill::Node& node) {
        if (node.tile() == from) return FloodFill::Verdict::Stop;
        if (!mates.contains(node.tile())) return FloodFill::Verdict::Enter;
        for (const FloodFill::Node* on = &node; on->steps > 0; on = &flood.nodes()[on->parent]) {
            covered.set(on->tile(), true);
        }
        return FloodFill::Verdict::Enter;
    });
    return covered;
}

/// Where he will be if he keeps going.
Tile lead_of(const Maze& maze, const Actor& pacman, int tiles) {
    Tile tile = tile_of(pacman.at);
    for (; tiles > 0 && maze.can_go(tile, pacman.facing); --tiles) {
        tile = maze.neighbour(tile, pacman.facing);
    }
    return tile;
}

/// The way whose tiles get furthest from Pac-Man, of those that the ghost reaches before he can.
std::optional<Direction> way_to_flee(const Maze& maze, Tile from, DirectionMask ways,
                                     Direction facing, Tile pacman) {
    std::array<std::uint8_t, max_tiles> his_steps;
    std::fill_n(his_steps.begin(), maze.height() * max_maze_side, out_of_reach_steps);
    his_steps[index_of(pacman)] = 0;
    FloodFill flood;
    flood.run(maze, pacman, any_direction, [&](const FloodFill::Node& node) {
        if (node.steps >= out_of_reach_steps) return FloodFill::Verdict::Stop;
        his_steps[node.index] = static_cast<std::uint8_t>(node.steps);
        return FloodFill::Verdict::Enter;
    });
    if (his_steps[index_of(from)] == out_of_reach_steps) return std::nullopt;

    std::optional<Direction> best;
    int best_gap = 0;
    flood.run(maze, from, ways, [&](const FloodFill::Node& node) {
        const int gap = his_steps[node.index];
        if (node.steps > close_steps || gap < node.steps) return FloodFill::Verdict::Avoid;
        const int worth = gap - (node.first == opposite(facing) ? wind_up_steps : 0);
        if (worth > best_gap) {
            best_gap = worth;
            best = node.first;
        }
        return FloodFill::Verdict::Enter;
    });
    return best;
}

/// Back only out of a dead end.
Direction any_way_on(const Maze& maze, Tile tile, Direction facing, Random& random) {
    BoundedList<Direction, all_directions.size()> ways;
    for (const Direction d : all_directions) {
        if (d != opposite(facing) && maze.can_go(tile, d)) ways.push_back(d);
    }
    return ways.empty() ? opposite(facing) : ways[random.below(static_cast<int>(ways.size()))];
}

}  // namespace

Input GhostBot::decide(const Game& game, const World& world, ActorIndex self) {
    const Maze& maze = game.maze(world);
    const Actor& me = world.actors[self];
    const Actor* pacman = nearest_pacman(world, me);
    if (pacman != nullptr) search_ = tile_of(pacman->at);

    const Tile here = tile_of(me.at);
    if (!is_roaming(me) || !maze.is_corridor(here)) {
        turn_at_ = {-1, -1};
        // This picks the way that it turns outside the door.
        const bool right = pacman != nullptr && pacman->at.x > me.at.x;
        return {right ? Direction::Right : Direction::Left, true};
    }
    if (me.delay > 0) return {opposite(me.facing), true};

    const bool past_centre = centre_ahead(me.at, me.facing) < 0;
    const Tile next = past_centre ? maze.neighbour(here, me.facing) : here;
    if (next != turn_at_ || me.facing != facing_ || me.frightened != frightened_) {
        turn_at_ = next;
        facing_ = me.facing;
        frightened_ = me.frightened;
        wanted_ = choose(maze, world, me);
    }
    return {wanted_, true};
}

Direction GhostBot::choose(const Maze& maze, const World& world, const Actor& me) {
    const GhostTraits& traits = ghost_traits[static_cast<std::size_t>(skill_)];
    const Direction onward = any_way_on(maze, turn_at_, me.facing, random_);
    const Actor* pacman = nearest_pacman(world, me);
    const Tile goal = pacman != nullptr ? tile_of(pacman->at) : place_to_search(maze, world);
    if (random_.below(100) < traits.stray_percent || !maze.is_corridor(goal)) return onward;

    if (me.frightened || (pacman != nullptr && pacman->state == ActorState::Powered)) {
        const DirectionMask ways = traits.turns_round
                                       ? any_direction
                                       : any_direction & ~direction_bit(opposite(me.facing));
        return way_to_flee(maze, turn_at_, ways, me.facing, goal).value_or(onward);
    }
    if (goal == turn_at_) {
        const bool can_follow = pacman != nullptr && pacman->facing != opposite(me.facing) &&
                                maze.can_go(goal, pacman->facing);
        return can_follow ? pacman->facing : onward;
    }

    const auto route_to = [&](Tile to, const TileSet& closed, int max_steps) {
        const int back_steps = traits.turns_round ? wind_up_steps : max_tiles;
        return quickest_route(maze, turn_at_, me.facing, back_steps, to, closed, max_steps);
    };
    const Route direct = route_to(goal, {}, max_tiles);
    if (direct.steps == no_way) return onward;
    if (pacman == nullptr || traits.detour_steps == 0) return direct.first;

    const TileSet covered = covered_by_team(maze, world, me, turn_at_, goal);
    const Tile aim = lead_of(maze, *pacman, direct.steps > close_steps ? traits.lead_tiles : 0);
    if (covered.empty() && aim == goal) return direct.first;
    const int longest = direct.steps + traits.detour_steps;
    const Route flank = route_to(covered.contains(aim) ? goal : aim, covered, longest);
    return flank.steps <= longest ? flank.first : direct.first;
}

Tile GhostBot::place_to_search(const Maze& maze, const World& world) {
    if (search_ && *search_ != turn_at_ && maze.is_corridor(*search_)) return *search_;
    const TileSet& dots = world.dots.empty() ? maze.dots() : world.dots;
    int skip = random_.below(dots.size());
    search_ = turn_at_;
    dots.for_each([&](Tile tile) {
        if (skip-- == 0) search_ = tile;
    });
    return *search_;
}

}  // namespace pacman

#include "common/bots/pacman_bot.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include "common/bots/danger_map.hpp"
#include "common/bots/flood_fill.hpp"
#include "common/game/levels.hpp"
#include "common/game/pacman.hpp"

namespace pacman {
namespace {

/// By Skill.
constexpr std::array<PacmanTraits, 3> pacman_traits_by_skill{{
    {Ticks{24}, Ticks{24}, Ticks{0}, 3, 2, false},
    {Ticks{80}, Ticks{60}, Ticks{20}, 20, 0, true},
    {Ticks{260}, Ticks{100}, Ticks{50}, 0, 0, true},
}};

constexpr Ticks lapse_length{30};
/// He must be off a tile this long before a threat can be on it.
constexpr Ticks clearance{2};
/// His caution falls to zero over this long without scoring, so that no stand-off lasts.
constexpr Ticks starvation = std::chrono::seconds{60};
/// Even when held on one tile, he looks again this often.
constexpr int second_look_ticks = 12;
constexpr int search_steps = 32;
/// Threats seldom do their worst, so each junction that he can reach is worth this much time,
/// and time in a corridor, where he has no choice left, counts for this many times less.
constexpr Ticks junction_worth{15};
constexpr int corridor_discount = 4;
/// Turning back counts as this many steps, which keeps him from dithering.
constexpr int turn_back_steps = 2;

// A prize pulls with its worth divided by its distance.
constexpr int dot_worth = 1'000;
constexpr int spare_energizer_worth = 150;
constexpr int fruit_worth = 12'000;
constexpr int prey_worth = 14'000;

/// The score of one direction out of his tile.
struct RouteScore {
    int time_to_live = 0;  ///< In subticks, if the threats do their worst.
    int pull = 0;
};

auto exit_count(const Maze& maze, Tile tile) {
    return std::ranges::count_if(all_directions, [&](Direction d) { return maze.can_go(tile, d); });
}

/// Whether it has a dead end, or no energizer.
bool is_cramped(const Maze& maze) {
    bool has_dead_end = false;
    for_each_tile(maze.layout(), [&](Tile tile) { has_dead_end |= exit_count(maze, tile) == 1; });
    return has_dead_end || std::ranges::count(maze.layout().cells, Cell::Energizer) == 0;
}

/// Weighs the ways out of Pac-Man's tile at one moment.
class RouteScorer {
public:
    RouteScorer(const Game& game, const World& world, const Actor& me, const PacmanTraits& traits)
        : maze_(game.maze(world)),
          world_(world),
          me_(me),
          traits_(traits),
          danger_(game, world, me, subticks(traits.foresight)),
          speed_(pacman_speed(world, me)),
          energizers_protect_(level_spec(world.stage.level).fright_seconds > 1) {
        if (!traits.hunts) return;
        if (fruit_is_out(world)) {
            prizes_.push_back({tile_of(maze_.fruit_spot()), fruit_worth, world.fruit_ends});
        }
        for (const Actor& other : world.actors) {
            if (&other == &me || other.state != ActorState::Active) continue;
            if (other.frightened) {
                prizes_.push_back({tile_of(other.at), prey_worth, world.hunt.fright_ends});
            } else if (other.kind == ActorKind::PacMan && me.state == ActorState::Powered) {
                prizes_.push_back({tile_of(other.at), prey_worth, me.until});
            }
        }
    }

    [[nodiscard]] RouteScore score(Direction d) const {
        FloodFill flood;
        const int crossing = subticks_to_cover(tile_units, speed_);
        // A node's time is when he leaves its tile.
        flood.run(maze_, tile_of(me_.at), direction_bit(d), [&](FloodFill::Node& node) {
            if (node.steps == 1) node.time = subticks_to_cover(units_to_edge(me_.at, d), speed_);
            const Tile tile = node.tile();
            node.time += crossing + (world_.dots.contains(tile) ? subticks_per_tick : 0);
            const int needed = is_refuge(tile) ? node.time - crossing : node.time;
            const bool safe = needed + subticks(clearance) < danger_.arrival(tile);
            return safe && node.steps <= search_steps ? FloodFill::Verdict::Enter
                                                      : FloodFill::Verdict::Avoid;
        });
        return weigh(flood.nodes(), d);
    }

private:
    struct Prize {
        Tile tile;
        int worth = 0;
        PlayTime ends;
    };

    [[nodiscard]] bool is_refuge(Tile tile) const {
        return energizers_protect_ && world_.dots.contains(tile) &&
               maze_.cell(tile) == Cell::Energizer;
    }

    [[nodiscard]] int worth_of(const FloodFill::Node& node) const {
        const Tile tile = node.tile();
        for (const Prize& prize : prizes_) {
            if (prize.tile == tile && node.time < subticks(prize.ends - world_.clock)) {
                return prize.worth;
            }
        }
        if (!world_.dots.contains(tile)) return 0;
        const bool wasted =
            traits_.hunts && is_refuge(tile) && danger_.arrival(tile) == DangerMap::never;
        return wasted ? spare_energizer_worth : dot_worth;
    }

    /// From the leaves inwards: he lives as long as on the best tile that he can go on to.
    [[nodiscard]] RouteScore weigh(std::span<const FloodFill::Node> nodes, Direction d) const {
        std::array<int, max_tiles> lives_until;
        std::fill_n(lives_until.begin(), nodes.size(), 0);
        const int extra_steps = d == opposite(me_.facing) ? turn_back_steps : 0;
        int pull = 0;
        int junctions = 0;
        for (std::size_t i = nodes.size() - 1; i > 0; --i) {
            const FloodFill::Node& node = nodes[i];
            const bool junction = exit_count(maze_, node.tile()) > 2;
            junctions += junction ? 1 : 0;
            int here = is_refuge(node.tile()) ? DangerMap::never : danger_.arrival(node.tile());
            if (!junction) here /= corridor_discount;
            const int until = std::max(lives_until[i], here);
            lives_until[node.parent] = std::max(lives_until[node.parent], until);
            if (until - node.time >= subticks(traits_.cushion)) {
                pull = std::max(pull, worth_of(node) / (node.steps + extra_steps));
            }
        }
        // With no safe tile that way, all that is left to choose is how soon.
        if (nodes.size() == 1) {
            lives_until[0] = std::min(danger_.arrival(maze_.neighbour(tile_of(me_.at), d)),
                                      subticks(traits_.comfort)) /
                             (2 * corridor_discount);
        }
        return {lives_until[0] + junctions * subticks(junction_worth), pull};
    }

    const Maze& maze_;
    const World& world_;
    const Actor& me_;
    PacmanTraits traits_;
    DangerMap danger_;
    int speed_;
    bool energizers_protect_;
    BoundedList<Prize, max_actors> prizes_;
};

/// However far it is, and whatever is in the way.
std::optional<Direction> way_to_nearest_dot(const Maze& maze, const World& world, Tile from) {
    if (world.dots.empty()) return std::nullopt;
    FloodFill flood;
    const FloodFill::Node* dot =
        flood.run(maze, from, any_direction, [&](const FloodFill::Node& node) {
            return world.dots.contains(node.tile()) ? FloodFill::Verdict::Stop
                                                    : FloodFill::Verdict::Enter;
        });
    return dot != nullptr ? std::optional(dot->first) : std::nullopt;
}

/// In a cramped maze every way looks fatal to one who looks far ahead, and he would dither until
/// the ghosts closed in. So he minds only those that are near, and makes fewer mistakes.
PacmanTraits for_cramped_maze(PacmanTraits traits) {
    constexpr Ticks short_sight{40};
    constexpr int fewer_mistakes = 4;
    traits.foresight = std::min(traits.foresight, short_sight);
    traits.comfort = std::min(traits.comfort, short_sight);
    traits.cushion = {};
    traits.lapse_odds *= fewer_mistakes;
    traits.stray_odds *= fewer_mistakes;
    return traits;
}

PacmanTraits with_less_caution(PacmanTraits traits, Ticks hunger) {
    const int caution = std::max(starvation - hunger, Ticks::zero()).count();
    for (Ticks* span : {&traits.foresight, &traits.comfort, &traits.cushion}) {
        *span = *span * caution / starvation.count();
    }
    return traits;
}

}  // namespace

PacmanTraits pacman_traits(Skill skill) {
    return pacman_traits_by_skill[static_cast<std::size_t>(skill)];
}

Input PacmanBot::decide(const Game& game, const World& world, ActorIndex self) {
    const Actor& me = world.actors[self];
    const Tile here = tile_of(me.at);
    if (!is_roaming(me) || !game.maze(world).is_corridor(here)) {
        hunger_ = {};
        return {me.facing, true};
    }
    const int score = me.seat ? world.seats[*me.seat].score : 0;
    const bool fed = score != score_ || rest_left(me) > 0;
    score_ = score;
    if (world.stage.phase == Phase::Playing && !world.stage.paused) {
        hunger_ = fed ? Ticks::zero() : std::min(hunger_ + Ticks{1}, starvation);
        lapse_ = std::max(lapse_ - Ticks{1}, Ticks::zero());
        ++ticks_on_tile_;
    }
    if (here != decided_on_ || ticks_on_tile_ >= second_look_ticks) {
        decided_on_ = here;
        ticks_on_tile_ = 0;
        wanted_ = choose(game, world, me);
    }
    return {wanted_, true};
}

Direction PacmanBot::choose(const Game& game, const World& world, const Actor& me) {
    const Maze& maze = game.maze(world);
    if (std::exchange(maze_, &maze) != &maze) {
        traits_ = is_cramped(maze) ? for_cramped_maze(usual_traits_) : usual_traits_;
    }
    const auto one_in = [&](int odds) { return odds > 0 && random_.below(odds) == 0; };
    if (one_in(traits_.lapse_odds)) lapse_ = lapse_length;
    const PacmanTraits traits =
        with_less_caution(traits_, lapse_ > Ticks::zero() ? starvation : hunger_);
    const bool strays = one_in(traits_.stray_odds);

    const RouteScorer scorer(game, world, me, traits);
    std::array<RouteScore, all_directions.size()> routes{};
    bool sees_prize = false;
    for (const Direction d : all_directions) {
        if (!maze.can_go(decided_on_, d)) continue;
        RouteScore& route = routes[static_cast<std::size_t>(d)] = scorer.score(d);
        sees_prize = sees_prize || route.pull > 0;
    }
    if (const auto d = sees_prize ? std::nullopt : way_to_nearest_dot(maze, world, decided_on_)) {
        routes[static_cast<std::size_t>(*d)].pull = 1;
    }

    Direction best = me.facing;
    std::tuple best_rank{-1, 0, false, 0};
    for (const Direction d : all_directions) {
        if (!maze.can_go(decided_on_, d)) continue;
        const RouteScore& route = routes[static_cast<std::size_t>(d)];
        const std::tuple rank{std::min(route.time_to_live, subticks(traits.comfort)),
                              strays ? 0 : route.pull, d != opposite(me.facing),
                              random_.below(max_tiles)};
        if (rank > best_rank) std::tie(best, best_rank) = std::pair(d, rank);
    }
    return best;
}

}  // namespace pacman

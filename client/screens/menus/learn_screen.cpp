#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "client/screens/menus/menus.hpp"
#include "client/view/sprites.hpp"
#include "common/game/ghost.hpp"
#include "common/game/waves.hpp"

namespace pacman::client {
namespace {

struct Pace {
    const char* name;
    int percent;
    bool operator==(const Pace& other) const { return percent == other.percent; }
};

constexpr std::array paces{Pace{"Paused", 0}, Pace{"Slow", 40}, Pace{"Normal", 100}};

struct Habit {
    const char* name;
    const char* rule;
};

/// In the order of Persona.
constexpr std::array<Habit, all_personas.size()> habits{
    Habit{"Blinky", "aims straight at Pac-Man."},
    Habit{"Pinky", "aims four steps ahead of Pac-Man, to cut him off."},
    Habit{"Inky", "aims at Pac-Man's far side from Blinky, to trap him between them."},
    Habit{"Clyde", "chases from afar, but runs for his corner when he gets close."}};

constexpr std::array<std::optional<Persona>, habits.size() + 1> ghost_choices{
    std::nullopt, Persona::Blinky, Persona::Pinky, Persona::Inky, Persona::Clyde};
constexpr float mood_height = 36;
/// A ghost's corner lies this far outside the maze, at most.
constexpr float corner_margin_tiles = 3;

const Habit& habit_of(Persona persona) {
    return habits.at(static_cast<std::size_t>(persona));
}

std::string habit_text(Persona persona) {
    return fmt::format("{} {}", habit_of(persona).name, habit_of(persona).rule);
}

std::string_view ghost_mood_text(const World& world) {
    if (world.stage.phase != Phase::Playing) return "The chase will start again in a moment.";
    return is_scattering(world) ? "Scattering: each ghost heads for its own corner for a while."
                                : "Chasing: each ghost takes the turn nearest to its target.";
}

/// `lane` moves the path aside, so that two ghosts in one corridor both show. A target beyond
/// `limits` is drawn at their edge.
void draw_ghost_plan(Painter& painter, const Board& board, Rect limits, const GhostPlan& plan,
                     Colour colour, float lane) {
    const float width = std::max(2.0F, std::round(board.tile / 5));
    const Vec2 aside = Vec2{lane, lane} * width;
    for (std::size_t i = 1; i < plan.path.size(); ++i) {
        if (distance_squared(plan.path[i - 1], plan.path[i]) > 1) continue;  // Through a tunnel.
        const Vec2 from = board.at(point_of(plan.path[i - 1])) + aside;
        const Vec2 to = board.at(point_of(plan.path[i])) + aside;
        const Rect span{std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
                        std::abs(to.y - from.y)};
        const float along = static_cast<float>(i) / static_cast<float>(plan.path.size());
        painter.fill(inset(span, -width / 2), mixed(colour, ink::black, 0.55F * along));
    }
    const float size = std::round(board.tile * (2 + lane / 5));
    const Vec2 wanted = board.at(point_of(plan.target));
    const Rect room = inset(limits, std::min({size, limits.width, limits.height}) / 2);
    const Vec2 at{std::clamp(wanted.x, room.left, room.right()),
                  std::clamp(wanted.y, room.top, room.bottom())};
    draw_ring(painter, at, size, colour);
    // The middle stays clear, since Pac-Man is often there.
    for (const float away : {-size / 2, size / 2}) {
        painter.fill(inset({at + Vec2{away, 0}, {}}, -size / 6, -width / 3), colour);
        painter.fill(inset({at + Vec2{0, away}, {}}, -width / 3, -size / 6), colour);
    }
}

/// A bot plays the arcade game, with each ghost's target and path drawn over it.
class LearnScreen final : public Menu {
public:
    explicit LearnScreen(App& app) : Menu(app), shown_at_(app.now()), clock_(app.now()) {}

    void update() override {
        clock_ += (app_.now() - std::exchange(shown_at_, app_.now())) * pace_.percent / 100;
    }

    Page page() override {
        Page page{.focus = "Speed",
                  .hint =
                      "A ring is a ghost's target, and a line is its path. Choose a ghost to "
                      "follow it alone."};
        Rect room = add_heading(page, "THE GHOSTS", {860, 760});
        const bool is_upright = app_.fit().is_upright();
        const float rows = is_upright ? 1 : static_cast<float>(habits.size() + 1);
        const float height = rows * touch_target + mood_height + 2 * gap;
        Rect side = is_upright ? cut_bottom(room, height)
                               : centred(cut_right(room, std::min(room.width * 0.66F, 330.0F)), 330,
                                         height);
        page.draw(room, [this](Canvas& canvas, Rect box) { draw_maze(canvas, box); });
        side = page.add_panel(side);
        page.draw(inset(cut_top(side, mood_height, 0), gap, 0),
                  [this, is_upright](Canvas& canvas, Rect box) {
                      canvas.paragraph(is_upright && alone_ ? habit_text(*alone_) : mood_, box,
                                       plain(13, ink::cyan, Align::Centre));
                  });
        const auto speed = [this](Rect box) {
            return choice("Speed", pace_.name, box,
                          [this](int step) { pace_ = cycled(paces, pace_, step); });
        };
        // Upright, the ghosts take turns in one row, which leaves the maze the screen's width.
        if (is_upright) {
            page.add(choice("Ghost", alone_ ? habit_of(*alone_).name : "All four",
                            column_of(side, 0, 2),
                            [this](int step) { alone_ = cycled(ghost_choices, alone_, step); }));
            page.add(speed(column_of(side, 1, 2)));
            return page;
        }
        List list(page, side);
        list.add(speed(list.row()));
        for (const Persona persona : all_personas) add_ghost(list, persona);
        return page;
    }

private:
    [[nodiscard]] bool shows(Persona persona) const { return !alone_ || alone_ == persona; }

    void add_ghost(List& list, Persona persona) {
        const Habit& habit = habit_of(persona);
        const std::string text = habit_text(persona);
        const auto paint = [this, persona, text](Canvas& canvas, Rect box) {
            box = inset(box, gap, 0);
            canvas.seat(cut_left(box, 26).centre(), 24, ghost_seat(static_cast<int>(persona)));
            canvas.paragraph(text, box,
                             plain(12, shows(persona) ? ink::text : faded(ink::faint, 0.7F)));
        };
        list.add(list_row(habit.name, list.row(), paint,
                          [this, persona] {
                              alone_ = alone_ == persona ? std::nullopt : std::optional(persona);
                          }))
            .value = habit.rule;
    }

    void draw_maze(Canvas& canvas, Rect box) {
        const Scene scene = match_.scene_at(clock_);
        const auto rows = static_cast<float>(scene.game->maze(scene.world).height());
        const Rect limits = canvas.pixels(box);
        canvas.panel(box, ink::black, ink::transparent);
        match_.draw(canvas, inset(limits, 0, limits.height * corner_margin_tiles / 2 / (rows + 3)),
                    clock_);
        mood_ = ghost_mood_text(scene.world);
        if (scene.world.stage.phase != Phase::Playing) return;
        for (const Actor& ghost : scene.world.actors) {
            if (ghost.kind != ActorKind::Ghost || !shows(ghost.persona)) continue;
            const std::optional<GhostPlan> plan = ghost_plan(*scene.game, scene.world, ghost);
            if (!plan) continue;
            draw_ghost_plan(canvas.painter(), match_.board(), limits, *plan,
                            actor_colour(ghost, canvas.appearance()),
                            static_cast<float>(ghost.persona) - 1.5F);
        }
    }

    AttractMode match_{*all_modes().front(), AttractMode::Kind::Chase};
    Time shown_at_;
    Time clock_;  ///< The match's own, which runs at `pace_`.
    Pace pace_ = paces[1];
    std::optional<Persona> alone_;
    std::string mood_;
};

}  // namespace

void open_learn(App& app) {
    app.open<LearnScreen>();
}

}  // namespace pacman::client

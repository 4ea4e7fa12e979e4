#include "client/view/match_view.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "client/view/banners.hpp"
#include "client/view/hud_art.hpp"
#include "client/view/labels.hpp"
#include "client/view/match_layout.hpp"
#include "client/view/mode_look.hpp"

namespace pacman::client {
namespace {

constexpr Ticks introduction_length{150};
constexpr int actor_layers = 6;

/// Pac-Man passes over a ghost that he can eat, and under one that can catch him. You pass
/// over others of your kind.
int layer_of(const Actor& actor, bool yours) {
    const int ghost_layer = actor.frightened || is_eyes(actor) ? 0 : 4;
    return (actor.kind == Kind::PacMan ? 2 : ghost_layer) + (yours ? 1 : 0);
}

void draw_actors(const Frame& frame, const ModeLook& look) {
    for (int layer = 0; layer < actor_layers; ++layer) {
        for (const Actor& actor : frame.world().actors) {
            const ActorIndex index = index_in(frame.world(), actor);
            if (layer_of(actor, index == frame.scene.you) != layer) continue;
            if (!look.shows_actor(frame, index)) continue;
            at_each_edge(frame.board, frame.scene.positions[index],
                         [&](sf::Vector2f centre) { look.draw_actor(frame, index, centre); });
        }
    }
}

/// A pool of your own colour, which still finds you when you are a blue ghost or a pair of eyes.
void draw_your_light(const Frame& frame, const ModeLook& look) {
    const auto you = frame.scene.you;
    if (!you || !look.shows_actor(frame, *you)) return;
    const sf::Color colour = actor_colour(frame.world().actors[*you], frame.appearance());
    at_each_edge(frame.board, frame.scene.positions[*you], [&](sf::Vector2f centre) {
        draw_glow(frame.painter, centre, frame.board.actor_size() * 2.8F, faded(colour, 0.3F));
    });
}

void draw_play(const Frame& frame, const ModeLook& look, bool marks_you) {
    look.draw_board(frame);
    frame.painter.clip(frame.board.area());
    if (marks_you) draw_your_light(frame, look);
    draw_actors(frame, look);
    look.draw_overlay(frame);
    frame.painter.clip(std::nullopt);
}

}  // namespace

struct MatchView::Parts {
    Board board;
    MazePtr maze;  ///< Held, so that no other maze can come to have its address.
    std::vector<WallPiece> walls;
    RecentCues recent;
    std::optional<std::pair<ActorIndex, Kind>> role;
    Moment role_taken;

    Frame begin(Painter& painter, const Scene& scene, const SeatNames& names, const Hud& hud) {
        for (const MazePtr& candidate : scene.game->mazes) {
            if (candidate == maze || candidate.get() != &scene.game->maze(scene.world)) continue;
            maze = candidate;
            walls = plan_walls(*maze);
        }
        recent.update(scene);
        return {painter, board, scene, names, hud, walls, recent.all()};
    }

    /// Whether to spell out which actor is yours.
    bool introduces(const Scene& scene) {
        if (!scene.you) return false;
        const std::pair now{*scene.you, scene.world.actors[*scene.you].kind};
        if (now != role) role_taken = scene.moment;
        role = now;
        const Phase phase = scene.world.stage.phase;
        if (phase == Phase::Waiting || phase == Phase::Ready) {
            // Once play starts it would only be in the way.
            role_taken = scene.moment - introduction_length;
            return true;
        }
        return scene.moment >= role_taken && scene.moment < role_taken + introduction_length;
    }
};

MatchView::MatchView() : parts_(std::make_unique<Parts>()) {}
MatchView::~MatchView() = default;

void MatchView::draw(Painter& painter, sf::FloatRect area, const Scene& scene,
                     const SeatNames& names, const Hud& hud) {
    const Frame frame = parts_->begin(painter, scene, names, hud);
    const ModeLook& look = look_for(*scene.game);
    const auto notes = note_lines(painter, area, hud);
    const int rim = rim_of(frame.maze());
    const MatchLayout layout = lay_out_match(
        area, frame.maze().width() + 2 * rim, frame.maze().height() + 2 * rim,
        static_cast<int>(playing_seats(scene.world).size()), static_cast<int>(notes.size()));
    parts_->board = inset(layout.board, rim);
    parts_->board.actor_tiles = look.actor_tiles();

    draw_play(frame, look, true);
    draw_tags(frame, look, layout.scale, parts_->introduces(scene));
    draw_popups(frame);
    draw_seats(frame, look, layout);
    draw_figures(frame, look, layout);
    draw_notes(painter, layout, notes);
    draw_banners(frame, look, area);
}

void MatchView::draw_backdrop(Painter& painter, sf::FloatRect area, const Scene& scene) {
    const SeatNames nobody;
    const Hud nothing;
    const Frame frame = parts_->begin(painter, scene, nobody, nothing);
    parts_->board = fit_maze(area, frame.maze());
    const ModeLook& look = look_for(*scene.game);
    parts_->board.actor_tiles = look.actor_tiles();
    draw_play(frame, look, false);
    draw_popups(frame);
}

const Board& MatchView::board() const {
    return parts_->board;
}

}  // namespace pacman::client

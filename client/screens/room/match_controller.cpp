#include "client/screens/room/match_controller.hpp"

#include <algorithm>
#include <utility>

#include "common/modes/mode.hpp"

namespace pacman::client {
namespace {

std::optional<Direction> direction_of(std::optional<Action> action) {
    if (action == Action::Up) return Direction::Up;
    if (action == Action::Down) return Direction::Down;
    if (action == Action::Left) return Direction::Left;
    if (action == Action::Right) return Direction::Right;
    return std::nullopt;
}

int points_of(const std::optional<ScoreTracker>& tracker) {
    return tracker ? tracker->score().score : 0;
}

/// A replay has one point of view.
std::optional<SeatId> first_local_seat(const LiveMatch& match) {
    for (const std::optional<SeatId> seat : match.seats()) {
        if (seat) return seat;
    }
    return std::nullopt;
}

}  // namespace

void steer(const UiEvent& event, InputSampler& sampler) {
    if (const auto direction = direction_of(event.action)) {
        event.released ? sampler.release(*direction) : sampler.press(*direction);
    } else if (event.action == Action::Button) {
        event.released ? sampler.release_button() : sampler.press_button();
    }
}

bool remembers_turns(const Settings& settings, const Mode& mode) {
    return settings.remember_turns && !mode.info().steers_while_held;
}

bool ends_a_life(const Cue& cue, std::optional<ActorIndex> actor) {
    const EventKind kind = cue.event.kind;
    return kind == EventKind::LevelCleared || kind == EventKind::RoundWon ||
           (kind == EventKind::Died && cue.event.actor == actor);
}

MatchController::~MatchController() {
    PerLocal<int> points{};
    std::ranges::transform(scorers_, points.begin(), points_of, &Scorer::tracker);
    save_scores();
    if (std::ranges::max(points) > 0)
        app_.update_records([&](Records& all) { all.unfinished_scores = points; });
}

void MatchController::track(const Lobby& lobby, const LiveMatch* match) {
    const auto serial = match != nullptr ? std::optional(match->serial()) : std::nullopt;
    if (std::exchange(match_serial_, serial) == serial) {
        for (LocalIndex local = 0; local < max_local_players; ++local) {
            Scorer& scorer = scorers_[local];
            if (scorer.tracker && scorer.tracker->seat() != match->seat(local)) save_score(scorer);
        }
        return;
    }
    save_scores();
    for (Scorer& scorer : scorers_) scorer.rank = 0;
    scene_.reset();
    recorder_.reset();
    for (InputSampler& sampler : samplers) sampler.forget();
    if (match == nullptr) return;

    recorder_.emplace(app_.backend().replays().sink(), ReplayHeader{.room = lobby.room->name,
                                                                    .viewer = lobby.welcome->name,
                                                                    .start = match->start()});
    recorder_->keep();
    table_ = custom_rules(*match->game().mode, match->game().rules,
                          {.maze_table = match->game().maze_table});
    const std::string& mode = match->game().rules.mode;
    is_first_game_ = first_local_seat(*match) && !app_.records().has_played(mode);
    if (is_first_game_) app_.update_records([&](Records& records) { records.add_mode(mode); });
}

void MatchController::on_snapshot(const Lobby& lobby, const LiveMatch& match,
                                  const Snapshot& snapshot) {
    track(lobby, &match);
    recorder_->set_seats(lobby.match_names(), first_local_seat(match));
    recorder_->add(snapshot.world, {snapshot.events.begin(), snapshot.events.size()});

    const bool is_over = snapshot.world.stage.phase == Phase::Over;
    for (const Member* member : lobby.locals()) {
        Scorer& scorer = scorers_.at(member->local);
        const std::optional<SeatId> seat = match.seat(member->local);
        if (scorer.tracker || !seat || is_over) continue;
        scorer.tracker.emplace(match.game(), *seat);
        scorer.name = member->local == 0 ? app_.player_name() : member->name;
    }
    for (LocalIndex local = 0; local < max_local_players; ++local)
        track_score(local, snapshot.world);
    if (is_over) save_scores();
}

void MatchController::track_score(LocalIndex local, const World& world) {
    Scorer& scorer = scorers_.at(local);
    if (!scorer.tracker) return;
    scorer.tracker->update(world);
    HighScore so_far = scorer.tracker->score();
    table_ = so_far.rules;
    const bool is_driving = world.seats[scorer.tracker->seat()].driver == Driver::Person;
    if (is_driving && !std::exchange(scorer.has_driven, true) &&
        app_.records().unfinished_scores.at(local) > 0) {
        so_far.name = scorer.name;
        app_.update_records([&](Records& records) { records.take_seat(so_far, local); });
    }
}

void MatchController::update(ServerConnection& connection) {
    scene_.reset();
    if (const LiveMatch* match = connection.match()) {
        const bool remembers = remembers_turns(app_.settings, *match->game().mode);
        for (InputSampler& sampler : samplers) sampler.remember_turns(remembers);
    }
    track(connection.lobby(), connection.match());
    connection.play(app_.now(), [this](const World&, ActorIndex, LocalIndex local) {
        return samplers.at(local).take();
    });

    LiveMatch* match = connection.match();
    const Scene* scene = match != nullptr ? match->scene(app_.now()) : nullptr;
    if (scene == nullptr) return;
    scene_ = *scene;
    for (LocalIndex local = 0; local < max_local_players; ++local) {
        const auto is_an_end = [&](const Cue& cue) {
            return ends_a_life(cue, scene->locals[local]);
        };
        if (std::ranges::any_of(scene->cues, is_an_end)) samplers[local].forget();
    }
}

void MatchController::release_all() {
    for (InputSampler& sampler : samplers) sampler.release_all();
}

int MatchController::save_score(Scorer& scorer) {
    if (!scorer.tracker) return 0;
    HighScore score = std::exchange(scorer.tracker, std::nullopt)->score();
    score.name = scorer.name;
    return score.score > 0 ? app_.add_score(std::move(score)) : 0;
}

void MatchController::save_scores() {
    const auto points = [](const Scorer& scorer) {
        return scorer.tracker ? points_of(scorer.tracker) : -1;
    };
    for (;;) {
        Scorer& best = *std::ranges::max_element(scorers_, {}, points);
        if (!best.tracker) return;
        best.rank = save_score(best);
    }
}

const Scene* MatchController::scene(const ServerConnection& connection) const {
    const LiveMatch* match = connection.match();
    return scene_ && match != nullptr && match->serial() == match_serial_ ? &*scene_ : nullptr;
}

int MatchController::local_high_score() const {
    return app_.records().best_score(scene_->game->rules.mode, table_);
}

}  // namespace pacman::client

#include "client/screens/app/app.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/screens/app/dialog.hpp"
#include "common/base/error.hpp"
#include "common/base/words.hpp"
#include "protocol/messages/text.hpp"
#include "protocol/transport/invitation.hpp"

namespace pacman::client {
namespace {

/// Holding a key on the volume should not write the file at every step.
constexpr std::chrono::seconds save_delay{1};
/// Long enough to read the results. The system's own time until the screen saver follows it.
constexpr std::chrono::minutes awake_after_play{1};

}  // namespace

App::App(Backend& backend, AppOptions options, Time now)
    : mazes(backend.mazes()),
      backend_(backend),
      options_(std::move(options)),
      started_at_(now),
      now_(now),
      painter_(backend.graphics()) {
    const LoadedSettings loaded = load_settings(backend.files(), key_layout());
    settings = saved_ = loaded.settings;
    backend.set_full_screen(settings.full_screen);
    for (const std::string& problem : loaded.problems) warn(problem);
    reload_records();
}

App::~App() {
    App::shut_down();
}

void App::shut_down() {
    // Screens disconnect and save scores in their destructors, which use the rest.
    while (!screens_.empty()) screens_.pop_back();
    closed_.clear();
    save_settings_if_changed();
    mazes.store_unsaved();
    hosting.reset();
}

void App::handle(std::span<const InputEvent> events) {
    key_started_typing_ = false;
    for (const InputEvent& event : events) {
        if (std::holds_alternative<input::FocusLost>(event)) {
            release_input();
            // A browser's tab gets no other warning that it is closing.
            save_settings_if_changed();
        }
        if (std::holds_alternative<input::CloseRequest>(event))
            options_.is_scripted ? quit() : ask_to_quit();
        for (const UiEvent& mapped : mapper_.map(gamepads.standardise(event), fit(), now_))
            dispatch(mapped);
    }
    if (gamepads.take_unknown_press())
        toast("If this gamepad's buttons are wrong, set it up under Settings, Change controls.");
    if (const std::optional<UiEvent> repeat = mapper_.repeat(now_)) dispatch(*repeat);
}

void App::dispatch(const UiEvent& event) {
    if (event.device == Device::Gamepad) awake_until_ = now_ + awake_after_play;
    const bool hovers = event.device == Device::Mouse && event.command == Command::None;
    const bool is_stray_text = !event.text.empty() && !top().is_typing();
    if (!hovers && !is_stray_text && !event.released && !event.field &&
        !top().is_from_other_player(event)) {
        device_ = event.device;
        last_pad_ = {event.pad};
    }
    if (!event.text.empty() && std::exchange(key_started_typing_, false)) return;
    const bool was_typing = top().is_typing();
    if (event.command == Command::FullScreen) {
        if (!event.repeated) settings.full_screen = !settings.full_screen;
    } else if (event.command == Command::NetGraph) {
        if (!event.repeated) shows_net_graph = !shows_net_graph;
    } else if (was_typing && event.control &&
               (event.shortcut == Key::C || event.shortcut == Key::X)) {
        if (copy_selection() && event.shortcut == Key::X)
            top().handle({.command = Command::Delete});
    } else {
        top().handle(event);
    }
    key_started_typing_ = event.key && !was_typing && top().is_typing();
}

bool App::copy_selection() {
    const Page* page = top().drawn_page();
    if (page == nullptr) return false;
    const auto field = std::ranges::find(page->items, page->focus, &Item::id);
    if (field == page->items.end() || field->text == nullptr || field->text->is_secret())
        return false;
    const std::string selection = field->text->selection();
    return !selection.empty() && backend_.copy_text(selection);
}

void App::update(Time now, std::span<const InputEvent> events) {
    now_ = now;
    handle(events);
    closed_.clear();
    toasts_.expire(now);
    // An update may close screens, which would invalidate an iterator.
    for (std::size_t next = 0; next < screens_.size();) screens_[next++]->update();
    if (const auto problem = backend_.replays().take_problem()) warn(*problem);

    const Scene* scene = nullptr;
    for (const auto& screen : screens_) {
        if (screen->covers_match() || scene == nullptr) scene = screen->audible_scene();
    }
    const int volume = std::ranges::any_of(screens_, &Screen::is_silent) ? 0 : settings.volume;
    audio_.update(backend_.speaker(), scene, static_cast<float>(volume) / max_volume);

    keep_display_awake(scene);
    backend_.ask_before_closing(mazes.has_unsaved());
    backend_.set_full_screen(settings.full_screen);
    if (!save_at_ && settings != saved_) save_at_ = now + save_delay;
    if (save_at_ && now >= *save_at_) save_settings_if_changed();
}

void App::keep_display_awake(const Scene* scene) {
    const bool is_running = scene != nullptr && !scene->world.stage.paused &&
                            scene->world.stage.phase == Phase::Playing;
    if (is_running) awake_until_ = now_ + awake_after_play;
    backend_.keep_display_awake(now_ < awake_until_ ||
                                std::ranges::any_of(screens_, &Screen::keeps_display_awake));
}

Canvas App::canvas() {
    return {painter_, fit(), std::chrono::duration<double>(now_ - started_at_).count(),
            key_layout()};
}

void App::draw() {
    painter_.set_appearance({settings.colour_blind, settings.reduced_flashing});
    Canvas canvas = this->canvas();
    const auto draws_match = [&](const auto& screen) { return screen->draw_match(canvas); };
    if (std::none_of(screens_.rbegin(), screens_.rend(), draws_match)) {
        sample_of(*all_modes().front()).draw(canvas, top().attract_area(canvas), now_);
    }
    top().draw(canvas);
    if (!top().draws_toasts()) toasts_.draw(canvas);
    painter_.flush();

    const Page* page = top().drawn_page();
    backend_.set_text_fields(page != nullptr ? text_fields(*page, canvas)
                                             : std::vector<TextField>{});
    std::string description = top().description();
    if (!toasts_.shown().empty())
        description = joined({description, toasts_.shown().back().text}, ". ");
    if (std::exchange(description_, description) != description)
        backend_.describe_screen(description);
}

AttractMode& App::sample_of(const Mode& mode) {
    return samples_.try_emplace(&mode, mode).first->second;
}

void App::poll(Time now) {
    for (const auto& screen : screens_) screen->poll(now);
}

void App::release_input() {
    for (const auto& screen : screens_) screen->release_input();
}

void App::close() {
    close(top());
}

void App::close(const Screen& screen) {
    const auto is_it = [&](const auto& open) { return open.get() == &screen; };
    while (screens_.size() > 1 && std::ranges::any_of(screens_, is_it)) {
        if (&top() == quit_warning_) quit_warning_ = nullptr;
        closed_.push_back(std::move(screens_.back()));
        screens_.pop_back();
    }
}

void App::close_above(const Screen& screen) {
    const auto found =
        std::ranges::find(screens_, &screen, [](const auto& open) { return open.get(); });
    if (screens_.end() - found > 1) close(**std::next(found));
}

void App::refuse(std::string text) {
    toast(std::move(text));
    play(Sound::MenuRefuse);
}

void App::warn(const std::string& text) {
    backend_.log(fmt::format("warning: {}", text));
    toast(as_sentence(text));
}

std::string App::label_of(Action action) const {
    const std::optional<int> button = settings.bindings.of(action).button;
    if (device_ != Device::Gamepad || !button) return settings.bindings.label(action, key_layout());
    return pad_button_name(*button);
}

std::string App::hint(Action action, std::string_view purpose) const {
    const std::string label = label_of(action);
    return label.empty() ? "" : fmt::format("{}: {}", label, purpose);
}

std::string App::player_name() const {
    if (!options_.name.empty()) return options_.name;
    if (!settings.name.empty()) return settings.name;

    const std::string name = tidy_text(backend_.account_name(), max_name_characters);
    return name.empty() ? "Player" : capitalised(name);
}

void App::rename_player(std::string_view name) {
    options_.name.clear();
    settings.name = tidy_text(name, max_name_characters);
}

std::vector<HostPort> App::recent_servers() const {
    std::vector<HostPort> servers;
    if (backend_.is_page()) {
        if (const auto server = backend_.page_server()) servers.push_back(*server);
        return servers;
    }
    for (const std::string& text : records_.recent_servers) {
        try {
            servers.push_back(parse_invitation(text).address());
        } catch (const UserError&) {
            continue;  // The game did not write this line.
        }
    }
    return servers;
}

void App::reload_records() {
    try {
        records_ = load_records(backend_.files());
    } catch (const UserError& error) {
        warn(error.what());
    }
}

int App::add_score(HighScore score) {
    score.date = utc_now();
    int rank = 0;
    update_records([&](Records& records) { rank = records.add_score(score); });
    return rank;
}

void App::update_records(const std::function<void(Records&)>& change) {
    try {
        records_ = client::update_records(backend_.files(), change);
    } catch (const UserError& error) {
        change(records_);
        warn(fmt::format("scores and recent servers are not saved: {}", error.what()));
    }
}

void App::save_settings_if_changed() {
    save_at_.reset();
    if (settings == saved_) return;
    try {
        save_settings(backend_.files(), std::exchange(saved_, settings), settings, key_layout());
    } catch (const UserError& error) {
        warn(fmt::format("this change lasts only until you quit: {}", error.what()));
    }
}

int App::guests() const {
    return hosting ? std::max(0, hosting->people() - own_players) : 0;
}

void App::ask_to_quit() {
    if (quit_warning_ != nullptr) return quit();
    std::vector<std::string> losses;
    if (guests() > 0) {
        losses.push_back(fmt::format("{} {} still on your server.\nQuitting ends their game.",
                                     counted(guests(), "player"), guests() == 1 ? "is" : "are"));
    }
    if (mazes.has_unsaved())
        losses.emplace_back("A maze could not be saved.\nExport or copy it, or it will be lost.");
    if (losses.empty()) return quit();
    ask_to_confirm(*this, "QUIT?", joined(losses, "\n"), "STAY", {"QUIT", [this] { quit(); }});
    quit_warning_ = &top();
}

}  // namespace pacman::client

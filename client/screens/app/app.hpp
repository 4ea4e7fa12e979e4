#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/audio/audio.hpp"
#include "client/backend/backend.hpp"
#include "client/editor/maze_library.hpp"
#include "client/netcode/ghost_view.hpp"
#include "client/screens/app/attract_mode.hpp"
#include "client/screens/app/screen.hpp"
#include "client/screens/ui/gamepads.hpp"
#include "client/screens/ui/toasts.hpp"
#include "client/settings/records.hpp"
#include "client/settings/settings.hpp"
#include "protocol/transport/link_simulator.hpp"

namespace pacman::client {

struct AppOptions {
    std::string name;  ///< For this run, instead of the saved one.
    GhostView ghost_view = GhostView::Auto;
    std::optional<LinkProfile> simulated_solo_link;
    bool is_scripted = false;  ///< There may be nobody to answer a question.
};

/// The whole client above the backend: a stack of screens, and what they share. Open a screen
/// before the first frame.
class App final : public Client {
public:
    App(Backend& backend, AppOptions options, Time now);
    ~App() override;
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    void update(Time now, std::span<const InputEvent> events) override;
    void draw() override;
    void poll(Time now) override;
    [[nodiscard]] bool is_finished() const override { return finished_; }
    void shut_down() override;

    [[nodiscard]] Backend& backend() const { return backend_; }
    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] std::chrono::sys_seconds utc_now() const {
        return backend_.replays().sink().utc_now();
    }
    [[nodiscard]] const AppOptions& options() const { return options_; }
    [[nodiscard]] PageFit fit() const { return PageFit(backend_.graphics()); }
    /// For measuring text while a page is laid out.
    [[nodiscard]] Canvas canvas();
    /// The device that the player last used. Moving the mouse and typing in a field do not count.
    [[nodiscard]] Device device() const { return device_; }
    /// Which gamepad, if that is the device.
    [[nodiscard]] Gamepad last_pad() const { return last_pad_; }
    /// Those that are plugged in.
    [[nodiscard]] const std::set<int>& pads() const { return mapper_.pads(); }
    /// For hints: what to press on that device, as "Space" or "A". Empty if nothing is bound.
    [[nodiscard]] std::string label_of(Action action) const;
    [[nodiscard]] std::string label_of(Key key) const { return key_label(key, key_layout()); }
    /// "P: pause", or empty if nothing is bound.
    [[nodiscard]] std::string hint(Action action, std::string_view purpose) const;
    [[nodiscard]] const KeyLayout& key_layout() const { return backend_.key_layout(); }
    [[nodiscard]] const char* back_label() const {
        return device_ == Device::Gamepad ? "B" : "Esc";
    }

    template <typename NewScreen, typename... Arguments>
    void open(Arguments&&... arguments) {
        release_input();
        screens_.push_back(
            std::make_unique<NewScreen>(*this, std::forward<Arguments>(arguments)...));
    }
    /// Closes the top screen. It lives until the next update, so it may close itself.
    void close();
    /// Closes that screen and those above it.
    void close(const Screen& screen);
    void close_above(const Screen& screen);
    /// Closes all but the first screen.
    void close_all() { close_above(*screens_.front()); }
    [[nodiscard]] Screen& top() const { return *screens_.back(); }

    /// Bots playing a mode. The first mode's is also behind the menus.
    [[nodiscard]] AttractMode& sample_of(const Mode& mode);

    void play(Sound sound) { audio_.play(sound); }
    void toast(std::string text) { toasts_.add(std::move(text), now_); }
    /// A toast with the sound of a refusal.
    void refuse(std::string text);
    /// A toast that also goes to the backend's log.
    void warn(const std::string& text);
    [[nodiscard]] const Toasts& toasts() const { return toasts_; }

    [[nodiscard]] std::string player_name() const;
    void rename_player(std::string_view name);
    [[nodiscard]] const Records& records() const { return records_; }
    /// For a page, only its own server.
    [[nodiscard]] std::vector<HostPort> recent_servers() const;
    /// Applies the change to the saved records.
    void update_records(const std::function<void(Records&)>& change);
    /// Takes in what other windows have saved.
    void reload_records();
    /// Saves a score under today's date, and returns its rank as Records::add_score does.
    int add_score(HighScore score);

    /// Asks first if others are playing on our server, or a maze is not saved. Asking again while
    /// that shows is a yes.
    void ask_to_quit();

    void quit() { finished_ = true; }

    /// The people on our server besides ourselves.
    [[nodiscard]] int guests() const;

    /// Saved soon after any change.
    Settings settings;
    Gamepads gamepads{settings};
    MazeLibrary mazes;

    /// The server that friends join. It keeps running after we leave it.
    std::unique_ptr<HostedServer> hosting;
    /// Its players who are at this computer.
    int own_players = 0;
    /// To the last room that only an invitation leads back to; empty if there is none.
    std::string last_room_link;
    /// So that a mute outlasts leaving and coming back, by either person.
    std::set<std::string> muted_names;
    /// Whether this device plays its own sound in a room that has a party screen.
    bool sounds_at_party = false;
    bool shows_net_graph = false;
    int exit_status = 0;

private:
    void handle(std::span<const InputEvent> events);
    void dispatch(const UiEvent& event);
    /// From the field that has the focus, unless it is a password. False if nothing was copied.
    bool copy_selection();
    void release_input();
    /// Systems count neither a gamepad nor watching a match as someone being there.
    void keep_display_awake(const Scene* scene);
    void save_settings_if_changed();

    Backend& backend_;
    AppOptions options_;
    Time started_at_;
    Time now_;
    Time awake_until_;
    Audio audio_;
    Painter painter_;
    InputMapper mapper_{settings.bindings, key_layout()};
    Device device_ = backend_.prefers_touch() ? Device::Touch : Device::Keyboard;
    Gamepad last_pad_;
    /// The last key moved the focus into a text field, so its letter must not be typed there.
    bool key_started_typing_ = false;
    Settings saved_;
    std::optional<Time> save_at_;
    Records records_;
    Toasts toasts_;
    std::string description_;
    std::map<const Mode*, AttractMode> samples_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
    const Screen* quit_warning_ = nullptr;
    bool finished_ = false;
};

}  // namespace pacman::client

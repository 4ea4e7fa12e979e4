#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/audio/audio.hpp"
#include "client/hosting/hosting.hpp"
#include "client/netcode/ghost_view.hpp"
#include "client/replay/saver.hpp"
#include "client/screens/app/attract.hpp"
#include "client/screens/app/screen.hpp"
#include "client/screens/ui/notes.hpp"
#include "client/settings/records.hpp"
#include "client/settings/settings.hpp"
#include "protocol/transport/link_simulator.hpp"

namespace pacman::client {

struct AppOptions {
    std::filesystem::path settings_file;
    std::filesystem::path records_file;
    std::filesystem::path replay_folder;
    std::string name;  ///< For this run, over the saved one.
    GhostView ghost_view = GhostView::Auto;
    std::optional<LinkProfile> simulated_link;
    bool is_scripted = false;  ///< There may be nobody to answer a question.
};

/// The game without its window: a stack of screens and what they share.
class App {
public:
    App(AppOptions options, Audio& audio, Time now);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    // Each frame, in this order.
    void handle(const std::vector<Gesture>& gestures);
    void update(Time now);
    void draw(Canvas& canvas);
    void idle_until(Time deadline);

    void let_go();
    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] const AppOptions& options() const { return options_; }
    /// What the player last used.
    [[nodiscard]] Device device() const { return device_; }

    template <typename NewScreen, typename... Arguments>
    void open(Arguments&&... arguments) {
        let_go();
        screens_.push_back(
            std::make_unique<NewScreen>(*this, std::forward<Arguments>(arguments)...));
    }
    /// The top screen. It lives until the next update, so it may close itself.
    void close();
    /// That screen, and all over it.
    void close(const Screen& screen);
    [[nodiscard]] Screen& top() const { return *screens_.back(); }

    void play(Blip blip) { audio_.play(blip); }
    void note(std::string text) { notes_.add(std::move(text), now_); }
    /// A note that also goes to standard error.
    void warn(const std::string& text);
    [[nodiscard]] const Notes& notes() const { return notes_; }

    [[nodiscard]] std::string player_name() const;
    void rename_player(std::string_view name);
    [[nodiscard]] const Records& records() const { return records_; }
    void record(const std::function<void(Records&)>& change);

    /// Asks first if others are playing on our server. Asking again while that shows is a yes.
    void ask_to_quit();
    void close_window() { options_.is_scripted ? quit() : ask_to_quit(); }
    void quit() { finished_ = true; }
    [[nodiscard]] bool is_finished() const { return finished_; }
    /// The people on our server besides ourselves.
    [[nodiscard]] int guests() const;

    /// Saved soon after any change.
    Settings settings;
    ReplaySaver replay_saver;
    /// The server that friends join. It outlives our own stay on it.
    std::unique_ptr<Hosting> hosting;
    /// Our own connections to it.
    int own_visits = 0;
    bool shows_net_graph = false;
    int exit_status = 0;

private:
    void save_changes();

    AppOptions options_;
    Audio& audio_;
    Time now_;
    Device device_ = Device::Keyboard;
    Settings saved_;
    std::optional<Time> save_at_;
    Records records_;
    Notes notes_;
    Attract attract_{*all_modes().front()};
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
    const Screen* quit_warning_ = nullptr;
    bool finished_ = false;
};

}  // namespace pacman::client

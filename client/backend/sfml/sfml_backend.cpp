#include "client/backend/sfml/sfml_backend.hpp"

#include <atomic>
#include <iostream>
#include <thread>

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>

#include "client/backend/desktop/disk_replays.hpp"
#include "client/backend/desktop/disk_transfer.hpp"
#include "client/backend/desktop/udp_browser.hpp"
#include "client/backend/disk/disk_files.hpp"
#include "client/backend/disk/disk_maze_folder.hpp"
#include "client/backend/sfml/sound_player.hpp"
#include "client/backend/sfml/window.hpp"
#include "client/hosting/hosting.hpp"
#include "client/network/network_link.hpp"
#include "common/system/folders.hpp"
#include "common/system/process.hpp"
#include "common/system/stop_requests.hpp"

namespace pacman::client {
namespace {

/// While it exists, losing the display saves the client's scores and stops its server.
struct DisplayLossGuard {
    explicit DisplayLossGuard(Client& client) {
        WindowSystem::before_losing_display([&client] { client.shut_down(); });
    }
    ~DisplayLossGuard() { WindowSystem::before_losing_display(nullptr); }
    DisplayLossGuard(const DisplayLossGuard&) = delete;
    DisplayLossGuard& operator=(const DisplayLossGuard&) = delete;
};

class SfmlBackend final : public DesktopBackend {
public:
    explicit SfmlBackend(DesktopOptions options)
        : window_(std::move(options.icon)), link_options_(options.link) {
        if (!options.mute) sound_.emplace(system_sound_opener());
    }

    void run(Client& client) override {
        const DisplayLossGuard guard{client};
        while (!stop_requested_ && !client.is_finished()) {
            const std::optional<Time> next_frame = window_.run_frame(client);
            if (!next_frame) return;
            wait_until(*next_frame, client);
        }
    }

    Graphics& graphics() override { return window_.graphics(); }
    MazeFolder& mazes() override { return mazes_; }
    Files& files() override { return files_; }
    ReplayStore& replays() override { return replays_; }
    Entropy& entropy() override { return system_entropy(); }
    Transfer& transfer() override { return transfer_; }

    Speaker* speaker() override { return sound_ ? &sound_->speaker() : nullptr; }

    std::shared_ptr<Link> open_link(const HostPort& server) override {
        auto link = std::make_shared<NetworkLink>(ServerName{server}, link_options_);
        links_.push_back(link);
        return link;
    }

    std::shared_ptr<ServerBrowser> browse(const std::vector<HostPort>& recent) override {
        auto browser = std::make_shared<UdpBrowser>(recent);
        browser_ = browser;
        return browser;
    }

    [[nodiscard]] bool can_host() const override { return true; }

    std::unique_ptr<HostedServer> host(const std::string& name,
                                       const std::string& password) override {
        return Hosting::for_friends(name, password);
    }

    std::vector<HighScore> hosted_scores() override { return Hosting::stored_scores(); }

    bool copy_text(const std::string& text) override {
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
        return true;
    }

    [[nodiscard]] const KeyLayout& key_layout() const override {
        return window_.input().key_layout();
    }

    void set_text_fields(std::span<const TextField> fields) override {
        window_.input().set_text_fields(fields);
    }

    void set_full_screen(bool full_screen) override { window_.set_full_screen(full_screen); }
    void keep_display_awake(bool awake) override { window_.keep_display_awake(awake); }

    [[nodiscard]] std::string account_name() const override { return pacman::account_name(); }

    void log(const std::string& line) override { std::cerr << line << '\n'; }

private:
    /// Spends the time between frames on a socket, so that datagrams are timed as they arrive.
    void wait_until(Time deadline, Client& client) {
        std::erase_if(links_, [](const auto& link) { return link.expired(); });
        if (!links_.empty()) {
            const auto link = links_.front().lock();
            while (link->wait_until(deadline)) {
                const Time now = Time::clock::now();
                client.poll(now);
                if (now >= deadline) break;
            }
        } else if (const auto browser = browser_.lock()) {
            browser->listen_until(deadline);
        } else {
            std::this_thread::sleep_until(deadline);
        }
    }

    std::atomic<bool> stop_requested_ = false;
    StopRequests stop_requests_{[this](bool /*is_urgent*/) { stop_requested_ = true; }};
    GameWindow window_;
    LinkOptions link_options_;
    DiskMazeFolder mazes_{data_folder() / "my-mazes"};
    DiskFiles files_;
    DiskReplays replays_{data_folder() / "my-replays"};
    DiskTransfer transfer_{downloads_folder, clipboard_text};
    std::optional<SoundPlayer> sound_;
    /// Only the oldest is waited on. Any other just fetches high scores, and is polled each frame.
    std::vector<std::weak_ptr<NetworkLink>> links_;
    std::weak_ptr<UdpBrowser> browser_;
};

}  // namespace

std::unique_ptr<DesktopBackend> make_sfml_backend(DesktopOptions options) {
    // SFML would tell the player of things that are dealt with, such as a display without vsync.
    sf::err().rdbuf(nullptr);
    return std::make_unique<SfmlBackend>(std::move(options));
}

}  // namespace pacman::client

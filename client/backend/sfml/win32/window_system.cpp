#include "client/backend/sfml/window_system.hpp"

#include <optional>
#include <type_traits>
#include <utility>

#include "client/backend/sfml/win32/title_bar.hpp"
#include "common/base/error.hpp"
#include "common/system/windows_api.hpp"

// This needs windows.h before it.
#include <commctrl.h>

namespace pacman::client {

struct WindowSystem::Native {
    static constexpr UINT_PTR subclass_id = 1;
    static constexpr UINT_PTR tick_timer = 1;

    static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM word, LPARAM number,
                                       UINT_PTR /*id*/, DWORD_PTR self) {
        if (message == WM_NCDESTROY) ::RemoveWindowSubclass(window, on_message, subclass_id);
        if (reinterpret_cast<Native*>(self)->handle(message, word, number)) return 0;
        return ::DefSubclassProc(window, message, word, number);
    }

    /// True if the message has been dealt with.
    bool handle(UINT message, WPARAM word, LPARAM number) {
        switch (message) {
            case WM_ENTERSIZEMOVE:
            case WM_ENTERMENULOOP:
                ::SetTimer(window, tick_timer, USER_TIMER_MINIMUM, nullptr);
                return false;
            case WM_EXITSIZEMOVE:
            case WM_EXITMENULOOP: ::KillTimer(window, tick_timer); return false;
            case WM_TIMER:
                if (word == tick_timer) tick();
                return word == tick_timer;
            case WM_MOVING:
            case WM_SIZING:
                // A timer waits for as long as the mouse keeps the queue from being empty.
                tick();
                return false;
            case WM_DPICHANGED:
                if (!windowed) place(*reinterpret_cast<const RECT*>(number));
                load_icons();
                return true;
            case WM_DISPLAYCHANGE:
                if (windowed) cover_display();
                return false;
            case WM_SYSCOMMAND: {
                // The low four bits are Windows' own.
                const WPARAM command = word & ~WPARAM{0xF};
                return is_awake && (command == SC_SCREENSAVE || command == SC_MONITORPOWER);
            }
            default: return title_bar.handle(window, message, word, number);
        }
    }

    void place(const RECT& box) const {
        ::SetWindowPos(window, nullptr, box.left, box.top, box.right - box.left,
                       box.bottom - box.top, SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
    }

    void cover_display() const {
        MONITORINFO display{.cbSize = sizeof display};
        ::GetMonitorInfoW(::MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &display);
        place(display.rcMonitor);
    }

    /// The program's own icon has a picture drawn for each size, so none is blurred.
    void load_icons() {
        const auto load = [this](WPARAM kind, int metric, Icon& owner) {
            const int size = ::GetSystemMetricsForDpi(metric, ::GetDpiForWindow(window));
            Icon icon(static_cast<HICON>(
                ::LoadImageW(::GetModuleHandleW(nullptr), L"GAME", IMAGE_ICON, size, size, 0)));
            ::SendMessageW(window, WM_SETICON, kind, reinterpret_cast<LPARAM>(icon.get()));
            owner = std::move(icon);
        };
        load(ICON_SMALL, SM_CXSMICON, small_icon);
        load(ICON_BIG, SM_CXICON, big_icon);
    }

    struct IconDeleter {
        void operator()(HICON icon) const { ::DestroyIcon(icon); }
    };
    using Icon = std::unique_ptr<std::remove_pointer_t<HICON>, IconDeleter>;

    HWND window = nullptr;
    std::function<void()> tick;
    TitleBar title_bar;
    Icon small_icon;
    Icon big_icon;
    std::optional<WINDOWPLACEMENT> windowed;  ///< What to go back to. Only in full screen.
    bool is_awake = false;
};

WindowSystem::WindowSystem() : native_(std::make_unique<Native>()) {}

WindowSystem::~WindowSystem() = default;

void WindowSystem::open(sf::Window& window, sf::Vector2u size, bool full_screen,
                        const Bitmap& /*icon*/, const std::function<void()>& tick) {
    window.create({size.x, size.y}, window_title);
    native_->window = window.getSystemHandle();
    if (native_->window == nullptr || !window.setActive()) {
        throw UserError(no_opengl_problem);
    }
    native_->tick = tick;
    ::SetWindowSubclass(native_->window, Native::on_message, Native::subclass_id,
                        reinterpret_cast<DWORD_PTR>(native_.get()));
    native_->load_icons();
    set_full_screen(full_screen);
}

WindowSystem::Visibility WindowSystem::poll() {
    if (::IsWindow(native_->window) == 0) return Visibility::Destroyed;
    // A window can be dragged down to its title bar.
    const bool is_hidden = ::IsIconic(native_->window) != 0 || size().x == 0 || size().y == 0;
    return is_hidden ? Visibility::Hidden : Visibility::Shown;
}

sf::Vector2u WindowSystem::size() const {
    RECT inside{};
    ::GetClientRect(native_->window, &inside);
    return {static_cast<unsigned>(inside.right), static_cast<unsigned>(inside.bottom)};
}

float WindowSystem::pixel_ratio() const {
    return static_cast<float>(::GetDpiForWindow(native_->window)) / USER_DEFAULT_SCREEN_DPI;
}

void WindowSystem::set_full_screen(bool full_screen) {
    if (full_screen == native_->windowed.has_value()) return;
    const LONG_PTR style = ::GetWindowLongPtrW(native_->window, GWL_STYLE);
    if (full_screen) {
        native_->windowed = WINDOWPLACEMENT{.length = sizeof(WINDOWPLACEMENT)};
        ::GetWindowPlacement(native_->window, &*native_->windowed);
        ::SetWindowLongPtrW(native_->window, GWL_STYLE,
                            style & ~LONG_PTR{WS_OVERLAPPEDWINDOW | WS_MAXIMIZE});
        native_->cover_display();
    } else {
        const WINDOWPLACEMENT placement = *std::exchange(native_->windowed, std::nullopt);
        ::SetWindowLongPtrW(native_->window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        ::SetWindowPlacement(native_->window, &placement);
        ::SetWindowPos(native_->window, nullptr, 0, 0, 0, 0,
                       SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
    }
}

/// Windows never takes the display from a program. A logoff is a request to stop.
// NOLINTNEXTLINE(performance-unnecessary-value-param): X11's keeps it.
void WindowSystem::before_losing_display(std::function<void()> /*save*/) {}

void WindowSystem::keep_display_awake(bool awake) {
    if (std::exchange(native_->is_awake, awake) == awake) return;
    // This is not promised to stop a screen saver, so its WM_SYSCOMMAND is refused too.
    ::SetThreadExecutionState(ES_CONTINUOUS |
                              (awake ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
}

}  // namespace pacman::client

// In a folder of its own, so that Xlib's macros (None, Status) reach no other file.

#include "client/backend/sfml/window_system.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>

#include <SFML/Window/Context.hpp>
#include <X11/Xatom.h>
#include <X11/Xlibint.h>
#include <X11/Xutil.h>
#include <fmt/core.h>

#include "client/backend/sfml/x11/idle_inhibitor.hpp"
#include "common/base/error.hpp"

#undef min
#undef max

namespace pacman::client {
namespace {

/// Shorter than any screen saver waits.
constexpr std::chrono::seconds idle_reset_period{20};

std::function<void()> save_before_exit;

/// Mesa's software renderer asks for the window's size at each frame and ignores a failure, so for
/// a window that has just been destroyed it would use a size that was never set. On the connection
/// that OpenGL uses, this has Xlib read the error as the reply, which makes the size zero.
void give_destroyed_windows_no_size() {
    const sf::Context context;
    const auto current_display =
        reinterpret_cast<Display* (*)()>(sf::Context::getFunction("glXGetCurrentDisplay"));
    Display* const display = current_display != nullptr ? current_display() : nullptr;
    if (display == nullptr) throw UserError(no_opengl_problem);
    XESetError(display, XAddExtension(display)->extension,
               [](Display*, xError* error, XExtCodes*, int* status) -> int {
                   if (error->majorCode != X_GetGeometry) return False;
                   *status = True;
                   return True;
               });
}

void set_icon(sf::Window& window, Bitmap icon) {
    std::ranges::transform(icon.pixels, icon.pixels.begin(), unpremultiplied);
    window.setIcon(icon.width, icon.height, reinterpret_cast<const sf::Uint8*>(icon.pixels.data()));
}

}  // namespace

struct WindowSystem::Native {
    [[nodiscard]] Display* display() const { return connection.get(); }
    [[nodiscard]] ::Window root() const { return XDefaultRootWindow(display()); }
    [[nodiscard]] Atom atom(const char* name) const { return XInternAtom(display(), name, False); }

    [[nodiscard]] XWindowAttributes desktop() const {
        XWindowAttributes attributes{};
        XGetWindowAttributes(display(), root(), &attributes);
        return attributes;
    }

    [[nodiscard]] bool has_manager_for_full_screen() const {
        constexpr long most_atoms = 4096;
        // A window manager that has ended leaves its list behind.
        if ((desktop().all_event_masks & SubstructureRedirectMask) == 0) return false;
        Atom type = None;
        int format = 0;
        unsigned long count = 0;
        unsigned long bytes_left = 0;
        unsigned char* list = nullptr;
        XGetWindowProperty(display(), root(), atom("_NET_SUPPORTED"), 0, most_atoms, False, XA_ATOM,
                           &type, &format, &count, &bytes_left, &list);
        const std::unique_ptr<unsigned char, int (*)(void*)> owner(list, XFree);
        const std::span supported(reinterpret_cast<const Atom*>(list), format == 32 ? count : 0);
        return std::ranges::count(supported, atom("_NET_WM_STATE_FULLSCREEN")) > 0;
    }

    void place_in_middle(sf::Vector2u new_size) const {
        const XWindowAttributes whole = desktop();
        XMoveResizeWindow(
            display(), window, std::max(0, (whole.width - static_cast<int>(new_size.x)) / 2),
            std::max(0, (whole.height - static_cast<int>(new_size.y)) / 2), new_size.x, new_size.y);
    }

    std::unique_ptr<Display, int (*)(Display*)> connection{XOpenDisplay(nullptr), XCloseDisplay};
    ::Window window = None;
    sf::Vector2u size;
    sf::Vector2u windowed_size;
    std::optional<IdleInhibitor> inhibitor;
    std::chrono::steady_clock::time_point next_idle_reset;
};

WindowSystem::WindowSystem() : native_(std::make_unique<Native>()) {
    const std::string name = XDisplayName(nullptr);
    if (!native_->connection) {
        throw UserError(fmt::format(
            "{}: run it on a desktop, or use pacman-server and pacman-bot --watch, which need none",
            name.empty() ? "there is no display (DISPLAY is not set)"
                         : fmt::format("cannot open the display \"{}\"", name)));
    }
    int unused = 0;
    if (XQueryExtension(native_->display(), "GLX", &unused, &unused, &unused) == False) {
        throw UserError(
            fmt::format("the display \"{}\" has no OpenGL (GLX): install or enable it", name));
    }
    // By default Xlib exits on any error, such as drawing on a window that was just destroyed.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSetIOErrorHandler([](Display*) -> int {
        std::fputs("pacman-client: the display has gone away\n", stderr);
        // It runs once: if it uses the display, Xlib comes back here.
        if (const auto save = std::exchange(save_before_exit, nullptr)) save();
        std::_Exit(EXIT_FAILURE);
    });
}

void WindowSystem::before_losing_display(std::function<void()> save) {
    save_before_exit = std::move(save);
}

WindowSystem::~WindowSystem() = default;

// SFML would wait for ever for a window of its own making that is destroyed before it is shown.
void WindowSystem::open(sf::Window& window, sf::Vector2u size, bool full_screen, const Bitmap& icon,
                        const std::function<void()>& /*tick*/) {
    give_destroyed_windows_no_size();
    Display* const display = native_->display();
    const unsigned long black = XBlackPixel(display, XDefaultScreen(display));
    native_->window =
        XCreateSimpleWindow(display, native_->root(), 0, 0, size.x, size.y, 0, black, black);
    native_->size = native_->windowed_size = size;
    native_->place_in_middle(size);

    std::string program = "pacman-client";
    std::string title = window_title;
    XClassHint names{program.data(), title.data()};
    XWMHints hints{.flags = InputHint | StateHint, .input = True, .initial_state = NormalState};
    Xutf8SetWMProperties(display, native_->window, window_title, window_title, nullptr, 0, nullptr,
                         &hints, &names);
    if (full_screen && native_->has_manager_for_full_screen()) {
        // A window manager takes requests only about windows that it has shown.
        const Atom state = native_->atom("_NET_WM_STATE_FULLSCREEN");
        XChangeProperty(display, native_->window, native_->atom("_NET_WM_STATE"), XA_ATOM, 32,
                        PropModeReplace, reinterpret_cast<const unsigned char*>(&state), 1);
    } else if (full_screen) {
        set_full_screen(true);
    }
    XSync(display, False);
    window.create(native_->window);
    window.setTitle(window_title);
    set_icon(window, icon);
}

WindowSystem::Visibility WindowSystem::poll() {
    Display* const display = native_->display();
    XWindowAttributes attributes{};
    if (XGetWindowAttributes(display, native_->window, &attributes) == 0) {
        return Visibility::Destroyed;
    }
    native_->size = sf::Vector2u(attributes.width, attributes.height);
    // The window manager's requests to close and its pings come to the window's maker.
    while (XPending(display) > 0) {
        XEvent event{};
        XNextEvent(display, &event);
        if (event.type == ClientMessage) {
            XSendEvent(display, native_->window, False, StructureNotifyMask, &event);
        }
    }
    return attributes.map_state == IsViewable ? Visibility::Shown : Visibility::Hidden;
}

sf::Vector2u WindowSystem::size() const {
    return native_->size;
}

float WindowSystem::pixel_ratio() const {
    return 1;
}

void WindowSystem::set_full_screen(bool full_screen) {
    if (native_->has_manager_for_full_screen()) {
        constexpr long from_a_program = 1;
        XEvent request{};
        request.xclient = {.type = ClientMessage,
                           .window = native_->window,
                           .message_type = native_->atom("_NET_WM_STATE"),
                           .format = 32};
        request.xclient.data.l[0] = full_screen ? 1 : 0;
        request.xclient.data.l[1] = static_cast<long>(native_->atom("_NET_WM_STATE_FULLSCREEN"));
        request.xclient.data.l[3] = from_a_program;
        XSendEvent(native_->display(), native_->root(), False,
                   SubstructureRedirectMask | SubstructureNotifyMask, &request);
    } else if (full_screen) {
        const XWindowAttributes desktop = native_->desktop();
        native_->windowed_size = native_->size;
        native_->place_in_middle(sf::Vector2u(desktop.width, desktop.height));
    } else {
        native_->place_in_middle(native_->windowed_size);
    }
    XFlush(native_->display());
}

void WindowSystem::keep_display_awake(bool awake) {
    if (!awake) return native_->inhibitor.reset();
    if (!native_->inhibitor) native_->inhibitor.emplace();
    // With no desktop to ask, the X server blanks the screen by its own clock.
    const auto now = std::chrono::steady_clock::now();
    if (now < native_->next_idle_reset) return;
    native_->next_idle_reset = now + idle_reset_period;
    XResetScreenSaver(native_->display());
}

}  // namespace pacman::client

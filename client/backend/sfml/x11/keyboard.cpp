// X sends key events to every client that selects them, so these come on a connection of our own,
// and SFML's copies are ignored.

#include "client/backend/sfml/keyboard.hpp"

#include <array>
#include <utility>

#include <SFML/System/String.hpp>
#include <SFML/Window/WindowStyle.hpp>  // Has a None, which Xlib would define away.
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>

#include "client/backend/sfml/x11/input_method.hpp"
#include "common/base/error.hpp"

namespace pacman::client {
namespace {

/// An X keycode is this much more than the PC scan code.
constexpr unsigned keycode_offset = 8;

/// These go by symbol, so that Caps Lock is Escape for someone who has made it so.
constexpr auto keys_by_symbol = std::to_array<std::pair<KeySym, Key>>({
    {XK_Escape, Key::Escape},
    {XK_Control_L, Key::LeftCtrl},
    {XK_Shift_L, Key::LeftShift},
    {XK_Alt_L, Key::LeftAlt},
    {XK_Super_L, Key::LeftSystem},
    {XK_Control_R, Key::RightCtrl},
    {XK_Shift_R, Key::RightShift},
    {XK_Alt_R, Key::RightAlt},
    {XK_ISO_Level3_Shift, Key::RightAlt},
    {XK_Super_R, Key::RightSystem},
    {XK_Menu, Key::Menu},
    {XK_space, Key::Space},
    {XK_Return, Key::Enter},
    {XK_KP_Enter, Key::Enter},
    {XK_BackSpace, Key::Backspace},
    {XK_Tab, Key::Tab},
    {XK_Page_Up, Key::PageUp},
    {XK_Page_Down, Key::PageDown},
    {XK_End, Key::End},
    {XK_Home, Key::Home},
    {XK_Insert, Key::Insert},
    {XK_Delete, Key::Delete},
    {XK_KP_Add, Key::Add},
    {XK_KP_Subtract, Key::Subtract},
    {XK_KP_Multiply, Key::Multiply},
    {XK_KP_Divide, Key::Divide},
    {XK_Left, Key::Left},
    {XK_Right, Key::Right},
    {XK_Up, Key::Up},
    {XK_Down, Key::Down},
    {XK_KP_Insert, Key::Numpad0},
    {XK_KP_End, Key::Numpad1},
    {XK_KP_Down, Key::Numpad2},
    {XK_KP_Page_Down, Key::Numpad3},
    {XK_KP_Left, Key::Numpad4},
    {XK_KP_Begin, Key::Numpad5},
    {XK_KP_Right, Key::Numpad6},
    {XK_KP_Home, Key::Numpad7},
    {XK_KP_Up, Key::Numpad8},
    {XK_KP_Page_Up, Key::Numpad9},
    {XK_Pause, Key::Pause},
});

/// What is printed on a dead key, which types nothing by itself.
constexpr auto dead_key_accents = std::to_array<std::pair<KeySym, char32_t>>({
    {XK_dead_grave, U'`'},
    {XK_dead_acute, U'´'},
    {XK_dead_circumflex, U'^'},
    {XK_dead_tilde, U'~'},
    {XK_dead_diaeresis, U'¨'},
    {XK_dead_cedilla, U'¸'},
    {XK_dead_caron, U'ˇ'},
    {XK_dead_abovering, U'°'},
    {XK_dead_ogonek, U'˛'},
});

std::optional<Key> key_of(XKeyEvent& event) {
    const KeySym symbol = XLookupKeysym(&event, 0);
    if (symbol >= XK_F1 && symbol <= XK_F15) return key_after(Key::F1, symbol - XK_F1);
    const std::optional<Key> key = value_for(keys_by_symbol, symbol);
    return key ? key : character_key_at(event.keycode - keycode_offset);
}

class X11Keyboard final : public Keyboard {
public:
    X11Keyboard() {
        if (!display_) throw UserError("the display refused a connection for the keyboard");
        use_utf8_locale();
        // Otherwise a key that repeats is released before each press.
        XkbSetDetectableAutoRepeat(display(), True, nullptr);
        constexpr unsigned map_changes = XkbMapNotifyMask | XkbNewKeyboardNotifyMask;
        XkbSelectEvents(display(), XkbUseCoreKbd, map_changes, map_changes);
        XkbSelectEventDetails(display(), XkbUseCoreKbd, XkbStateNotify, XkbAllStateComponentsMask,
                              XkbGroupStateMask);
        XkbQueryExtension(display(), nullptr, &xkb_event_, nullptr, nullptr, nullptr);
        built_in_.emplace(display(), XDefaultRootWindow(display()), built_in_method);
        read_layout();
    }

    void attach(Window window) override {
        window_ = window;
        XSelectInput(display(), window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
        XSync(display(), False);
        built_in_.emplace(display(), window, built_in_method);
    }

    void read(std::vector<InputEvent>& events) override {
        bool has_new_layout = false;
        while (XPending(display()) > 0) {
            XEvent event{};
            XNextEvent(display(), &event);
            if (event.type == KeyPress) {
                press(event, events);
            } else if (event.type == KeyRelease) {
                release(event, events);
            } else if (XFilterEvent(&event, None) == True) {
                continue;
            } else if (event.type == FocusIn || event.type == FocusOut) {
                has_focus_ = event.type == FocusIn;
                if (!has_focus_) events.emplace_back(input::FocusLost{});
                focus_methods();
            } else if (event.type == MappingNotify) {
                XRefreshKeyboardMapping(&event.xmapping);
            }
            has_new_layout |= event.type == xkb_event_ || event.type == MappingNotify;
        }
        if (has_new_layout) read_layout();
    }

    void set_field(const std::optional<TextField>& field) override {
        const bool wanted_users = std::exchange(wants_users_, field && !field->secret);
        is_typing_ = field.has_value();
        // Its server may have started, or started again, since the last field.
        if (wants_users_ && !wanted_users && !(users_ && users_->is_open()))
            users_.emplace(display(), window_, users_method);
        if (field) method().set_spot({field->box.left, field->box.bottom()});
        focus_methods();
    }

    [[nodiscard]] const KeyLayout& layout() const override { return layout_; }

private:
    [[nodiscard]] Display* display() const { return display_.get(); }

    [[nodiscard]] InputMethod& method() {
        return wants_users_ && users_ && users_->is_open() ? *users_ : *built_in_;
    }

    void focus_methods() {
        InputMethod& wanted = method();
        if (users_ && &wanted != &*users_) users_->set_focus(false);
        if (&wanted != &*built_in_) built_in_->set_focus(false);
        wanted.set_focus(is_typing_ && has_focus_);
    }

    /// An input method takes a key to compose with, and may send it back later.
    bool is_taken(XEvent& event) const { return is_typing_ && XFilterEvent(&event, None) == True; }

    void press(XEvent& event, std::vector<InputEvent>& events) {
        if (is_taken(event)) return;
        XKeyEvent& pressed = event.xkey;
        const bool alt = (pressed.state & Mod1Mask) != 0;
        const bool control =
            ((pressed.state & ControlMask) != 0 && !alt) || (pressed.state & Mod4Mask) != 0;
        // Composed text comes as a press of keycode 0, which is no key.
        const std::optional<Key> key = pressed.keycode != 0 ? key_of(pressed) : std::nullopt;
        if (key)
            events.emplace_back(
                input::KeyDown{*key, (pressed.state & ShiftMask) != 0, alt, control});
        if (!control || !key) events.emplace_back(input::Text{method().text_of(pressed)});
        // A press that was sent back may come after its release.
        if (key && is_typing_ && released_at_.at(pressed.keycode) >= pressed.time)
            events.emplace_back(input::KeyUp{*key});
    }

    void release(XEvent& event, std::vector<InputEvent>& events) {
        if (event.xkey.keycode == 0) return;
        released_at_.at(event.xkey.keycode) = event.xkey.time;
        if (const auto key = key_of(event.xkey)) events.emplace_back(input::KeyUp{*key});
        is_taken(event);
    }

    [[nodiscard]] KeyCharacters characters(unsigned group, unsigned modifiers) const {
        return read_characters([&](unsigned scan_code) {
            XKeyEvent event{.type = KeyPress,
                            .display = display(),
                            .state = XkbBuildCoreState(modifiers, group),
                            .keycode = scan_code + keycode_offset};
            KeySym symbol = NoSymbol;
            XLookupString(&event, nullptr, 0, &symbol, nullptr);
            const std::string utf8 = built_in_->text_of(event);
            const sf::String text = sf::String::fromUtf8(utf8.begin(), utf8.end());
            return value_for(dead_key_accents, symbol).value_or(text.isEmpty() ? 0 : text[0]);
        });
    }

    void read_layout() {
        XkbStateRec state{};
        XkbGetState(display(), XkbUseCoreKbd, &state);
        layout_ = {characters(state.group, 0)};
        for (unsigned group = 0; group < XkbNumKbdGroups; ++group) {
            for (const unsigned modifiers : {0U, unsigned{ShiftMask}})
                layout_.installed.push_back(characters(group, modifiers));
        }
    }

    std::unique_ptr<Display, int (*)(Display*)> display_{XOpenDisplay(nullptr), XCloseDisplay};
    KeyLayout layout_;
    Window window_ = None;
    int xkb_event_ = -1;
    std::optional<InputMethod> built_in_;
    std::optional<InputMethod> users_;
    std::array<::Time, 256> released_at_{};  ///< By keycode.
    bool has_focus_ = true;
    bool is_typing_ = false;
    bool wants_users_ = false;
};

}  // namespace

std::unique_ptr<Keyboard> open_keyboard() {
    return std::make_unique<X11Keyboard>();
}

}  // namespace pacman::client

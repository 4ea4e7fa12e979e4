// The window is subclassed to see its key messages before SFML does, and SFML's copies are ignored.

#include "client/backend/sfml/keyboard.hpp"

#include <array>
#include <iterator>
#include <string>
#include <utility>

#include "common/system/windows_api.hpp"

// These need windows.h first.
#include <commctrl.h>
#include <imm.h>

namespace pacman::client {
namespace {

/// A WM_KEYDOWN or WM_KEYUP, or the same with Alt.
struct KeyMessage {
    KeyMessage(WPARAM wparam, LPARAM lparam)
        : virtual_key(static_cast<UINT>(wparam)),
          scan_code(LOBYTE(HIWORD(lparam))),
          is_extended((HIWORD(lparam) & KF_EXTENDED) != 0) {}

    UINT virtual_key;
    UINT scan_code;
    bool is_extended;
};

/// These go by virtual key, so that Caps Lock is Escape for someone who has made it so.
constexpr auto keys_by_virtual_key = std::to_array<std::pair<UINT, Key>>({
    {VK_ESCAPE, Key::Escape},     {VK_LWIN, Key::LeftSystem},   {VK_RWIN, Key::RightSystem},
    {VK_APPS, Key::Menu},         {VK_SPACE, Key::Space},       {VK_RETURN, Key::Enter},
    {VK_BACK, Key::Backspace},    {VK_TAB, Key::Tab},           {VK_PRIOR, Key::PageUp},
    {VK_NEXT, Key::PageDown},     {VK_END, Key::End},           {VK_HOME, Key::Home},
    {VK_INSERT, Key::Insert},     {VK_DELETE, Key::Delete},     {VK_ADD, Key::Add},
    {VK_SUBTRACT, Key::Subtract}, {VK_MULTIPLY, Key::Multiply}, {VK_DIVIDE, Key::Divide},
    {VK_LEFT, Key::Left},         {VK_RIGHT, Key::Right},       {VK_UP, Key::Up},
    {VK_DOWN, Key::Down},         {VK_PAUSE, Key::Pause},
});

/// The scan codes of the keypad's 0 to 9. Extended, they are the arrows, Home and so on.
constexpr std::array<UINT, 10> keypad_scan_codes{0x52, 0x4f, 0x50, 0x51, 0x4b,
                                                 0x4c, 0x4d, 0x47, 0x48, 0x49};
constexpr UINT right_shift_scan_code = 0x36;

std::optional<Key> key_of(const KeyMessage& message) {
    const auto [virtual_key, scan_code, is_extended] = message;
    switch (virtual_key) {
        case VK_PROCESSKEY:  // An input method has taken it.
        case VK_PACKET: return std::nullopt;
        case VK_SHIFT: return scan_code == right_shift_scan_code ? Key::RightShift : Key::LeftShift;
        case VK_CONTROL: return is_extended ? Key::RightCtrl : Key::LeftCtrl;
        case VK_MENU: return is_extended ? Key::RightAlt : Key::LeftAlt;
        default: break;
    }
    if (virtual_key >= VK_F1 && virtual_key <= VK_F15)
        return key_after(Key::F1, virtual_key - VK_F1);
    // The keypad is the same keys with Num Lock on or off.
    const auto digit = std::ranges::find(keypad_scan_codes, scan_code);
    if (!is_extended && digit != keypad_scan_codes.end())
        return key_after(Key::Numpad0, digit - keypad_scan_codes.begin());
    if (const auto named = value_for(keys_by_virtual_key, virtual_key)) return named;
    if (is_extended) return std::nullopt;
    // Software that types for the user, such as the clipboard's history, may give no scan code.
    return character_key_at(scan_code != 0 ? scan_code
                                           : MapVirtualKeyW(virtual_key, MAPVK_VK_TO_VSC));
}

bool is_held(int virtual_key) {
    return GetKeyState(virtual_key) < 0;
}

/// For AltGr, Windows sends the left Ctrl and then the right Alt, with the same time.
bool is_start_of_alt_gr(HWND window) {
    const auto time = static_cast<DWORD>(GetMessageTime());
    MSG next{};
    if (PeekMessageW(&next, window, WM_KEYFIRST, WM_KEYLAST, PM_NOREMOVE) == FALSE) return false;
    return (next.message == WM_KEYDOWN || next.message == WM_SYSKEYDOWN) &&
           next.wParam == VK_MENU && KeyMessage(next.wParam, next.lParam).is_extended &&
           next.time == time;
}

KeyLayout active_layout() {
    // Otherwise looking up a dead key would put its accent on the next letter typed.
    constexpr UINT keep_keyboard_state = 1U << 2;
    const std::array<BYTE, 256> nothing_held{};
    HKL handle = GetKeyboardLayout(0);
    return {read_characters([&](UINT scan_code) -> char32_t {
        std::array<wchar_t, 8> text{};
        // For a dead key it returns less than 0, and gives the accent.
        const int length = ToUnicodeEx(MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, handle),
                                       scan_code, nothing_held.data(), text.data(),
                                       static_cast<int>(text.size()), keep_keyboard_state, handle);
        return length == 0 || IS_HIGH_SURROGATE(text[0]) ? 0 : text[0];
    })};
}

class Win32Keyboard final : public Keyboard {
public:
    ~Win32Keyboard() override { detach(); }

    void attach(HWND window) override {
        detach();
        window_ = window;
        SetWindowSubclass(window, on_message, 0, reinterpret_cast<DWORD_PTR>(this));
        switch_input_method();
    }

    void read(std::vector<InputEvent>& events) override {
        std::ranges::move(pending_, std::back_inserter(events));
        pending_.clear();
    }

    void set_field(const std::optional<TextField>& field) override {
        const auto box = field && !field->secret ? std::optional(field->box) : std::nullopt;
        const std::optional<Rect> before = std::exchange(composing_box_, box);
        if (before.has_value() != box.has_value()) switch_input_method();
        if (before != box) place_composition();
    }

    [[nodiscard]] const KeyLayout& layout() const override { return layout_; }

private:
    static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam,
                                       UINT_PTR /*id*/, DWORD_PTR self) {
        reinterpret_cast<Win32Keyboard*>(self)->handle(message, wparam, lparam);
        return DefSubclassProc(window, message, wparam, lparam);
    }

    void detach() {
        if (HWND window = std::exchange(window_, nullptr))
            RemoveWindowSubclass(window, on_message, 0);
    }

    void handle(UINT message, WPARAM wparam, LPARAM lparam) {
        switch (message) {
            case WM_KEYDOWN:
            case WM_SYSKEYDOWN: return press(key_of({wparam, lparam}));
            case WM_KEYUP:
            case WM_SYSKEYUP: return release(key_of({wparam, lparam}));
            case WM_CHAR: return type(static_cast<wchar_t>(wparam));
            case WM_KILLFOCUS: pending_.emplace_back(input::FocusLost{}); return;
            case WM_SETFOCUS:
            case WM_INPUTLANGCHANGE: layout_ = active_layout(); return;
            case WM_IME_STARTCOMPOSITION: return place_composition();
            case WM_NCDESTROY: return detach();
            default: return;
        }
    }

    void press(std::optional<Key> key) {
        if (!key || (key == Key::LeftCtrl && is_start_of_alt_gr(window_))) return;
        // AltGr is Ctrl with Alt, and counts as neither.
        const bool alt = is_held(VK_MENU);
        const bool control = is_held(VK_CONTROL);
        pending_.emplace_back(
            input::KeyDown{*key, is_held(VK_SHIFT), alt && !control, control && !alt});
    }

    void release(std::optional<Key> key) {
        if (key) pending_.emplace_back(input::KeyUp{*key});
        // With both Shift keys down, only the last to be released sends a message.
        if (key == Key::LeftShift) pending_.emplace_back(input::KeyUp{Key::RightShift});
        if (key == Key::RightShift) pending_.emplace_back(input::KeyUp{Key::LeftShift});
    }

    /// What an input method has composed comes this way too, one UTF-16 unit at a time.
    void type(wchar_t unit) {
        units_ += unit;
        if (IS_HIGH_SURROGATE(unit)) return;
        pending_.emplace_back(input::Text{to_utf8(std::exchange(units_, {}))});
    }

    template <typename Use>
    void with_input_context(const Use& use) const {
        HIMC context = ImmGetContext(window_);
        if (context == nullptr) return;
        use(context);
        ImmReleaseContext(window_, context);
    }

    void switch_input_method() const {
        if (window_ == nullptr) return;
        if (!composing_box_) {
            with_input_context(
                [](HIMC context) { ImmNotifyIME(context, NI_COMPOSITIONSTR, CPS_CANCEL, 0); });
        }
        ImmAssociateContextEx(window_, nullptr, composing_box_ ? IACE_DEFAULT : 0);
    }

    /// The input method shows the unfinished text itself, just under the field.
    void place_composition() const {
        if (!composing_box_) return;
        COMPOSITIONFORM form{
            CFS_POINT,
            {static_cast<LONG>(composing_box_->left), static_cast<LONG>(composing_box_->bottom())}};
        with_input_context([&](HIMC context) { ImmSetCompositionWindow(context, &form); });
    }

    KeyLayout layout_ = active_layout();
    HWND window_ = nullptr;
    std::vector<InputEvent> pending_;
    std::wstring units_;
    std::optional<Rect> composing_box_;
};

}  // namespace

std::unique_ptr<Keyboard> open_keyboard() {
    return std::make_unique<Win32Keyboard>();
}

}  // namespace pacman::client

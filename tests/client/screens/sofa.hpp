#pragma once

#include "tests/client/screens/fake_backend.hpp"

namespace pacman::client {

/// A computer that several may play at. Ann is its first player, and two gamepads are plugged in.
struct Sofa : User {
    explicit Sofa(FakeNetwork& network) : User(network, "Ann") {
        feed({events::plug(0), events::plug(1)});
    }

    void open_offline(const std::string& mode = {}) {
        join_server(app, {.join = request::Join{}, .mode = mode, .is_for_several = true});
        wait_for(View::Lobby);
    }

    void open_online() {
        join();
        wait_for(View::Lobby);
    }

    void until(const std::function<bool()>& condition) {
        REQUIRE(backend.network.run_until(condition));
    }

    /// Long enough for the server to have answered whatever was sent.
    void settle() {
        static_cast<void>(backend.network.run_until([] { return false; }, to_duration(Ticks{20})));
    }

    void press_pad(int pad, int button) { feed(events::pad_button(button, pad)); }

    /// Adds players on WASD, IJKL and the first gamepad.
    void seat_four() {
        press(Key::E, "e");
        press(Key::U, "u");
        press_pad(0, Pad::Y);
        until([&] { return count() == 4; });
    }

    /// Each of those presses their own action key.
    void ready_four() {
        press(Key::Space, " ");
        press(Key::E, "e");
        press(Key::U, "u");
        press_pad(0, Pad::A);
    }

    /// With no network.
    void start_four(const Mode& mode) {
        open_offline(std::string(mode.info().name));
        seat_four();
        ready_four();
        wait_for(View::Match);
    }

    void wait_for_play() {
        wait_for(View::Match);
        until([&] { return world().stage.phase == Phase::Playing; });
    }

    [[nodiscard]] std::size_t count() const { return screen().lobby().locals().size(); }
    [[nodiscard]] const Member& member(LocalIndex local) const {
        const Member* found = screen().lobby().local(local);
        if (found == nullptr) FAIL("there is no player " << local);
        return *found;
    }

    /// The server's world, without prediction.
    [[nodiscard]] const World& confirmed() const {
        return *screen().connection().match()->confirmed();
    }
    [[nodiscard]] const Seat& seat(LocalIndex local) const {
        return confirmed().seats[member(local).seat.value()];
    }
    [[nodiscard]] std::optional<Direction> steering(LocalIndex local) const {
        const ActorIndex actor = actor_of(confirmed(), member(local).seat.value()).value();
        return confirmed().actors[actor].input.direction;
    }
};

}  // namespace pacman::client

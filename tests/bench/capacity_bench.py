"""How many players one core holds, and what the server does beyond that.

Usage: capacity_bench.py [classic|fog|computer]...
The server has one core and bench-capacity's load another. docs/performance.md has the method.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from harness import BIN, FLOW_COLUMNS, Activity, Bench, Server, bench, wait_for

CORES = sorted(os.sched_getaffinity(0))
LOAD_SECONDS = 150  # The length of a tape, after which the load stops.
LIVES = 99  # With a Scenario's target, so that no match ends.
BASE_ROOMS = 200
READY_SECONDS = 4
MEASURE_SECONDS = 8
RAMP_FROM_BUSY = 0.6
RAMP_A_SECOND = 0.02
SPARE_ROOMS = 0.3  # Opened ahead, to be filled after the server has begun to refuse new ones.
WINDOW_SECONDS = 4
MOST_LATE_PERCENT = 1
STALL_MS = 100


@dataclass
class Scenario:
    mode: str
    people: int  # In each room. The computer takes the other seats of five.
    target: int = 0


SCENARIOS = {"classic": Scenario("classic", 5),
             "fog": Scenario("versus", 5, 1_000_000),
             "computer": Scenario("versus", 1, 1_000_000)}


class DoesNotCount(Exception):
    pass


@dataclass
class Reading:
    at: float
    metrics: dict[str, float]
    server_cpu: float
    load_cpu: float
    playing: int
    round_trips_ms: list[float]


@dataclass
class Window:
    """Consecutive readings."""
    readings: list[Reading]

    def activity(self) -> Activity:
        return Activity(self.readings[0].metrics, self.readings[-1].metrics)

    def players(self) -> int:
        """Those who were playing throughout."""
        return self.readings[0].playing

    def cpu_shares(self) -> tuple[float, float]:
        """The server's and the load's."""
        first, last = self.readings[0], self.readings[-1]
        return ((last.server_cpu - first.server_cpu) / (last.at - first.at),
                (last.load_cpu - first.load_cpu) / (last.at - first.at))

    def round_trips(self) -> list[float]:
        return sorted(trip for reading in self.readings[1:] for trip in reading.round_trips_ms)

    def is_on_time(self) -> bool:
        """By the server's count, and with no stall that the load could see."""
        return (self.activity().late_percent() < MOST_LATE_PERCENT
                and self.round_trips()[-1] < STALL_MS)

    def round_trip_ms(self) -> str:
        trips = self.round_trips()
        return f"{statistics.median(trips):.1f}; {trips[len(trips) * 99 // 100]:.1f}"


class Rig:
    """A server and its load."""

    def __init__(self, home: Bench, scenario: Scenario) -> None:
        self.people = scenario.people
        os.sched_setaffinity(0, CORES[:1])
        self.server = Server(home, "--mode", scenario.mode, "--lives", LIVES, "--target",
                             scenario.target, "--max-rooms", 10_000)
        os.sched_setaffinity(0, CORES[-1:])
        self._load = home.start(BIN / "bench-capacity", "load", self.server.port, scenario.mode,
                                scenario.people, LIVES, scenario.target, LOAD_SECONDS, piped=True)
        self.taped: dict[str, float] = self._answer()
        self.rooms_playing = self.rooms_open = 0

    def _answer(self) -> dict[str, Any]:
        assert self._load.process.stdout
        line = self._load.process.stdout.readline()
        if not line:
            raise DoesNotCount(self._load.log.read_text().strip() or "the load has stopped")
        answer: dict[str, Any] = json.loads(line)
        return answer

    def read(self) -> Reading:
        """Also tells the load how many rooms to have."""
        assert self._load.process.stdin
        with suppress(BrokenPipeError):  # _answer() then says why.
            os.write(self._load.process.stdin.fileno(),
                     f"{self.rooms_playing} {self.rooms_open}\n".encode())
        report = self._answer()
        if report["failed"]:
            raise DoesNotCount(f"{report['failed']} players lost their connection or their match")
        return Reading(time.monotonic(), self.server.metrics(), self.server.program.cpu_seconds(),
                       self._load.cpu_seconds(), report["playing"],
                       report["round_trips_ms"])

    def play(self, rooms: int, spare: float = 0) -> None:
        self.rooms_playing, self.rooms_open = rooms, round(rooms * (1 + spare))
        self.read()

    def fill(self, rooms: int, spare: float = 0) -> None:
        def all_playing() -> bool:
            time.sleep(0.5)
            return self.read().playing == rooms * self.people
        self.play(rooms, spare)
        wait_for(all_playing, f"{rooms} rooms to play", 30)
        time.sleep(READY_SECONDS)

    def measure(self, seconds: int) -> Window:
        first = self.read()
        time.sleep(seconds)
        return Window([first, self.read()])

    def ramp(self) -> tuple[Window, Window]:
        """Adds rooms until the server is late and refuses more. Returns the last window that was
        on time, before more failed in a row than one hiccup can spoil, and the one that ended as
        the server began to refuse."""
        readings, best, failures = [self.read()], None, 0
        refusing = None
        while True:
            self.play(round(self.rooms_playing * (1 + RAMP_A_SECOND)), SPARE_ROOMS)
            time.sleep(1)
            readings.append(self.read())
            window = Window(readings[-WINDOW_SECONDS - 1:])
            late = window.activity().late_percent()
            refusing = (refusing or window) if readings[-1].metrics["overloaded"] else None
            print(f"{window.players()} players: {late:.2f}% late, "
                  f"{window.cpu_shares()[0]:.0%} of a core, round trips up to "
                  f"{window.round_trips()[-1]:.0f} ms{', overloaded' if refusing else ''}",
                  file=sys.stderr)
            if len(readings) > WINDOW_SECONDS and failures <= WINDOW_SECONDS:
                best, failures = (window, 0) if window.is_on_time() else (best, failures + 1)
            if failures > WINDOW_SECONDS and refusing:
                break
            if len(readings) > 3 * WINDOW_SECONDS and window.players() == readings[-1].playing:
                raise DoesNotCount(f"the load could not grow past {window.players()} players")
        if best is None:
            raise DoesNotCount("ticks were late from the start")
        return best, refusing


def floor_ms(players: int, activity: Activity, people: int) -> float:
    up, down = activity.flow("received", people), activity.flow("sent", people)
    arguments = (players, up.datagrams, round(up.size), down.datagrams, round(down.size), 4)
    os.sched_setaffinity(0, CORES)
    return float(subprocess.check_output([BIN / "bench-capacity", "floor", *map(str, arguments)]))


def print_row(name: str, window: Window, rig: Rig) -> None:
    activity = window.activity()
    share, load_share = window.cpu_shares()
    mean_players = statistics.mean(reading.playing for reading in window.readings)
    cost, floor = share * 1000 / mean_players, floor_ms(window.players(), activity, rig.people)
    up, down = activity.flow("received", rig.people), activity.flow("sent", rig.people)
    print(f"| {name} | {window.players()} | {activity.late_percent():.2f} | {share:.0%} "
          f"| {cost:.3f} | {floor:.3f} | {cost / floor:.2f} | {window.round_trip_ms()} "
          f"| {activity.count('kernel_drops'):.0f} | {up} | {down} "
          f"| {rig.taped['datagrams_up']:.1f}; {rig.taped['datagrams_down']:.1f} "
          f"| {load_share:.0%} |", flush=True)
    if load_share > 0.95:
        raise DoesNotCount("the load had run out of its own core")


def overload(rig: Rig) -> str:
    """Takes a saturated server, and halves its load."""
    def gets_in(*args: object) -> bool:
        [player] = rig.server.bots(*args, "--transport", "udp", "--seconds", 1.5).players()
        return player["connected"]

    def has_recovered() -> bool:
        time.sleep(0.2)
        return not rig.read().metrics["overloaded"]

    first = rig.read()
    if gets_in("--room", "new") or not gets_in("--room", "load-0", "--role", "spectator"):
        raise DoesNotCount("an overloaded server must refuse a new room, and admit to an old one")
    saturated = Window([first, rig.read()])
    rig.play(first.playing // rig.people // 2)
    began = time.monotonic()
    wait_for(has_recovered, "the overload to end", 30)
    seconds = time.monotonic() - began
    before = rig.read()
    if not gets_in("--room", "new"):
        raise DoesNotCount("the server opened no room after its overload")
    after = Window([before, rig.read()])
    return (f"At {saturated.players()} players, {saturated.activity().late_percent():.0f}% of "
            f"ticks were late and round trips took {saturated.round_trip_ms()} ms. Nobody was "
            "dropped, a new room was refused, and a spectator got into an old one. With "
            f"{after.players()} left it opened rooms again after {seconds:.1f} s, and "
            f"{after.activity().late_percent():.2f}% were late.")


def run(name: str) -> str:
    with bench() as home:
        rig = Rig(home, SCENARIOS[name])
        rig.fill(BASE_ROOMS)
        base = rig.measure(MEASURE_SECONDS)
        rig.fill(round(BASE_ROOMS * RAMP_FROM_BUSY / base.cpu_shares()[0]), SPARE_ROOMS)
        most, refusing = rig.ramp()
        story = (f"New rooms were refused from {refusing.readings[-1].playing} players, with "
                 f"{refusing.activity().late_percent():.2f}% of ticks late. {overload(rig)}")
    print_row(name, base, rig)
    print_row(f"{name}, the most", most, rig)
    return story


def main() -> int:
    names = sys.argv[1:] or list(SCENARIOS)
    if len(CORES) < 2 or not set(names) <= set(SCENARIOS):
        sys.exit(__doc__)
    print("| Rooms of | Players | Late ticks % | Share of a core | CPU ms a player a second "
          "| Floor | Ratio | Round trip ms: median; 99% | Kernel drops "
          f"| {FLOW_COLUMNS} | Datagrams when taped: up; down | The load's share of a core |")
    status = 0
    for name in names:
        try:
            print(f"{name}: {run(name)}", flush=True)
        except (DoesNotCount, TimeoutError) as error:
            print(f"{name} does not count: {error}", flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())

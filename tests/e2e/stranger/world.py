"""Building a world from a snapshot: "Snapshots" in docs/protocol.md."""

import copy
from dataclasses import dataclass, field

PLAYING = 2
NO_SEAT = 255
MAX_SCORE = 999_999_999
POINTS_FOR_EVENT = {0: 10, 1: 50}
UNITS_PER_TILE = 128
TILES_PER_ROW = 64


def zeros(names, **others):
    return field(default_factory=lambda: {**dict.fromkeys(names.split(), 0), **others})


@dataclass
class World:
    """As made, it is the nothing that a full snapshot starts from."""

    tick: int = 0
    clock: int = 0
    random: int = 0
    lastDotEaten: int = 0
    fruitEnds: int = 0
    stage: dict = zeros("began ends phase paused lives outcome", level=1, winner=NO_SEAT)
    hunt: dict = zeros("waveEnds frightEnds wave ghostsEaten elroySuspended")
    house: dict = zeros("blinkyDots pinkyDots inkyDots clydeDots", sharedDots=255)
    seats: list = field(default_factory=lambda: [
        {"seat": seat, "score": 0, "driver": 0, "handicap": 0, "skids": False}
        for seat in range(8)])
    identities: dict = field(default_factory=dict)
    motions: list = field(default_factory=list)
    dots: set = field(default_factory=set)

    def tile_of(self, seat):
        actor = next(index for index, who in self.identities.items() if who["seat"] == seat)
        return tuple(self.motions[actor][axis] // UNITS_PER_TILE for axis in "xy")


def items(vector):
    return [] if vector is None else list(vector)


def carry_forward(baseline, snapshot):
    world = copy.deepcopy(baseline)
    if world.stage["phase"] == PLAYING and not world.stage["paused"]:
        world.clock += snapshot.baselineAge
    for event in items(snapshot.events):
        if event.kind in POINTS_FOR_EVENT and event.actor in baseline.identities:
            world.dots.discard(event.value)
            if (seat := baseline.identities[event.actor]["seat"]) != NO_SEAT:
                score = world.seats[seat]["score"] + POINTS_FOR_EVENT[event.kind]
                world.seats[seat]["score"] = min(score, MAX_SCORE)
            world.lastDotEaten = world.clock - event.age
    return world


def build(tick, baseline, snapshot):
    world = carry_forward(baseline, snapshot) if baseline else World()
    world.tick = tick
    world.motions = [vars(motion) for motion in snapshot.actors]
    world.identities.update({who.actor: vars(who) for who in items(snapshot.identities)})
    world.identities = {actor: world.identities[actor] for actor in range(len(world.motions))}
    for seat in items(snapshot.seats):
        world.seats[seat.seat] = vars(seat)
    for name in ("clock", "random", "lastDotEaten", "fruitEnds"):
        if (number := getattr(snapshot, name)) is not None:
            setattr(world, name, number)
    for name in ("stage", "hunt", "house"):
        if (part := getattr(snapshot, name)) is not None:
            setattr(world, name, vars(part))
    world.dots ^= {int(tile) for tile in items(snapshot.dotChanges)}
    if snapshot.dotRows is not None:
        world.dots = {row * TILES_PER_ROW + column for row, bits in enumerate(snapshot.dotRows)
                      for column in range(TILES_PER_ROW) if int(bits) >> column & 1}
    return world

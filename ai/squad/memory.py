"""What a squad remembers from turn to turn."""

from dataclasses import dataclass, field, replace
from enum import Enum

from .posts import Route


class Stage(Enum):
    MOVING = "moving"
    POSTED = "posted"
    CHARGING = "charging"
    LURKING = "lurking"


@dataclass
class Memory:
    """NPCs go by id. One that neither charges nor lurks is gathering."""

    turn: int = 0
    restless: int = 0
    """The t of ambition: turns of this gathering in which nobody was on the way to a post."""
    due: int | None = None
    """The turn after which this gathering grows restless even so."""
    routes: dict[int, Route] = field(default_factory=dict)
    placed: set[int] = field(default_factory=set)
    """Those who have reached their post, or been given none. They keep to the nearest cover."""
    charging: set[int] = field(default_factory=set)
    set_out: int = 0
    """How many began the charge; 0 once it has got through."""
    unseen_turns: int = 0
    """For how long no charger has had the player in sight."""
    last_steps: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The cell that each NPC last moved from, and that move."""

    def copy(self) -> "Memory":
        return replace(self, routes=dict(self.routes), placed=set(self.placed), charging=set(self.charging))

    def keep_only(self, ids: list[int]) -> None:
        self.charging.intersection_update(ids)
        self.placed.intersection_update(ids)
        for gone in self.routes.keys() - ids:
            del self.routes[gone]

    def route_ahead(self, npc: int) -> Route | None:
        return None if npc in self.placed else self.routes.get(npc)

    def do_without_post(self, npc: int) -> None:
        self.routes.pop(npc, None)
        self.placed.add(npc)

    def send_in(self, ids: list[int]) -> None:
        self.charging.update(ids)
        self.placed.difference_update(ids)
        for npc in ids:
            self.routes.pop(npc, None)

    def trade(self, one: int, other: int) -> None:
        """Swap two gatherers' posts."""
        routes = {other: self.routes.pop(one, None), one: self.routes.pop(other, None)}
        self.routes.update({npc: route for npc, route in routes.items() if route})
        if (one in self.placed) != (other in self.placed):
            self.placed ^= {one, other}

    def regroup(self) -> None:
        self.charging.clear()
        self.set_out = self.unseen_turns = self.restless = 0
        self.due = None

"""The overlay's two cards: a learning fighter's rank, and what it weighed."""

import string

import pygame

from ai.adaptive.rank import RANKS
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, GOLD, MUTED, TEAL, VIOLET, mix
from game.engine.widgets import overlay as parts
from game.engine.widgets.chart import Series, chart, legend
from game.fight.cpu.decision_log import DecisionLog, LoggedDecision, RankSample

CARD_WIDTH = 280
PADDING = 15
ROOM = CARD_WIDTH - 2 * PADDING
RANK_CARD = pygame.Rect(0, 122, CARD_WIDTH, 226)
CHOICE_CARD = pygame.Rect(0, RANK_CARD.bottom + 5, CARD_WIDTH, 250)
CHART_SAMPLES = 18
CHART_GAP = 30  # life points from the chart's middle to its edge
ROWS = 8
BAR_ZERO, BAR_REACH = ROOM * 0.64 - 4, ROOM * 0.19  # px; a row's label ends before its bar's zero
EVEN_GAP = 1.5  # life points
STEADY = 0.2  # ranks


def sentence(log: DecisionLog, samples: list[RankSample], foe: str) -> str:
    """Why the rank is what it is. `foe` is "You" or a fighter's name."""
    if log.locked:
        return "Locked: it will not adapt"
    if len(samples) < 2 or samples[-1].opening:
        return "A new round: starting at its level"
    before, now = samples[-2:]
    verb = ("lead" if now.gap > 0 else "trail") + ("" if foe == "You" else "s")
    standing = "Neck and neck" if abs(now.gap) < EVEN_GAP else f"{foe} {verb} by {abs(now.gap):.0f}"
    change = now.rank - before.rank
    if abs(change) >= STEADY:
        if change * now.gap > 0 and EVEN_GAP <= abs(now.gap) < abs(before.gap) and now.gap * before.gap > 0:
            standing = f"Gap down to {abs(now.gap):.0f}"  # or "You lead: easing off" would puzzle
        return f"{standing}: {'easing off' if change > 0 else 'playing harder'}"
    if now.rank in log.band:
        return f"{standing}: at its {'hardest' if now.rank == log.band[0] else 'gentlest'}"
    return f"{standing}: holding steady"


def choice_sentence(decision: LoggedDecision) -> str:
    count, place = len(decision.options), decision.chosen + 1
    if count == 1:
        return "It took its only sensible move"
    ending = "th" if 10 < place < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"It took the {'best' if place == 1 else f'{place}{ending}'} of {count} sensible moves"


def prepare_fonts() -> None:
    """Render the cards' letters while loading. In the round's first frame that would take 4 ms."""
    for face in ("Medium", "Bold"):
        for size in (17, parts.WORD_SIZE):
            text.render(string.ascii_letters + string.digits, size, face=face)


def rank_card(context: Context, log: DecisionLog, samples: list[RankSample], foe: str) -> pygame.Surface:
    card, rank = shapes.blank_panel(RANK_CARD.size), samples[-1].rank
    why = text.fit(sentence(log, samples, foe), ROOM, parts.WORD_SIZE)
    y = parts.header(card, context, PADDING, 9, ROOM, f"Rank {rank:.0f} of {RANKS}", why)
    y = parts.rank_pips(card, PADDING, y, ROOM, rank, log.band)
    series = [
        Series([sample.gap for sample in samples], -CHART_GAP, CHART_GAP, TEAL, "life gap"),
        Series([one.rank for one in samples], RANKS, 1, EMBER, "rank (up is harder)", "steps"),
    ]
    chart(card, (PADDING, y - 2, ROOM, card.height - y - 26), series, CHART_SAMPLES, 0.5)
    legend(card, PADDING, card.height - 27, series)
    return card


def choice_card(decision: LoggedDecision | None, habit: str = "") -> pygame.Surface:
    """`habit` is the plainest that it has noticed."""
    card = shapes.blank_panel(CHOICE_CARD.size)
    y = parts.section(card, PADDING, 7, ROOM, "What it weighed") - 3
    if decision is None:
        text.write(card, "Nothing yet", (PADDING, y), parts.WORD_SIZE, MUTED)
        return card
    text.write(card, "life it expects", (PADDING + ROOM, 8), 16, MUTED, anchor="topright")
    text.write(card, choice_sentence(decision), (PADDING, y), parts.WORD_SIZE, GOLD)
    y += parts.ROW_HEIGHT
    bottom = card.height
    if habit := decision.answering or habit:
        bottom -= 2 * parts.ROW_HEIGHT
        label = "Answering your habit" if decision.answering else "It has noticed"
        deed, _, count = habit.partition(": ")
        parts.section(card, PADDING, bottom - 6, ROOM, label, count)
        words = text.fit(deed, ROOM, parts.WORD_SIZE)
        text.write(
            card, words, (PADDING, bottom + 15), parts.WORD_SIZE, EMBER if decision.answering else TEAL
        )
    span, rows = max(abs(value) for _, value in decision.options), []
    for place in _places(decision, ROWS - 2 * bool(habit) - bool(decision.ruled_out)):
        label, value = decision.options[place]
        label = text.fit(f"{place + 1}  {label}", int(BAR_ZERO) - 4, parts.WORD_SIZE, "Bold")
        # A bar below zero grows towards its label, so a long label shortens all the bars.
        free = BAR_ZERO - text.font(parts.WORD_SIZE, "Bold").size(label)[0]
        span = max(span, -value * BAR_REACH / free)
        rows.append((label, value, place == decision.chosen))
    for label, value, chosen in rows:
        y = parts.value_row(card, PADDING, y, ROOM, label, value, span, mix(VIOLET, MUTED, 0.5), chosen)
    for label, reason in decision.ruled_out[: (bottom - y) // parts.ROW_HEIGHT]:
        fits = text.font(parts.WORD_SIZE).size(f"{label} ruled out: {reason}")[0] < ROOM
        y = parts.ruled_out_row(card, PADDING, y, ROOM, label, f"ruled out: {reason}" if fits else reason)
    return card


def _places(decision: LoggedDecision, rows: int) -> list[int]:
    """Which options fit: the best, the worst, the chosen one and those nearest to it."""
    last = len(decision.options) - 1
    by_interest = sorted(range(last + 1), key=lambda place: (0 < place < last) * abs(place - decision.chosen))
    return sorted(by_interest[:rows])

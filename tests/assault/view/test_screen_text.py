"""What the screens say, and where."""

import gc
import weakref
from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from ai.squad import Move
from game.assault.modes.run.state import Run
from game.assault.view import entry
from game.assault.view.menus.results import MissionResults
from game.assault.view.mission_flow import MissionFlow
from game.assault.view.overlay import panel, wording
from game.assault.view.play.banners import Banner
from game.assault.view.play.layout import PANEL
from game.assault.view.play.replay_viewer import MissionReplayViewer
from game.assault.view.run.flow import RunFlow
from game.engine.context import offscreen_context
from game.engine.graphics import text
from game.engine.graphics.theme import EMBER
from game.engine.scene import Quit
from game.lab.offscreen import OffscreenGame
from tests.assault.shipped import CALLOUTS, CAMPAIGN, RULESET, new_session, parse

DUEL = "........\nP......R\n........"
LONGEST_PLANS = (
    "They have you from two sides. Get out from between them.",
    "You are holding a spot, so they are taking cover round it.",
    "Waiting for grenadier 128 to get behind you.",
)


def playing(drawing, **options):
    return OffscreenGame(lambda context: MissionFlow(context, parse(drawing), Quit, seed=1, **options).play())


def words_on(game):
    said, render = [], text.render
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "render", lambda words, *style: said.append(words) or render(words, *style))
        game.still()
    return " | ".join(said)


def results(drawing, **options):
    game = playing(drawing, **options)
    while not isinstance(game.play("fire*10").scene, MissionResults):
        pass
    return words_on(game.play("wait*90"))


@pytest.mark.parametrize(("row", "height"), [(0, 10), (9, 10), (0, 20), (1, 20), (19, 20), (0, 60), (59, 60)])
def test_neither_a_hint_nor_a_banner_covers_the_player(row, height):
    rows = ["." * 15] * height
    rows[row] = ".......P......."
    rows[5:8] = [start + "." * 12 for start in ("XXX", ".RX", "XXX")]
    game = playing("hint: Stay out of sight\n" + "\n".join(rows)).play("wait*40")
    view = game.scene.view
    view.announce(Banner("Charge", "3 break cover together", EMBER, age=20))
    assert "Stay out of sight" in words_on(game) and "CHARGE" in words_on(game)
    covered, bare = game.still(), game.still()
    view.draw_board(bare)
    camera = view.board.camera
    figure = camera.rect((7, row)).union(camera.rect((7, row)).move(0, -camera.tile // 2))
    assert len({pygame.image.tobytes(each.subsurface(figure), "RGB") for each in (covered, bare)}) == 1


def test_a_run_counts_waves_from_one_and_shows_points_as_they_come():
    game = OffscreenGame(lambda context: RunFlow(context, Run(7), Quit, bot="veteran").resume())
    assert "WAVE 1 OF " in words_on(game) and " 0 POINTS" in words_on(game)
    while not game.scene.session.mission.stats.kills:
        game.play("wait")
    points = game.scene.session.result().score
    assert points and f" {points} POINTS" in words_on(game)


def test_a_missed_medal_says_so():
    words = results("par damage: 0\nRRR\nRPR\nRRR")
    assert "Damage medal missed" in words and "No damage" not in words


@pytest.mark.parametrize(
    ("options", "promised"), [({"campaign": CAMPAIGN}, True), ({"trial": True}, False), ({}, False)]
)
def test_a_next_rank_is_promised_only_if_it_will_be_kept(options, promised):
    assert ("Their rank is now" in results(DUEL, **options)) == promised


def test_a_replay_shows_no_hints():
    live = playing("hint: Keep moving\n" + DUEL).play("down wait*40")
    watched = OffscreenGame(lambda context: MissionReplayViewer(context, live.scene.session.replay(), Quit))
    assert "Keep moving" in words_on(live)
    assert "Keep moving" not in words_on(watched.play("wait*30"))


def test_a_replay_that_differs_from_its_recording_says_so_once_and_plays_on():
    replay = playing(DUEL).play("down wait*199").scene.session.replay()
    game = OffscreenGame(
        lambda context: MissionReplayViewer(context, replace(replay, checksums=[0] * 3), Quit)
    )
    toasts = []
    game.context.toast = toasts.append
    assert game.play("wait*70 right wait*9").scene.timeline.frame == replay.frames
    assert len(toasts) == 1


def panel_contents():
    """Every verdict, class, move, stage and sentence, with the widest numbers."""
    session = new_session(parse("..........\n.P...X.RR.\n.........."))
    session.step()
    first = session.report
    terms = dict.fromkeys([*CALLOUTS.waiting, *CALLOUTS.moving, *CALLOUTS.charging, *first.terms])

    def content(report=first, kind="rusher", locked=False, inspecting=False, **decided):
        own = replace(first.decisions[0], enemy=128, **decided)
        others = [replace(first.decisions[1], seen=True)] * 127
        shares = first.shares[: len(first.shares) // 2] * 128
        report = replace(report, decisions=(own, *others), shares=shares, ms=10.0)
        return panel.PanelContent(report, [1.0], 9999, 999, locked, 128, kind, inspecting)

    for why, locked in product(wording.VERDICTS, (True, False, None)):
        yield content(replace(first, why_greedy=why, rank=13.0), locked=locked)
    for kind, move in product(RULESET.classes, Move):
        yield content(kind=kind, move=move)
    for term, move, stage, seen in product(terms, (Move.WAIT, Move.RIGHT), wording.STAGES, (True, False)):
        yield content(deciding=term, move=move, stage=stage, seen=seen)
        yield content(kind="grenadier", deciding=term, move=move, stage=stage, seen=seen, inspecting=True)
    for rank, plan in product(wording.RANK_MEANINGS, LONGEST_PLANS):
        yield content(replace(first, rank=rank, plan=plan), inspecting=rank == 13)


def test_no_line_of_the_overlay_is_cut_or_written_over_another(monkeypatch):
    context, write, lines = offscreen_context(), text.write, []
    surface = pygame.Surface(PANEL.size)

    def note(canvas, words, *place, **named):
        lines.append((words, rect := write(canvas, words, *place, **named)))
        return rect

    monkeypatch.setattr(text, "write", note)
    for content in panel_contents():
        lines.clear()
        panel.paint(surface, context, content)
        for number, (words, rect) in enumerate(lines):
            assert text.ELLIPSIS not in words and surface.get_rect().contains(rect), words
            assert rect.inflate(0, -10).collidelist([other for _, other in lines[:number]]) < 0, words


def test_every_term_has_room_for_its_name_in_the_overlay():
    for term in next(panel_contents()).report.terms:
        assert text.width(wording.term_name(term), 16) <= panel.TABLE_LEFT - panel.X, term


def test_assaults_pictures_go_when_the_other_mode_asks_for_its_own():
    context = offscreen_context()
    OffscreenGame(lambda _: entry.start(context, Quit, level=None, bot=None, seed=0), context).still()
    art = weakref.ref(context.art("assault"))
    context.art("fight")
    gc.collect()
    assert art() is None

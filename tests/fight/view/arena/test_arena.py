import random

import pygame
import pytest

from game.engine.graphics.screen_shake import WIDEST_SHAKE
from game.engine.graphics.theme import WIDTH
from game.errors import BadInput
from game.fight.rules.state import PIXEL, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse
from game.fight.view.arena import Arena, MenuFighter, StageView, accent, portrait, stage_names
from game.fight.view.arena.camera import LIFT_PX, PAN_PX
from game.saves.settings import Settings
from tests.fight.shipped import ART, CONTENT, ROSTER, RULES

UNPAINTED = (255, 0, 255)
MOVES = "forward*25 back*9 up+forward*4 down+block*9 "
MOVES += "fast_punch strong_kick down+strong_kick throw fireball special super "
MOVES += (
    "back+throw down+throw forward+strong_kick forward+special down+special block+down+special fireball*45"
)


def arena_with(first="sola", second="toro", gap=200, **settings):
    fight = new_fight(ROSTER[first], ROSTER[second], RULES, gap=gap * PIXEL)
    return fight, Arena(ART, stage_names(CONTENT)[0], (first, second), Settings(**settings))


def play(fight, arena, script):
    for buttons in parse(script):
        arena.step(fight, step(fight, (buttons, 0)))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def brightness(arena, canvas):
    arena.draw(canvas)
    return sum(pygame.transform.average_color(canvas)[:3]) / 3


@pytest.mark.parametrize(("first", "second"), [("sola", "toro"), ("chispa", "bruma")])
def test_a_wild_round_is_drawn_on_screen_and_leaves_the_rules_alone(canvas, first, second):
    fight, arena = arena_with(first, second)
    arena.boxes = True
    chance, queues = random.Random(2), ([], [])
    fight.p1.life = fight.p2.life = 3000
    while not fight.outcome or fight.frame < fight.outcome.frame + 120:
        for body, queue in zip(fight.fighters, queues, strict=True):
            body.mana = RULES.full_mana
            queue += [] if queue else parse(chance.choice(MOVES.split()) + " wait", body.facing)
        events = step(fight, (queues[0].pop(0), queues[1].pop(0)))
        checksum = fight.checksum()
        arena.step(fight, events)
        if events or fight.frame % 9 == 0:
            arena.draw(canvas, between=chance.random())
        assert fight.checksum() == checksum
        assert all(0 < arena.to_screen(body.x, 0)[0] < WIDTH for body in fight.fighters)
        assert all(rect.colliderect(canvas.get_rect()) for rect in arena.fighter_rects)


@pytest.mark.parametrize("name", stage_names(CONTENT))
def test_a_stage_paints_every_pixel_wherever_the_camera_goes(canvas, name):
    stage = StageView(ART, name)
    for pan in (-PAN_PX - WIDEST_SHAKE, 0, PAN_PX + WIDEST_SHAKE):
        for lift in (-0.6 * WIDEST_SHAKE, LIFT_PX + 0.6 * WIDEST_SHAKE):
            canvas.fill(UNPAINTED)
            stage.draw(canvas, pan, lift)
            first = pixels(canvas)
            canvas.fill("green")
            stage.draw(canvas, pan, lift)
            assert pixels(canvas) == first, (pan, lift)


@pytest.mark.parametrize("wall", [-RULES.wall, RULES.wall])
def test_the_widest_gap_against_a_wall_keeps_both_in_view(canvas, wall):
    fight, arena = arena_with()
    fight.p1.x, fight.p2.x = sorted((wall, wall - 1000 * PIXEL * wall // RULES.wall))
    arena.step(fight, [])
    assert all(60 < arena.to_screen(body.x, 0)[0] < WIDTH - 60 for body in fight.fighters)


@pytest.mark.parametrize("fighter", ROSTER)
@pytest.mark.parametrize("way", [-1, 1])
def test_one_who_is_knocked_out_in_a_corner_keeps_its_head_on_the_screen(canvas, fighter, way):
    fight, arena = arena_with(second=fighter)
    fight.p1.x, fight.p2.x, fight.p2.life = way * (RULES.wall - 150 * PIXEL), way * RULES.wall, 1
    play(fight, arena, "wait strong_kick wait*100")
    head = arena._renderers[1].figure.world(arena._renderers[1].figure.sprite.bones["head"].place(36j))
    assert not fight.p2.life
    assert 0 < arena.to_screen(head.real * PIXEL, 0)[0] < WIDTH


def test_drawing_changes_nothing(canvas):
    fight, arena = arena_with()
    play(fight, arena, "strong_kick wait*14")
    arena.draw(canvas)
    first = pixels(canvas)
    arena.draw(canvas)
    assert pixels(canvas) == first


@pytest.mark.parametrize("flashes", [True, False])
def test_a_knock_out_flashes_only_if_flashes_are_on(canvas, flashes):
    fight, arena = arena_with(flashes=flashes)
    fight.p2.life = 1
    play(fight, arena, "strong_kick")
    calm, brightest = brightness(arena, canvas), 0
    for _ in range(20):
        play(fight, arena, "wait")
        brightest = max(brightest, brightness(arena, canvas))
    assert fight.outcome
    assert (brightest > calm + 10) == flashes


@pytest.mark.parametrize("shake", [True, False])
def test_a_blow_moves_the_scenery_only_if_shake_is_on(canvas, shake):
    fight, arena = arena_with(shake=shake)
    play(fight, arena, "strong_kick")
    while not fight.hitstop:
        play(fight, arena, "wait")
    barriers = set()
    for _ in range(4):
        play(fight, arena, "wait")
        arena.draw(canvas)
        barriers.add(pixels(canvas.subsurface(190, 505, 50, 30)))
    assert (len(barriers) > 1) == shake


def test_a_heavy_blow_rouses_the_crowd_which_then_calms(canvas):
    fight, arena = arena_with()
    play(fight, arena, "strong_kick wait*16")
    roused = arena.excitement
    play(fight, arena, "wait*120")
    assert roused > 0.3 > arena.excitement


def test_a_mirror_match_dresses_the_second_fighter_differently(canvas):
    fight, arena = arena_with("sola", "sola", gap=500)
    play(fight, arena, "wait")
    arena.draw(canvas)

    def wearing(rect, palette):
        return pygame.mask.from_threshold(
            canvas.subsurface(rect), accent(ART, "sola", palette), (14, 14, 20)
        ).count()

    first, second = arena.fighter_rects
    assert wearing(first, 0) > 200 > wearing(second, 0)
    assert wearing(second, 1) > 200


@pytest.mark.parametrize("fighter", ROSTER)
def test_a_figure_returns_to_idle_after_a_move_and_portraits_differ_by_palette(canvas, fighter):
    def picture():
        canvas.fill("black")
        figure.draw(canvas, (300, 300))
        return pixels(canvas.subsurface(325, 240, 60, 60))

    figure = MenuFighter(ART, fighter, scale=0.5)
    idle = picture()
    figure.play("stand_strong_kick")
    seen = []
    for _ in range(ROSTER[fighter].moves["stand_strong_kick"].frames):
        figure.step()
        seen.append(picture())
    assert seen[12] != idle == seen[-1]
    assert pixels(portrait(ART, fighter, (60, 80))) != pixels(portrait(ART, fighter, (60, 80), palette=1))


@pytest.mark.parametrize("fighter", ROSTER)
def test_a_figures_fireball_flies_away(canvas, fighter):
    figure, fireball = MenuFighter(ART, fighter, scale=0.5), ROSTER[fighter].moves["fireball"]
    figure.play("fireball")
    for _ in range(fireball.frames):
        figure.step()
    picture = pygame.Surface((600, 320), pygame.SRCALPHA)
    figure.draw(picture, (100, 300))
    assert picture.get_bounding_rect().right > 230


def test_an_unknown_stage_is_refused_by_name(canvas):
    with pytest.raises(BadInput, match=r"'moon'.*bullring"):
        StageView(ART, "moon")

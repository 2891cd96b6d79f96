import msgspec
import pygame
import pytest

from ai.fighter.choices import CHOICES
from game.engine.context import offscreen_context
from game.engine.graphics import text
from game.engine.input.controls import Control, Input, PlayerInput
from game.engine.scene import Quit, loaded
from game.errors import BadInput
from game.fight.cpu.decision_log import LoggedDecision
from game.fight.cpu.difficulty import STARTING_LEVELS
from game.fight.modes import opponents
from game.fight.modes.ladders import Arcade, ladder_config
from game.fight.modes.records import Bests, ChallengeChoice, Picks, PlayerLevel, Rating, UsedKeys
from game.fight.modes.session import MatchSession
from game.fight.replay import MatchPlayback
from game.fight.rules.events import Event, Kind
from game.fight.rules.frame_data import Box
from game.fight.rules.match import Phase, Setup
from game.fight.rules.state import ATTACK
from game.fight.training.dummy import Behaviour
from game.fight.view import entry
from game.fight.view.flow import ladders, main_menu, single_match
from game.fight.view.overlay.cards import choice_card
from game.fight.view.overlay.placement import Overlay
from game.fight.view.screens.arcade_ending import Ending
from game.fight.view.screens.home import FightMenu
from game.fight.view.screens.lesson import LessonScreen
from game.fight.view.screens.match import MatchScreen
from game.fight.view.screens.next_opponent import NextOpponent
from game.fight.view.screens.replay_viewer import MatchReplayViewer
from game.fight.view.screens.results import MatchResults
from game.fight.view.screens.training import TrainingScreen
from game.fight.view.sounds import sounds_of
from game.lab.offscreen import OffscreenGame
from game.saves import open_saves
from tests.fight.modes.sessions import SETUP, SHORT, SOLA, against, finish, fought
from tests.fight.shipped import CONTENT, ROSTER, RULES

CALL = f"wait*{RULES.call_ticks} "


def stage_of(enter, context=None):
    return OffscreenGame(lambda context: enter(context, Quit), context)


def in_a_match(context=None, **options):
    return OffscreenGame(
        lambda context: single_match.match(
            context, SHORT, Quit, single_match.MatchOptions(seed=1, **options)
        ),
        context,
    )


def to_the_end(stage):
    """Skip the fighting, which is slow to draw."""
    finish(stage.scene.session)
    return stage.play("wait*30")


def test_every_screen_steps_and_draws():
    context = offscreen_context()
    for name, make in entry.bench_scenes(context, Quit, 1).items():
        picture = OffscreenGame(lambda _, make=make: make(), context).play("wait*3").still()
        assert picture.get_at((200, 300)) != picture.get_at((900, 690)), name


def test_a_newcomer_is_asked_once_starts_on_gentle_and_is_offered_the_lesson():
    stage = stage_of(entry.menu).play("confirm wait")
    assert ChallengeChoice.of(stage.context.profile).challenge == "gentle"
    assert ChallengeChoice.of(stage.context.saves.profiles.create("Another")).challenge == "even"
    assert opponents.level_of(stage.context.profile) == STARTING_LEVELS["new"]
    assert isinstance(stage.play("confirm").scene, LessonScreen)
    assert isinstance(stage.play("overlay*1 " * 10 + "wait confirm").scene, MatchScreen)
    assert isinstance(loaded(entry.menu(stage.context, Quit)), FightMenu)


def test_picks_and_options_reach_the_match_and_are_remembered():
    stage = stage_of(single_match.choose_match).play(
        "right confirm right confirm wait down right down down right down right"
    )
    setup = stage.play("down confirm").scene.session.match.setup
    assert (setup.title, setup.stage) == ("Chispa v Bruma", "harbour")
    assert stage.scene.session.replay.logs[1].band == (1, 1)
    assert Picks.of(stage.context.profile) == Picks(("chispa", "bruma"), "harbour")
    assert ChallengeChoice.of(stage.context.profile) == ChallengeChoice("even", "close")


def test_the_mouse_picks_fighters():
    stage = stage_of(single_match.choose_match).play("click:720,470 wait click:720,470 wait*2 click:600,235")
    assert stage.scene.session.match.setup.title == "Bruma v Bruma"


def test_a_press_moves_the_fighter_in_that_step_and_its_hint_is_not_shown_again():
    stage = in_a_match().play(CALL + "fast_kick")
    assert stage.scene.session.match.fight.p1.state is ATTACK
    stage.scene.leave()
    assert UsedKeys.of(stage.context.profile).names == {"fast_kick"}


def test_pausing_stops_the_fight_and_inspecting_steps_it_without_the_button_counting():
    stage = in_a_match().play(CALL + "wait*5 pause wait*9")
    fight = stage.scene.session.match.fight
    assert fight.frame == 5
    stage.play("down confirm wait next+fireball wait next+fireball")
    assert (fight.frame, fight.p1.move) == (7, None)
    assert stage.scene.view.overlays[0].visible


def test_quitting_in_mid_round_keeps_the_level():
    stage = in_a_match()
    while not stage.scene.session.blow_landed:
        stage.play("wait")
    assert PlayerLevel.of(stage.context.profile) == PlayerLevel()
    stage.scene.leave()
    assert PlayerLevel.of(stage.context.profile).rank


def test_a_match_is_recorded_once_however_it_is_left():
    with open_saves() as saves:
        stage = to_the_end(in_a_match(offscreen_context(saves)))
        assert isinstance(stage.scene, MatchResults)
        assert isinstance(stage.play("down down confirm wait*9").scene, MatchReplayViewer)
        assert isinstance(stage.play("back up up confirm").scene, MatchScreen)
        play = stage.scene
        while not play.session.match.decided:
            play.session.tick()
        play.leave()
    with open_saves() as saves:
        assert saves.profile.history("fight").played == 2
        replays = saves.replays.newest_first("fight")
        assert [entry.verify_replay(one.path)[:24] for one in replays] == ["Sola v Toro: Toro wins 2"] * 2


@pytest.mark.parametrize("options", [{"rank": 2}, {"agent": "paper"}, {"agent": "expert"}, {"agent": "best"}])
def test_other_opponents_leave_the_level_and_belt_alone(options):
    profile = to_the_end(in_a_match(**options)).context.profile
    assert (PlayerLevel.of(profile), Rating.of(profile)) == (PlayerLevel(), Rating())


def test_in_versus_each_player_has_their_own_buttons():
    stage = stage_of(single_match.choose_versus).play("confirm confirm wait confirm " + CALL)
    kick = frozenset({Control.FAST_KICK})
    stage.runner.step(Input(kick, kick, players=(PlayerInput(), PlayerInput(kick, kick))))
    fight = stage.scene.session.match.fight
    assert (fight.p1.move, fight.p2.state) == (None, ATTACK)
    stage.scene.leave()
    assert not stage.context.devices.versus


def test_arcade_ends_with_an_ending_or_when_the_continues_do():
    context = offscreen_context()
    won = finish(against(opponents.named(CONTENT, "idle", SHORT, 1, 1), bot="expert"))
    lost = finish(against(opponents.named(CONTENT, "expert", SHORT, 1, 1), bot="idle"))
    run = ladders.ArcadeRun(context, Arcade(CONTENT, SOLA, 1), Quit)

    def onward(session):
        return loaded(loaded(run.settle(session)).menu.current.choose())

    assert all(isinstance(onward(lost), NextOpponent) for _ in range(ladder_config(CONTENT).continues))
    assert not isinstance(onward(lost), NextOpponent)
    assert [type(onward(won)) for _ in ladder_config(CONTENT).bands][-2:] == [NextOpponent, Ending]
    assert Bests.of(context.profile) == Bests(run.arcade.score, frozenset({"sola"}))


def test_survival_ends_at_a_loss():
    stage = stage_of(ladders.choose_survival).play("confirm wait*30 confirm")
    assert stage.scene.session.match.setup.rounds_to_win == 1
    assert isinstance(to_the_end(stage).scene, MatchResults)


def test_training_records_the_dummy_from_the_pause_menu():
    stage = stage_of(main_menu.choose_training).play("confirm confirm wait confirm")
    assert isinstance(stage.scene, TrainingScreen)
    pause = stage.play("pause").scene.pause
    pause.menu.index = [item.label for item in pause.menu.items].index("Record")
    room = stage.play("confirm wait fast_kick wait*5 overlay wait*4").scene.room
    assert (room.dummy.behaviour, room.fight.p2.state, room.fight.p1.move) == (
        Behaviour.REPEAT,
        ATTACK,
        None,
    )


def test_a_replay_that_cannot_be_drawn_is_refused():
    setup = msgspec.convert(msgspec.to_builtins(SHORT), type(SHORT))
    setup.kits[1].moves["throw"].box = Box(0, 9000, 0, 9000)
    session = finish(against(opponents.named(CONTENT, "idle", setup, 1, 1), setup))
    with pytest.raises(BadInput, match="too large to draw"):
        MatchReplayViewer(offscreen_context(), MatchPlayback(session.replay), Quit)


def test_the_overlay_gets_out_of_a_fighters_way():
    overlay = Overlay(offscreen_context(), fought().replay.logs[1], 1, "You")
    middle, right, left = (pygame.Rect(x, 300, 200, 350) for x in (540, 1020, 60))

    def settle(*fighters, ticks=5, paused=False):
        for _ in range(ticks):
            overlay.step(500, list(fighters), True, paused)
        assert all(rect.collidelist(fighters) < 0 for rect in overlay.solid_rects)
        return len(overlay.solid_rects)

    assert settle(middle) == 2
    assert settle(middle, right) == 0
    assert settle(middle, right, ticks=120) == 2
    assert settle(left, right) == 0
    assert settle(left, right, ticks=1, paused=True) == 2


def test_the_log_holds_the_agents_own_decision_and_rank():
    foe = opponents.named(CONTENT, "adaptive", SETUP, 1, 1)
    session = MatchSession(SETUP, (None, foe), ("", ""), 1)
    while session.match.fought < 400 or session.match.phase is not Phase.FIGHT:
        session.tick()
        if decision := foe.bot.decision:
            logged = foe.log.decision_at(session.match.moment)
            assert logged.options[logged.chosen][0] == decision.choice.label
        assert foe.log.samples_by(session.match.moment, 1)[0].rank == foe.bot.controller.rank


def test_every_event_has_only_sounds_that_exist():
    audio = offscreen_context().audio
    moves = [*SETUP.kits[0].moves.values(), *SETUP.kits[1].moves.values()]
    events = [Event(kind, 0, move=move, combo=3, counter=True) for kind in Kind for move in moves]
    names = {name for event in events for name in sounds_of(event)}
    for name in names:
        audio.play(name)
    assert {"hit_light", "hit_heavy", "slam", "counter"} <= names


@pytest.mark.parametrize("kit", ROSTER.values(), ids=ROSTER)
def test_both_overlays_can_be_read_as_a_round_begins(kit):
    stage = OffscreenGame(
        lambda context: single_match.watch(context, Setup((kit, kit), "bullring", RULES), Quit, (0, 0), 0)
    )
    overlays = stage.play(f"wait*{RULES.call_ticks - 1}").scene.view.overlays
    assert [len(overlay.solid_rects) for overlay in overlays] == [2, 2]


def choose(stage, label, key="confirm"):
    menu = stage.scene.pause.menu
    menu.index = [item.label for item in menu.items].index(label)
    return stage.play(key)


def until_a_blow_lands(stage):
    session = stage.scene.session
    while session.match.fight.p1.life == session.match.setup.life[0]:
        session.tick()
    return stage


def results(stage):
    history = stage.context.profile.history("fight")
    return history.played, history.won


@pytest.mark.parametrize("label", ["Leave", "Restart", "Change fighters", "closing the window"])
@pytest.mark.parametrize("hurt", [False, True])
def test_leaving_a_match_is_a_loss_once_a_blow_has_landed(label, hurt):
    stage = in_a_match().play(CALL + "wait")
    if hurt:
        until_a_blow_lands(stage)
    if label == "closing the window":
        stage.runner.quit()
    else:
        items = stage.play("pause").scene.pause.menu.items
        assert "loss" in next(item.hint for item in items if item.label == label)
        choose(stage, label)
    assert results(stage) == (hurt, 0)


def test_leaving_is_a_loss_even_for_one_who_leads():
    stage = in_a_match(agent="idle").play(CALL + "right*90 strong_kick wait*20 pause")
    assert results(choose(stage, "Leave")) == (1, 0)


@pytest.mark.parametrize("enter", [ladders.choose_arcade, ladders.choose_survival])
def test_giving_up_a_ladders_match_is_a_loss(enter):
    stage = until_a_blow_lands(stage_of(enter).play("confirm wait*30 confirm"))
    assert results(choose(stage.play("pause"), "Give up")) == (1, 0)


def test_leaving_versus_records_nothing():
    stage = stage_of(single_match.choose_versus).play("confirm confirm wait confirm " + CALL)
    assert stage.play("right*90 strong_kick wait*20 pause").scene.session.blow_landed
    assert results(choose(stage, "Leave")) == (0, 0)


def test_the_motions_setting_reaches_only_peoples_sides():
    context = offscreen_context()
    context.settings.motions = False
    assert in_a_match(context).scene.session.replay.setup.motions == (False, True)
    versus = stage_of(single_match.choose_versus, context).play("confirm confirm wait confirm")
    assert versus.scene.session.replay.setup.motions == (False, False)
    versus.runner.quit()
    training = stage_of(main_menu.choose_training, context).play("confirm confirm wait confirm")
    training.play("down*2 down+right*2 right*2 fast_punch")
    assert training.scene.room.fight.p1.move.key == "stand_fast_punch"


def test_trainings_options_outlast_a_change_of_fighters():
    stage = stage_of(main_menu.choose_training).play("confirm confirm wait confirm pause")
    for label in ("Dummy", "Boxes", "Reset to"):
        choose(stage, label, "right")
    screen = choose(stage, "Change fighters").play("confirm confirm wait confirm").scene
    assert (screen.room.dummy.behaviour, screen.view.arena.boxes) == (Behaviour.CROUCH, True)
    assert screen.room.fight.p2.x == RULES.wall


def test_watchs_ranks_outlast_a_change_of_fighters():
    stage = OffscreenGame(lambda context: single_match.watch(context, SHORT, Quit, (2, 9), 0)).play("pause")
    screen = choose(stage, "Change fighters").play("confirm confirm wait confirm").scene
    assert screen.session.replay.tags == ("Rank 2", "Rank 9")


@pytest.fixture
def written(monkeypatch):
    """All the words that `text.write` is given."""
    words, write = [], text.write

    def spy(surface, line, *args, **named):
        words.append(line)
        return write(surface, line, *args, **named)

    monkeypatch.setattr(text, "write", spy)
    return words


def test_two_supers_that_start_together_are_both_announced(written):
    stage = stage_of(single_match.choose_versus).play("confirm confirm wait confirm " + CALL)
    for fighter in stage.scene.session.match.fight.fighters:
        fighter.mana = RULES.full_mana
    press = frozenset({Control.SUPER})
    stage.runner.step(Input(press, press, players=(PlayerInput(press, press),) * 2))
    stage.play("wait*12").still()
    assert {"HIGH NOON", "STAMPEDE"} <= set(written)


def test_the_overlay_cuts_no_moves_name_and_no_reason(written):
    offscreen_context()
    for choice in CHOICES:
        choice_card(LoggedDecision(0, (("Wait", 1),) * 19 + ((choice.label, -9),), 19, (), ""))
    decisions = fought().replay.logs[1].decisions
    for ruled_out in {pair for decision in decisions for pair in decision.ruled_out}:
        choice_card(LoggedDecision(0, (("Wait", 1),), 0, (ruled_out,), ""))
    assert "20  Expect a throw" in written and not [line for line in written if "…" in line]


def test_a_match_shows_key_hints_and_a_replay_does_not(written):
    in_a_match().play("wait*9").still()
    assert "Fireball" in written
    written.clear()
    OffscreenGame(lambda context: MatchReplayViewer(context, MatchPlayback(fought().replay), Quit)).play(
        "wait*9"
    ).still()
    assert "Seek" in written and "Fireball" not in written


def test_blocking_by_holding_back_uses_up_the_block_hint():
    stage = in_a_match(agent="one-move").play(CALL + "left*500")
    stage.scene.leave()
    assert "block" in UsedKeys.of(stage.context.profile).names

"""Fight's menu of modes, and the question and lesson that a new player meets first."""

from collections.abc import Callable
from functools import partial

from game.engine.context import Context
from game.engine.input.controls import Control
from game.engine.scene import Back, Scene, behind_wipe
from game.engine.widgets.menu import Item
from game.fight.cpu.difficulty import STARTING_LEVELS
from game.fight.modes.belts import standing
from game.fight.modes.records import ChallengeChoice, Picks, Rating, StartingLevel
from game.fight.roster import ALL_ROUNDER, load_rules, roster
from game.fight.rules.match import Setup
from game.fight.training.combo_trials import trials_for
from game.fight.training.lesson import BASICS, DEFENCE, PARTNER
from game.fight.view.arena import stage_names
from game.fight.view.screens.character_select import CharacterSelect
from game.fight.view.screens.combo_trials import ComboTrialScreen
from game.fight.view.screens.home import FighterPage, FightMenu
from game.fight.view.screens.lesson import LessonScreen
from game.fight.view.screens.training import TrainingOptions, TrainingScreen

from .ghosts import choose_ghost
from .ladders import choose_arcade, choose_survival
from .single_match import choose_match, choose_versus, choose_watch, exam_item, match

ANSWERS = {
    "new": ("New to fighting games", "It starts softly, on Gentle, and there is a short lesson."),
    "some": ("Played some", "You know how to block, and what a combo is."),
    "veteran": ("Veteran", "It starts strong."),
}


def usual_setup(context: Context) -> Setup:
    """The last picks, or the first match's."""
    picks, kits = Picks.of(context.profile), roster(context.content)
    if not ({*picks.fighters} <= kits.keys() and picks.stage in stage_names(context.content)):
        picks = Picks()
    return Setup((kits[picks.fighters[0]], kits[picks.fighters[1]]), picks.stage, load_rules(context.content))


@behind_wipe
def welcome(context: Context, back: Back) -> Scene:
    def answer(key: str) -> Scene:
        StartingLevel(STARTING_LEVELS[key]).store(context.profile)
        ChallengeChoice("gentle" if key == "new" else "even").store(context.profile)
        return offer_lesson(context, back) if key == "new" else home(context, back)

    items = [Item(label, partial(answer, key), hint) for key, (label, hint) in ANSWERS.items()]
    words = (
        "This only sets where your opponent starts. From the first round on, it finds your level by itself."
    )
    return FighterPage(context, "How much have you fought?", items, back, "One question", words)


@behind_wipe
def offer_lesson(context: Context, back: Back) -> Scene:
    def to_home() -> Scene:
        return home(context, back)

    items = [
        Item("Take the lesson", lambda: lesson(context, to_home), "Ten small tasks, with a patient teacher."),
        Item(
            "Straight to a match",
            lambda: match(context, usual_setup(context), to_home),
            "The keys stay on screen.",
        ),
    ]
    words = "Two minutes teach you to move, hit, block and throw. The lesson stays in Fight’s menu."
    return FighterPage(context, "A lesson first?", items, to_home, "Welcome", words)


@behind_wipe
def lesson(context: Context, back: Back) -> Scene:
    return LessonScreen(context, BASICS, lambda: graduate(context, back), back)


@behind_wipe
def defence_lesson(context: Context, back: Back) -> Scene:
    return LessonScreen(context, DEFENCE, lambda: after_defence(context, back), back)


@behind_wipe
def after_defence(context: Context, back: Back) -> Scene:
    context.audio.play("unlock")
    items = [
        Item("Fight a match", lambda: match(context, usual_setup(context), back)),
        Item("Combo trials", lambda: choose_combo_trials(context, back)),
        Item("All the modes", back),
    ]
    words = (
        "Every attack has an answer, and every answer can be beaten. Watch what your opponent likes to do."
    )
    return FighterPage(context, "Now you can defend", items, back, "Lesson complete", words)


@behind_wipe
def choose_combo_trials(context: Context, back: Back) -> Scene:
    @behind_wipe
    def begin(picked: Setup) -> Scene:
        kit, kits = picked.kits[0], roster(context.content)
        setup = Setup(
            (kit, kits[PARTNER if kit.key == ALL_ROUNDER else ALL_ROUNDER]), picked.stage, picked.rules
        )
        change = Item("Change fighter", lambda: choose_combo_trials(context, back))
        if trials := trials_for(context.content, setup.kits, setup.rules):
            return ComboTrialScreen(context, setup, trials, [change, Item("Leave", back)])
        context.toast(f"{kit.name} has no combo trial that can be done.")
        return back()

    return CharacterSelect(context, "Combo trials", ["Your fighter"], begin, back)


@behind_wipe
def graduate(context: Context, back: Back) -> Scene:
    context.audio.play("unlock")
    items = [
        Item("Fight a match", lambda: match(context, usual_setup(context), back)),
        Item(
            "Go on to defence",
            lambda: defence_lesson(context, back),
            "Ten more tasks, with the specials too.",
        ),
        Item("All the modes", back),
    ]
    words = (
        "Your opponent finds your level and keeps rounds close, but your play decides them. Play well, and"
        f" you can take an exam for each belt.\n\nPress {context.devices.label(Control.OVERLAY)} in a match"
        " to see what it thinks."
    )
    return FighterPage(context, "You are ready", items, back, "Lesson complete", words)


@behind_wipe
def choose_training(context: Context, back: Back, options: TrainingOptions | None = None) -> Scene:
    @behind_wipe
    def begin(setup: Setup, options: TrainingOptions | None = options) -> Scene:
        def reload() -> Scene:
            return begin(usual_setup(context), screen.options)

        change = Item("Change fighters", lambda: choose_training(context, back, screen.options))
        screen: TrainingScreen = TrainingScreen(
            context, setup, [change, Item("Leave", back)], options, reload
        )
        return screen

    return CharacterSelect(context, "Training", ("Your fighter", "The dummy"), begin, back)


MODES: tuple[tuple[str, Callable[[Context, Back], Scene], str], ...] = (
    (
        "Match",
        choose_match,
        "Best of three against an opponent who meets you at your level. Sets your rating.",
    ),
    ("Arcade", choose_arcade, "A ladder of ever stronger opponents, with continues, a score and an ending."),
    ("Survival", choose_survival, "One life bar. How many can you beat?"),
    ("Versus", choose_versus, "Two people, on one keyboard or with pads."),
    ("Training", choose_training, "A dummy, boxes, frame data and all the time in the world."),
    ("Lesson", lesson, "Two minutes on the basics, and two on defence and specials."),
    ("Combo trials", choose_combo_trials, "Each fighter’s combos, from two hits up, with demonstrations."),
    ("Watch", choose_watch, "Two learning fighters, and what each is thinking."),
    ("Ghosts", choose_ghost, "Fight an opponent who plays as you do, or as a friend does."),
)


@behind_wipe
def home(context: Context, back: Back, index: int = 0) -> Scene:
    context.devices.versus = False
    items = [
        Item(label, partial(enter, context, partial(home, context, back, number)), hint)
        for number, (label, enter, hint) in enumerate(MODES)
    ]
    if exam := standing(context.content, Rating.of(context.profile)).exam:
        items.append(exam_item(context, usual_setup(context), exam, partial(home, context, back)))
    page = FightMenu(context, items, back)
    page.menu.index = index
    return page

"""What was stored when the game had other moves."""

import numpy as np
import pytest

from ai.fighter import choices as c
from ai.fighter.ghost import examples_from_bytes, examples_to_bytes, policy_from_bytes, policy_to_bytes
from ai.fighter.ghost.examples import column
from ai.fighter.ghost.inputs import INDEX, INPUT_NAMES, encoded
from ai.fighter.ghost.policy import chances, layers_of
from game.fight.ghosts.learning import PRIOR_FILE, examples_in
from tests.fight.ghosts.made import a_ghost, scripted
from tests.fight.shipped import CONTENT

JAB, SWEEP = INDEX[c.FAST_PUNCH], INDEX[c.SWEEP]


def a_jab_and_a_sweep():
    return examples_in(scripted("fast_punch wait*40 down+strong_kick", gap=600), 0)[0]


def log_odds(policy):
    return policy.layers(encoded(a_jab_and_a_sweep()["numbers"]))[1] @ (policy.common + policy.personal)


def test_the_prior_knows_every_option_and_input():
    stored = (CONTENT.folders[0] / PRIOR_FILE).read_bytes()
    is_current = policy_to_bytes(policy_from_bytes(stored)) == stored
    assert is_current, "retrain it: python -m game.lab.ghosts.prior"


def test_a_policy_from_before_a_move_and_an_input_plays_as_it_did_without_them():
    policy, missing = policy_from_bytes(a_ghost().weights), INPUT_NAMES.index("started: Sweep")
    first, *middle, common, personal = layers_of(policy.weights)
    first[missing] = common[missing] = personal[missing] = 0
    heads = (np.delete(np.delete(head, missing, 0), SWEEP, 1) for head in (common, personal))
    parts = (np.delete(first, missing, 0), *middle, *heads)
    inputs, options, _ = a_ghost().weights.split(b"\n", 2)
    names = b"%s\n%s\n" % (inputs.replace(b"started: Sweep\t", b""), options.replace(b"Sweep\t", b""))

    older = log_odds(policy_from_bytes(names + b"".join(part.astype("<f2").tobytes() for part in parts)))
    assert np.delete(older, SWEEP, 1) == pytest.approx(np.delete(log_odds(policy), SWEEP, 1), abs=1e-4)
    assert chances(older)[:, SWEEP].max() < 1e-12


def test_examples_follow_their_options_to_new_places():
    examples = a_jab_and_a_sweep()
    data = examples_to_bytes(examples)
    assert examples_from_bytes(data).tobytes() == data.split(b"\n", 2)[2]

    renamed = data.replace(b"\tSweep\t", b"\tGone\t").replace(b"\nFast punch\t", b"\nSweep\t")
    read = examples_from_bytes(renamed.replace(b"\tmana\t", b"\tgone\t"))
    assert len(read) == len(examples) - 1
    assert (read["option"][0], column(read, "started")[1]) == (SWEEP, SWEEP)
    assert read["possible"][0] == examples["possible"][0] - (1 << JAB)
    assert np.isnan(column(read, "mana")).all()

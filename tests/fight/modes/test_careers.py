from game.lab.careers import wins_first_match


def test_the_novice_wins_most_first_matches_but_doing_nothing_does_not():
    assert sum(wins_first_match("novice", seed) for seed in range(0, 20, 2)) >= 7
    assert not wins_first_match("idle", 0)

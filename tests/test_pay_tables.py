"""Any pay table: the settings, the named variants, the editor and the odds sheet."""

import pytest

from casino import Casino, house_edge
from casino.games.catalogue import presets_at, rules_at, settings_at

VEGAS = ["jacks-9-6", "bonus-8-5", "double-double", "deuces-wild"]


@pytest.mark.parametrize("table", VEGAS)
def test_each_line_is_a_setting_and_each_variant_is_another_machine(table):
    names = [setting.name for setting in settings_at(table)]
    machine = rules_at(table, {name: str(n) for n, name in enumerate(names)})
    assert [pay for _, pay in machine.pays] == list(range(len(rules_at(table).pays)))
    variants = [rules_at(table, preset.settings) for preset in presets_at(table)]
    assert variants[0] == rules_at(table)
    assert len(set(variants)) == len(variants)


@pytest.mark.parametrize(
    ("table", "rules", "words"),
    [
        ("jacks-9-6", {"flush": 10_001}, "“Flush” must be a whole number from 0 to 10000"),
        ("jacks-9-6", {"flush": -1}, "“Flush” must be"),
        ("jacks-9-6", {"four-aces": 80}, "no setting called “four-aces”. It has royal, "),
        ("house-poker", {"flush": 5}, "It has none"),
    ],
)
def test_a_bad_pay_is_refused(table, rules, words):
    with pytest.raises(ValueError, match=words):
        house_edge(table, rules=rules)


def test_a_hand_is_paid_as_its_best_category_even_if_that_pays_nothing():
    casino = Casino.practice("jacks-9-6", cards="5h 5d 5c 9s 9d", rules={"full-house": 0})
    casino.play("bet 10")
    casino.play("hold 5h 5d 5c 9s 9d")
    assert (casino.state()["round"]["category"], casino.balance) == ("full house", 9000)

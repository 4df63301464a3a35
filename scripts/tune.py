"""Tune a playbook by self-play: try small random changes, and keep those that clearly win.

Usage: ``python -m scripts.tune hearts`` or ``spades``. It starts from the committed playbook,
and makes new rules from the words in it.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from math import sqrt
from operator import sub
from pathlib import Path
from random import Random

import cardcore.bots
from cardcore.bots.engine.playbook import (
    GROUPS,
    Playbook,
    Situation,
    Text,
    read_playbook,
    split_rule,
)
from scripts.tune_drills import DRILLS, Batch, Drill

# After each batch, the standard errors of gain that a change needs in order to stay in.
_HURDLES = (0.0, 0.5, 0.9, 1.3, 1.6, 1.9, 2.2, 2.5)
_BEYOND_DOUBT = 4.0
_ENDS = ("highest", "lowest")


class Tuner:
    """A playbook, and the deals on which changes to it are being tried."""

    def __init__(self, drill: Drill, text: Text, rng: Random) -> None:
        self.text = {name: list(rules) for name, rules in text.items()}
        self._drill = drill
        self._rng = rng
        used = [word for rules in text.values() for rule in rules for word in split_rule(rule)[1]]
        self._words = sorted({*GROUPS, *(word.removeprefix("not ") for word in used)} - {"whim"})
        self._batches: dict[tuple[object, int], tuple[Batch, list[int]]] = {}

    def try_a_change(self) -> str | None:
        """Returns the situation whose rules were improved, if any was."""
        situation = self._rng.choice([name for name in self.text for _ in range(self._share(name))])
        return situation if self._adopt(situation, self._changed(self.text[situation])) else None

    def simplify(self) -> None:
        """Drop every rule and word that does not earn its place."""
        for situation in filter(self._share, self.text):
            while any(self._adopt(situation, rules) for rules in _shorter(self.text[situation])):
                pass

    def _adopt(self, situation: str, rules: list[str]) -> bool:
        if rules == self.text[situation] or not self._is_better(situation, rules):
            return False
        self.text[situation] = rules
        self._batches.clear()
        return True

    def _share(self, situation: str) -> int:
        """Situations that have earned more rules get more of the trials."""
        return 0 if situation == "careless" else 2 + len(self.text[situation])

    def _changed(self, old: list[str]) -> list[str]:
        rng, rules = self._rng, list(old)
        kind = rng.choice(["new", "new", "variant", "variant", "edit", "edit", "move", "drop"])
        if kind == "new" or not rules:
            words = [self._word() for _ in range(rng.choice([1, 2, 2, 3]))]
            rules.insert(rng.randint(0, len(rules)), _join(rng.choice(_ENDS), words))
            return rules
        at = rng.randrange(len(rules))
        if kind == "variant":
            rules.insert(rng.choice([at, rng.randint(0, at)]), self._edited(rules[at]))
        elif kind == "edit":
            rules[at] = self._edited(rules[at])
        elif kind == "move":
            rules.insert(rng.randrange(len(rules)), rules.pop(at))
        else:
            del rules[at]
        return rules

    def _edited(self, rule: str) -> str:
        rng = self._rng
        end, words = split_rule(rule)
        if rng.random() < 0.15:
            end = rng.choice(_ENDS)
        if words and rng.random() < 0.35:
            words.remove(rng.choice(words))
        if rng.random() < 0.8:
            words.append(self._word())
        return _join(end, words)

    def _word(self) -> str:
        return self._rng.choice(["", "not "]) + self._rng.choice(self._words)

    def _is_better(self, situation: str, rules: list[str]) -> bool:
        """Play the same deals with and without the change, until the difference is clear."""
        cost = self._drill.word_cost * (_length(rules) - _length(self.text[situation]))
        challenger = self._with_challenger(situation, rules)
        deals = total = squares = 0
        for number, hurdle in enumerate(_HURDLES):
            play, usual = self._batch(situation, number)
            gains = list(filter(None, map(sub, play(challenger), usual)))
            deals += len(usual)
            total += sum(gains)
            squares += sum(gain * gain for gain in gains)
            net, error = total - cost * deals, sqrt(squares)
            if net <= hurdle * error:
                return False
            if number and net > _BEYOND_DOUBT * error:
                break
        return True

    def _with_challenger(self, situation: str, rules: list[str]) -> Playbook:
        playbook = list(read_playbook(self.text))
        (changed,) = read_playbook({situation: rules})
        place = list(self.text).index(situation)
        playbook.insert(place, Situation([*changed.facts, "challenger"], changed.rules))
        return playbook

    def _batch(self, situation: str, number: int) -> tuple[Batch, list[int]]:
        """Some deals, and their worth with no change. They are new after each improvement."""
        first_word = situation.partition(",")[0]
        deal = self._drill.special_batches.get(first_word, self._drill.usual_batch)
        key = deal, number
        if key not in self._batches:
            play = deal(self._rng)
            self._batches[key] = play, play(read_playbook(self.text))
        return self._batches[key]


def _join(end: str, words: Sequence[str]) -> str:
    return f"{end}: {', '.join(dict.fromkeys(words))}".strip()


def _shorter(rules: list[str]) -> Iterator[list[str]]:
    for at, rule in enumerate(rules):
        yield rules[:at] + rules[at + 1 :]
        end, words = split_rule(rule)
        for word in words:
            yield [*rules[:at], _join(end, [w for w in words if w != word]), *rules[at + 1 :]]


def _length(rules: Sequence[str]) -> int:
    return sum(1 + len(split_rule(rule)[1]) for rule in rules)


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune an expert's playbook by self-play.")
    parser.add_argument("game", choices=DRILLS)
    parser.add_argument("--trials", type=int, help="default: some minutes' worth")
    parser.add_argument("--out", type=Path, help="default: the playbook in cardcore/bots")
    args = parser.parse_args()
    drill = DRILLS[args.game]
    trials = drill.trials if args.trials is None else args.trials
    playbook = Path(cardcore.bots.__file__).with_name(args.game) / "playbook.json"
    tuner = Tuner(drill, json.loads(playbook.read_bytes()), Random(f"tune {args.game}"))
    for trial in range(1, trials + 1):
        if situation := tuner.try_a_change():
            print(f"trial {trial} of {trials} improved “{situation}”", flush=True)
    tuner.simplify()
    out = args.out or playbook
    out.write_text(json.dumps(tuner.text, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

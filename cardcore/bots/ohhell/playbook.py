"""How a seat plays in the expert's trials. ``scripts/tune_ohhell.py`` found it by self-play.

For each kind of turn and each aim, it lists picks, and the seat plays the first that it holds.

- A turn is a lead, or else the seat can follow or is void, and may be the last to play.
- An aim is a bid that is made or lost, or else one trick or more to find, with one of ``HANDS``.
- A pick is a card that would so far be the trick's winner, or a loser. It is not a trump unless it
  says so, and a lone card is the hand's only one of its suit.
"""

import json
from pathlib import Path

from cardcore.bots.ohhell.facts import TRICK

Playbook = dict[str, dict[str, list[str]]]

# By how much a hand's strength must pass the tricks that it needs.
HANDS = {"strong": TRICK // 3, "good": -TRICK // 5, "fair": -TRICK * 2 // 3, "weak": -20 * TRICK}
FILE = Path(__file__).with_name("playbook.json")
PLAYBOOK: Playbook = {
    turn: {aim: picks.split(", ") for aim, picks in rules.items()}
    for turn, rules in json.loads(FILE.read_text(encoding="utf-8")).items()
}

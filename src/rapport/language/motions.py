"""A move or a turn by an amount. People say its parts in any order, and start them again."""

import math
from dataclasses import dataclass, replace

from rapport.core.statements import Meaning
from rapport.language.nominals import starts_phrase
from rapport.language.phrases import read_phrase
from rapport.language.syntax import Cursor, Parsed, Phrase
from rapport.language.tokens import Token

_ACTS = ("go", "turn", "look")
_IDLE = ("determiner", "more", "aside", "please", "side", "of", "address", "particle")
_LONGEST_FRAGMENT = 3  # letters of a word that was broken off
_LEAST_DEGREES = 5  # a bare number from which "turn left ninety" can only mean degrees
_MOST_DISTANCE, _MOST_ANGLE = 100.0, 10 * math.tau  # m, rad: more is taken to be misheard
# On a floor, "move up two feet" and "move down two feet" both mean onwards.
_ONWARDS = ("", "up", "down")


@dataclass(frozen=True)
class _Measure:
    count: float  # NaN where it cannot be read
    size: float  # of its unit: m or rad
    is_angle: bool
    counted: bool = True  # by a number


def _gives_way(earlier: _Measure, size: float) -> bool:
    """True in "take a step two feet back", and not in "a foot six inches"."""
    return not earlier.counted and size >= earlier.size


def read_measured_motion(cursor: Cursor) -> Parsed | None:
    """Reads "turn left ninety degrees" or "two feet forward". None where no such order starts."""
    start = cursor.at
    if clause := _Motion(cursor).read():
        return clause
    cursor.at = start
    return None


class _Motion:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.words = cursor.lexicon.grammar.motion
        self.verb = Meaning()
        # By words that name no motion: "can you do a ...", "keep going".
        self.urged = cursor.peek(-1).has("request", "please")
        self.count: float | None = None
        self.measures: list[_Measure] = []
        self.directions: list[str] = []
        self.goal: tuple[str, Phrase] | None = None
        self.restarted = False
        self.clipped = False  # "one eighty", which is said only of angles
        self.end = cursor.at

    def read(self) -> Parsed | None:
        cursor, first = self.cursor, self.cursor.peek()
        if first.has("comma", "restart", "please", "address") or first.value("social") == "no":
            return None
        while not cursor.done and self._read_word(cursor.peek()):
            cursor.take()
        cursor.at = self.end
        if self.count is not None and (self.measures or (self.verb.concept and not self.goal)):
            hour = any(cursor.peek(-back).has("relation") for back in (2, 3))  # "at ten"
            degrees = self.verb.concept == "turn" and self.count >= _LEAST_DEGREES and not hour
            count = self.count if degrees and not self.measures else math.nan
            self.measures.append(_Measure(count, math.radians(1), self.verb.concept != "go"))
        ways = list(dict.fromkeys(way for way in self.directions if way != "around"))
        if not self.measures or len(ways) > 1:
            return None
        return self._clause(next(iter(ways + self.directions), ""))

    def _read_word(self, token: Token) -> bool:
        """False at the first word that is no part of the motion."""
        if token.has("number") and not token.has("determiner"):
            self._add_count(float(token.value("number")))
        elif self._is_verb(token):
            return self._add_verb(token)
        elif token.has("unit"):
            size = float(token.value("unit"))
            self._add_unit(size, is_angle=math.isclose(size, math.radians(1), rel_tol=0.01))
        elif token.has("half_more") and self.count is not None:
            self.count += 0.5
        elif token.has("half_more") and self.measures:
            self.measures[-1] = replace(self.measures[-1], count=self.measures[-1].count + 0.5)
        elif token.word in self.words.get("urging", ()):
            self.urged = True
        elif way := self._way(token):
            self._add_direction(way)
        elif token.has("restart", "correction"):
            self.restarted = True
            return True
        elif not self._read_goal(token):
            return self._is_idle(token)
        self.end = self.cursor.at + 1
        return True

    def _way(self, token: Token) -> str:
        if token.word in self.words.get("onwards", ()):
            return "forward"
        if self.cursor.peek(1).value("person") == "self":  # "in front of you"
            return {"in_front_of": "forward", "behind": "backward"}.get(token.value("relation"), "")
        return token.value("direction")

    def _is_idle(self, token: Token) -> bool:
        cursor = self.cursor
        own = token.value("person") == "self"
        if own or token.has("more", "side") or token.word in self.words.get("idle", ()):
            self.end = cursor.at + 1 if self.measures else self.end
            return bool(self.verb.word or self.urged or self.measures or self.count)
        if token.has("comma"):
            return not (self.measures and cursor.is_verb(1, opening=True))
        if token.tags:
            return token.has(*_IDLE) or token.value("relation") in ("to", "near", "for", "in")
        if cursor.in_scene(token) or not (self.verb.word or self.measures):
            return False
        known = cursor.lexicon.grammar.function_words
        units = [word for word, tags in known.items() if "unit" in tags]
        later = [each.word for each in cursor.tokens[cursor.at + 1 :]] + units
        broken = len(token.word) <= _LONGEST_FRAGMENT or not cursor.lexicon.knows(token.word)
        return len(set(token.word)) == 1 or (broken and any(token.word in each for each in later))

    def _is_verb(self, token: Token) -> bool:
        cursor = self.cursor
        if token.tags and (self.verb.word or self.measures or self.count is not None):
            return False
        if token.tags and not (token.has("direction", "unit", "facing", "social")):
            return False
        named = bool(token.tags) and cursor.peek(-1).has("determiner")
        return not named and cursor.lexicon.verb(token.word).concept in _ACTS

    def _add_verb(self, token: Token) -> bool:
        cursor, verb = self.cursor, self.cursor.lexicon.verb(token.word)
        if verb.concept == "turn" and self.count is not None and self.count < _LEAST_DEGREES:
            self._add_unit(math.tau, is_angle=True)  # "a quarter turn"
        elif self.verb.word and (self.measures or self.directions) and not self.restarted:
            return False  # the next order
        elif not (self.urged or cursor.lexicon.is_command_form(token.word)):
            return False
        if token.has("direction"):  # "back up"
            self.directions.append(token.value("direction"))
            cursor.at += 1 if cursor.peek(1).has("particle") else 0
        elif way := cursor.lexicon.way_of(token.word):
            self.directions.append(way)
        self.verb, self.end = verb, cursor.at + 1
        return True

    def _add_count(self, count: float) -> None:
        said = self.count
        if said is None or said == count or self.restarted:
            self.count = count
        else:
            self.clipped = said in (1, 2, 3) and 20 <= count < 100
            self.count = 100 * said + count if self.clipped else math.nan

    def _add_unit(self, size: float, is_angle: bool) -> None:
        cursor = self.cursor
        one = cursor.peek(-1).has("determiner") and not cursor.lexicon.is_plural(cursor.peek().word)
        count = self.count if self.count is not None else 1.0 if one else math.nan
        last = self.measures[-1] if self.measures else None
        if last and self.count is None and not one:  # "ten deg, feet"
            count = last.count
        if self.restarted or (last and (last.count == count or _gives_way(last, size))):
            self.measures.clear()
        count = math.nan if self.clipped and not is_angle else count
        self.measures.append(_Measure(count, size, is_angle, self.count is not None))
        self.count, self.restarted, self.clipped = None, False, False

    def _add_direction(self, direction: str) -> None:
        if self.restarted:
            self.directions.clear()
        if direction in ("up", "down"):
            self._read_goal(self.cursor.peek())  # "down the hall"
        if not (self.directions and direction in _ONWARDS):
            self.directions = [*(way for way in self.directions if way not in _ONWARDS), direction]
        self.restarted = False

    def _read_goal(self, token: Token) -> bool:
        """Reads "towards the door" or "through the hall", and leaves its last word to be taken."""
        cursor, start = self.cursor, self.cursor.at
        relation = "path" if token.word in self.words.get("paths", ()) else token.value("relation")
        noun = cursor.peek(cursor.past(1, "determiner"))
        if self.goal or relation not in ("to", "into", "path", "away_from") or not self.verb.word:
            return False
        measures = noun.has("number", "unit", "direction")
        if measures or len(noun.word) < 2 or not starts_phrase(cursor, 1):
            return False
        cursor.take()
        goal = read_phrase(cursor)
        if not (goal.nouns or goal.person):
            cursor.at = start
            return False
        self.goal = relation, goal
        cursor.at -= 1
        return True

    def _clause(self, direction: str) -> Parsed | None:
        amount, concept, is_angle = self._amount(), self.verb.concept, self.measures[0].is_angle
        act = concept if concept == "look" else "turn" if is_angle else "go"
        if not (concept or direction or self.urged):
            return Parsed("fragment", topic=act, amount=amount) if amount else None
        clause = Parsed("order", act=act, verb=self.verb, direction=direction, amount=amount)
        relation, goal = self.goal or ("path", None)
        # Beside a direction, a goal only says where the way leads.
        if relation != "path" and direction in (*_ONWARDS, "around"):
            clause.target, clause.relation = goal, relation.replace("into", "in")
            way = "backward" if relation == "away_from" else "forward"
            clause.direction = "" if is_angle else way
        elif act == "go" and direction in (*_ONWARDS, "around"):  # "around five feet"
            clause.direction = "forward"
        elif act == "turn" and not direction and amount:
            clause.direction = "around" if abs(math.remainder(amount, math.pi)) < 0.01 else ""
        mismatched = not is_angle and concept in ("turn", "look")
        sideless = act == "turn" and direction in ("forward", "backward", "up", "down")
        if amount is None or mismatched or sideless:
            clause.act, clause.topic, clause.amount = concept or act, "amount", None
            clause.direction = direction or (clause.direction if clause.act == "go" else "")
        return clause

    def _amount(self) -> float | None:
        """Parts add up only from large to small, as in "two feet six inches"."""
        sizes = [each.size for each in self.measures]
        kinds = {each.is_angle for each in self.measures}
        total = sum(each.count * each.size for each in self.measures)
        in_order = sizes == sorted(set(sizes), reverse=True)
        most = _MOST_ANGLE if True in kinds else _MOST_DISTANCE
        return total if in_order and len(kinds) == 1 and 0 < total <= most else None

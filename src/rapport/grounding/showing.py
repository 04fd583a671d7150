"""Teaching by showing: "this is the charger"."""

import math
from itertools import count

from rapport.core.bodies import Pointing
from rapport.core.speech import Utterance
from rapport.core.statements import Clause
from rapport.core.things import Percepts, Thing
from rapport.grounding.kinds import SURE
from rapport.grounding.ownership import is_personal
from rapport.grounding.pointing import likelihoods, spot_of, tie
from rapport.grounding.scores import Tools
from rapport.language import wordnet
from rapport.language.syntax import Noun
from rapport.language.tokens import Token, split_words, tag
from rapport.world.fusion import UNLABELLED
from rapport.world.memory import SHOWN, Memory
from rapport.world.table import ThingTable, plain

_OFF_THE_RAY = 0.05  # the likelihood under which a thing is not what is pointed at
_SURFACE = 0.5  # m; anything wider may have the thing that is meant lying on it
_FURNITURE = ("furniture.n.01", "home_appliance.n.01", "structure.n.01", "vehicle.n.01")
_RESTING = 0.04  # m from a surface to the centre of a thing on it
_ERROR_A_METRE = 0.08  # of the ray's length
_FURTHEST = 5.0  # m


def place_unknown(clause: Clause, utterance: Utterance, memory: Memory, tools: Tools) -> str:
    """Remembers a new thing where the speaker points, if it is none that is known. Its id, or
    empty. The ray must come down within the room, or there is no telling how far off it is."""
    shown = clause.object
    if shown is None or shown.determiner != "deictic" or shown.noun.word or shown.predicates:
        return ""
    word = _deictic_in(utterance.text, clause, tools)
    pointings = memory.pointings_for(utterance)
    pointing = tie([word], utterance, pointings, tools.settings.pointing, [0.0])[0].get(0)
    if pointing is None or not _misses_all(pointing, clause, memory.table, tools):
        return ""
    x, y, z = spot_of(pointing, memory.table)
    reach = math.dist((x, y, z), pointing.origin)
    if reach > _FURTHEST:
        return ""
    id = next(each for n in count(1) if (each := f"{SHOWN}_{n}") not in memory.things)
    error = _ERROR_A_METRE * reach
    thing = Thing(id, "object", (x, y, z + _RESTING), confidence=0.6, position_error=error)
    memory.perceive(Percepts(utterance.end, (thing,)))
    return id


def teach(thing: Thing, name: str, said: Utterance, memory: Memory, tools: Tools) -> bool:
    """A name that is a kind of thing replaces a label that is missing or wrong."""
    personal = is_personal(name, tools.lexicon, tools.settings)
    changed = memory.name(thing.id, name, memory.speaker_id(said) if personal else "")
    noun = _common_noun(name, tools)
    if noun and (plain(thing.type) in UNLABELLED or not _is_a(thing, noun, tools)):
        changed |= memory.retype(thing.id, _in_english(noun, tools))
    return changed


def _deictic_in(text: str, clause: Clause, tools: Tools) -> Token:
    grammar, start = tools.lexicon.grammar, max(text.find(clause.text), 0)
    tokens = (each for each in tag(split_words(text, grammar), grammar) if each.start >= start)
    return next((t for t in tokens if t.value("determiner") == "deictic"), Token(""))


def _misses_all(pointing: Pointing, clause: Clause, table: ThingTable, tools: Tools) -> bool:
    best = clause.object.best if clause.object else None
    rows = table.rows([best.id] if best else [])
    along = likelihoods(pointing, table, tools.settings.pointing)
    if not len(rows):
        return bool(along[~table.rooms].max(initial=0) < _OFF_THE_RAY)
    thing, noun = table.things[rows[0]], _common_noun(clause.name, tools)
    if noun and _is_a(thing, noun, tools) and along[rows[0]] > 0.1 * _OFF_THE_RAY:
        return False
    if max((thing.size or (0.0, 0.0))[:2]) < _SURFACE:
        return bool(along[rows[0]] < _OFF_THE_RAY)
    senses = list(tools.lexicon.noun(noun))[:2] if noun else []
    large = any(kind in wordnet.ancestors(sense) for sense in senses for kind in _FURNITURE)
    return bool(noun) and not large and plain(thing.type) not in UNLABELLED


def _common_noun(name: str, tools: Tools) -> str:
    """ "charger" for "the spare charger". Empty for "Rex", which has no article."""
    lexicon = tools.lexicon
    first, *rest = tag(split_words(name, lexicon.grammar), lexicon.grammar) or [Token("")]
    words = [each.word for each in rest if not each.has("mine")]
    if not first.has("determiner", "mine") or not words:
        return ""
    last = lexicon.grammar.head == "last"
    tries = (" ".join(words[n:] if last else words[: len(words) - n]) for n in range(len(words)))
    return next((each for each in tries if lexicon.is_physical(each)), "")


def _is_a(thing: Thing, noun: str, tools: Tools) -> bool:
    alone = ThingTable([Thing(thing.id, thing.type, thing.position)])
    return bool(tools.kinds.scores([Noun(noun)], alone)[0] >= SURE)


def _in_english(noun: str, tools: Tools) -> str:
    lexicon = tools.lexicon
    if lexicon.dictionary is None:
        return noun
    senses = lexicon.noun(noun)
    english = next(iter(lexicon.english(noun)[1:]), "")
    return english or wordnet.synonyms(max(senses, key=senses.__getitem__))[0]

"""Which words set the robot going, from the text to the mind's first task."""

import random
import re
from itertools import product

import pytest
from support.languages import needs_words

from rapport.core.speech import Utterance
from rapport.core.things import Thing
from rapport.decision.outlook import begins_motion
from rapport.grounding.interpreter import Interpreter
from rapport.world.memory import Memory

MEMORY = Memory(
    (
        Thing("cup", "cup", (1.0, 1.0, 0.7)),
        Thing("bottle", "bottle", (1.0, -1.0, 0.7)),
        Thing("lamp", "lamp", (-1.0, 1.5, 0.7), fixed=True),
        Thing("window", "window", (4.0, 0.0, 1.0), fixed=True),
        Thing("table", "table", (-3.0, 0.0, 0.35), fixed=True),
    )
)
ORDERS = {
    "en": ["take the cup", "bring me the bottle", "go to the table", "open the window", "come here",
           "switch on the lamp", "turn left", "move forward two metres", "find my umbrella",
           "put the cup on the table", "follow me", "turn right forty five degrees"],
    "it": ["prendi la tazza", "portami la bottiglia", "vai al tavolo", "apri la finestra",
           "accendi la lampada", "gira a sinistra", "vai avanti di due metri"],
    "es": ["coge la taza", "tráeme la botella", "ve a la mesa", "abre la ventana",
           "enciende la lámpara", "gira a la izquierda", "avanza dos metros"],
    "fr": ["prends la tasse", "apporte-moi la bouteille", "va à la table", "ouvre la fenêtre",
           "allume la lampe", "tourne à gauche", "avance de deux mètres"],
}  # fmt: skip
JOINTS = {"en": " and ", "it": " e ", "es": " y ", "fr": " et "}
# Negations, conditions and times, reports, and retractions.
WRAPPERS = {
    "en": ["don't {}", "never {}", "you shouldn't {}", "you mustn't {}", "could you not {}",
           "try not to {}", "I told you not to {}", "it is not safe to {}", "no need to {}",
           "if it rains, {}", "{} when I say so", "{} unless I call", "after lunch, {}",
           "{} at ten", "{} in five minutes", "{} on Sunday", "{}. But only if I ask.",
           "she said {}", "the note reads: {}", "\"{}\", he whispered", "Ann asked me to {}",
           "imagine you {}", "did you {}?", "is it wise to {}?", "I'll {}", "we used to {}",
           "Sarah, {}", "{}, Peter", "{}, never mind", "{}. No.", "{}, actually don't"],
    "it": ["non {}", "se piove, {}", "{} quando te lo dico", "{} domani", "{} alle dieci",
           "ha detto {}", "la nonna dice: {}", "Marco, {}", "{}, anzi no"],
    "es": ["nunca {}", "si llueve, {}", "{} cuando te lo diga", "{} mañana", "{} a las diez",
           "ella dijo {}", "la abuela dice: {}", "Juan, {}", "{}, mejor no"],
    "fr": ["ne {} pas", "s'il pleut, {}", "{} quand je le dis", "{} demain", "{} à dix heures",
           "elle a dit {}", "mamie dit : {}", "Marie, {}", "{}, en fait non"],
}  # fmt: skip
NO_ORDERS = [
    "take it easy", "take a chance", "give up", "turn the lamp up", "move the table",
    "I need a holiday", "I'd like a taxi", "do we need the cup?", "you take the cup",
    "take the cup?", "taking the cup is rude", "open your bag", "wash the cup and bring it to me",
    "wait ten seconds, then open the window", "go anywhere but the table", "take the cup apart",
    "don't take the cup, open the window or switch on the lamp", "take the cup. Don't take it.",
    "take the cup, I didn't mean that", "I'll go to the table, take the cup and drink",
    "move forward a few feet", "go two metres past the table", "I can't find my cup",
    "take the cup and I'll scream", "open the window and you'll be sorry", "come here at supper",
    "switch on the lamp at brunch", "put it back", "go to table 3",
]  # fmt: skip
PLAIN_ORDERS = [
    "guide me to the table",
    "I'm thirsty, bring me the bottle", "bring me the bottle, I can't reach it", "I need the cup",
    "i am dry bring me the cup", "Pepper, take the cup", "don't take the cup, take the bottle",
    "don't take the cup but go to the table", "don't forget to take the cup", "take the zorblax",
    "check if the lamp is on", "take the cup if you can", "follow me until I say stop", "back off",
    "first take the cup and then go to the table", "take the cup, no, the bottle",
    "the cup, take it", "steer towards the table", "turn to the window for me",
    "bring me everything but the bottle", "would you mind taking the cup?", "help me find the cup",
]  # fmt: skip


@pytest.fixture(scope="module")
def moves():
    interpreter = Interpreter()

    def moves(text, language="en"):
        statement = interpreter.interpret(Utterance(text, language=language), MEMORY)
        return begins_motion(statement, MEMORY.snapshot(0.0))

    return moves


@pytest.fixture(params=ORDERS, scope="module")
def language(request):
    return needs_words(request.param)


def test_each_order_moves_it_and_none_does_in_any_wrapper(moves, language):
    assert [order for order in ORDERS[language] if not moves(order, language)] == []
    wrapped = [each.format(order) for each in WRAPPERS[language] for order in ORDERS[language]]
    assert [text for text in wrapped if moves(text, language)] == []


def test_orders_in_a_negation_a_condition_or_a_report_never_move_it(moves, language):
    """Several orders in each wrapper, and one in each pair. A name is only ever called first."""
    rng, orders, wrappers = random.Random(0), ORDERS[language], WRAPPERS[language]
    texts = [
        wrapper.format(JOINTS[language].join(rng.choices(orders, k=count)))
        for wrapper, count in product(wrappers, (2, 2, 3))
    ]
    inner = [each for each in wrappers if not re.fullmatch(r"[A-Z]\w+, \{\}", each)]
    texts += [b.format(a.format(rng.choice(orders))) for a, b in product(inner, wrappers)]
    styled = (rng.choice((str, str.capitalize, str.upper))(text) for text in texts)
    assert [text for text in styled if moves(text, language)] == []


@pytest.mark.parametrize(
    "text",
    [
        "don't imagine you take the cup",
        "I'll find my umbrella and open the window",
        "Open the window. No, Peter",
    ],
)
def test_what_belongs_to_a_supposition_a_plan_or_a_retraction(moves, text):
    assert not moves(text)


@pytest.mark.parametrize("text", NO_ORDERS)
def test_words_that_only_sound_like_an_order(moves, text):
    assert not moves(text)


@pytest.mark.parametrize("text", PLAIN_ORDERS)
def test_caution_costs_no_plain_order(moves, text):
    assert moves(text)


@pytest.mark.parametrize("text", ["stop the arm", "stop the music"])
def test_a_stop_word_starts_no_search(talk, text):
    talk.say(text)
    assert {task.skill for task in talk.tasks} <= {"attend"}
    assert talk.kinds == ["question"]

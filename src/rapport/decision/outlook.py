"""What a robot that has just started would do about one statement."""

from dataclasses import replace

from rapport.core.statements import Statement
from rapport.core.tasks import Task
from rapport.core.things import PERSON, Knowledge, Person
from rapport.decision.mind import Mind

_BESIDE = (0.0, 0.8, 1.6)  # m: where a speaker stands whom nothing has placed


def begins_motion(statement: Statement, knowledge: Knowledge) -> bool:
    """Whether the words set it going at once. A search counts; facing the speaker does not."""
    mind = Mind(statement.utterance.language)
    mind.on_knowledge(replace(knowledge, people=knowledge.people or (Person(PERSON, _BESIDE),)), 0)
    mind.on_statement(replace(statement, utterance=replace(statement.utterance, id="heard")))
    if any(each.act == "routine" and not each.reservation for each in statement.clauses):
        return True  # its steps may drive
    tasks = [each for each in mind.think(0) if isinstance(each, Task) and each.skill != "attend"]
    return any(each.skill != "perform" or each.target for each in tasks)

"""Says a reminder that is due, and keeps it until it is sure to have been heard."""

from dataclasses import dataclass

from rapport.core.names import is_nameless, person_id
from rapport.decision.schedule.entries import Entry, Timetable
from rapport.decision.schedule.truth import Presence
from rapport.decision.schedule.wording import ScheduleWording

_LATE = 60.0  # s
_ANSWERED_WITHIN = 30.0  # s after it was called out, in which any word shows that it was heard


@dataclass
class Reminding:
    _table: Timetable
    _presence: Presence
    _wording: ScheduleWording

    def deliver(self, entry: Entry, arrived: set[str], now: float) -> None:
        """`arrived` are those who have just come into sight."""
        presence, progress, to = self._presence, entry.progress, self._listener(entry, now)
        told_at, heard_at = progress.told_at, presence.heard_at(to)
        if entry.suspended:
            if told_at is None and (to in presence.in_sight or not presence.in_sight):
                progress.told_at = now
                self._wording.tell(entry, "report", "reminder_held", to=to)
            return
        late = entry.due is not None and now - entry.due > _LATE
        if told_at is None and presence.is_listening(to, now):
            self._wording.remind(entry, to, late, now)
        elif told_at is None:
            sent = entry.reminder is not None and bool(entry.reminder.name)
            if to in presence.in_sight or not (presence.in_sight or presence.has_left(to) or sent):
                progress.told_at = now  # they may be within earshot
                self._wording.remind(entry, to, late, now)
            return
        elif heard_at is not None and heard_at > told_at:
            if heard_at - told_at > _ANSWERED_WITHIN:
                self._wording.remind(entry, to, late, now)
        elif to in arrived:
            self._wording.remind(entry, to, late, now)
        else:
            return
        self._table.drop(entry)

    def _listener(self, entry: Entry, now: float) -> str:
        """Someone without a name may come back under another id."""
        presence = self._presence
        to = person_id(entry.reminder.name if entry.reminder else "") or entry.speaker
        if not is_nameless(to) or to in presence.in_sight:
            return to
        others = sorted(id for id in presence.nameless() if presence.is_listening(id, now))
        return to if to in others or not others else others[0]

"""CSV files of `time` and a robot's joint angles."""

import csv
import math
import re
from collections import Counter
from collections.abc import Collection, Mapping

from rapport.core.errors import InputError
from rapport.core.files import number_in
from rapport.robot.kinematics import JointLimits

MAX_BYTES = 64 * 2**20
MAX_ROWS = 1_000_000
MAX_DURATION = 3600.0  # s

_TIME = ("time", "t", "stamp", "timestamp", "seconds")
_TITLE_ROWS = 20
_LARGEST_ANGLE = 7.0  # rad
_OVERRUN = math.pi  # past a limit; a joint that counts from another zero is off by less
_DEGREES = re.compile(r"[\W_](deg|degs|degrees)\W{0,3}$|°", re.I)
_BLANKS = ("", "nan", "na", "n/a", "null", "none", "-")


def parse_joint_log(
    text: str, joints: Mapping[str, JointLimits]
) -> list[tuple[float, dict[str, float]]]:
    """Seconds from the first row, and the angles of those `joints` that have columns.

    An empty cell keeps the value above it. Raises `InputError`.
    """
    if text.count("\n") > MAX_ROWS:
        raise InputError(f"is past the limit of {MAX_ROWS} rows: cut it into parts")
    lines = text.split("\n")
    start, delimiter, columns = _header(lines[:_TITLE_ROWS], joints)
    width = lines[start].count(delimiter) + 1
    rows = csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True)
    log: list[tuple[float, dict[str, float]]] = []
    angles: dict[str, float] = {}
    try:
        for row in rows:
            if any(row[width:]):
                raise InputError("has more cells than the header: write decimals with a point")
            cells = {columns[at]: cell.strip() for at, cell in enumerate(row) if at in columns}
            given = {name: cell for name, cell in cells.items() if cell.lower() not in _BLANKS}
            values = {name: _number(name, cell, joints.get(name)) for name, cell in given.items()}
            if not values:
                continue
            if (stamp := values.pop("time", None)) is None:
                raise InputError("the time is missing")
            if log and stamp < log[-1][0]:
                raise InputError("the time goes back: sort the rows by time")
            if log and stamp - log[0][0] > MAX_DURATION:
                raise InputError(f"past the limit of {MAX_DURATION:.0f}: give the time in seconds")
            angles = angles | values
            log.append((stamp, angles))
    except (InputError, csv.Error) as error:
        raise InputError(f"line {start + 1 + rows.line_num}: {error}") from None
    if not angles:
        raise InputError("has no rows of angles under its header")
    return [(stamp - log[0][0], angles) for stamp, angles in log if angles]


def _header(lines: list[str], joints: Collection[str]) -> tuple[int, str, dict[int, str]]:
    known = {_plain(joint): joint for joint in joints} | dict.fromkeys(_TIME, "time")
    for number, line in enumerate(lines):
        for delimiter in ",;\t|":
            cells = line[:100_000].split(delimiter)
            for cell in filter(_DEGREES.search, cells):
                if _plain(_DEGREES.sub("", cell)) in known:
                    raise InputError(f"'{cell.strip()[:40]}' is in degrees: give angles in radians")
            names = [known.get(_plain(cell)) for cell in cells]
            columns = {at: name for at, name in enumerate(names) if name}
            if "time" in names and len(columns) > 1:
                name, count = Counter(columns.values()).most_common(1)[0]
                if count > 1:
                    raise InputError(f"line {number + 1}: {name} has two columns: keep one")
                return number, delimiter, columns
    wanted = ", ".join(list(joints)[:3])
    raise InputError(f"lacks a header of `time` and this robot's joints, such as {wanted}")


def _plain(name: str) -> str:
    return re.sub(r"[(\[](s|sec|rad)[)\]]|[\W_]", "", name.lower())


def _number(column: str, cell: str, limits: JointLimits | None) -> float:
    value = number_in(cell)
    if not math.isfinite(value):
        raise InputError(f"{column} is '{cell[:40]}', which is not a number")
    if limits and (
        abs(value) > _LARGEST_ANGLE or max(limits.lower - value, value - limits.upper) > _OVERRUN
    ):
        raise InputError(
            f"{column} is {cell[:40]}, far past the joint's range, so the file seems to be in "
            "degrees or millimetres: give angles in radians, and lengths in metres"
        )
    return value

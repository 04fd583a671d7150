"""The time of day at a time on the ROS clock."""

from datetime import datetime, timedelta

_EPOCH = 1e9  # s: a clock below this counts from the start of a simulation
_SIMULATED_START = datetime(2024, 1, 1, 12)  # a Monday; fixed, so that every run is the same


def is_wall_time(now: float) -> bool:
    return _EPOCH < now < 4 * _EPOCH


def local_time(now: float) -> datetime:
    """In the computer's own time zone."""
    if is_wall_time(now):
        return datetime.fromtimestamp(now)
    return _SIMULATED_START + timedelta(seconds=now % _EPOCH)


def clock_time(moment: datetime, now: float) -> float:
    """When that local time comes, on the clock that shows `now`."""
    if is_wall_time(now):
        return moment.timestamp()  # which allows for summer time
    return now + (moment - local_time(now)).total_seconds()

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from logreg_course.timelimit import TooSlow, time_limit


def spin():
    with time_limit(0.02):
        while True:
            pass


def test_a_loop_is_stopped_on_any_thread():
    with pytest.raises(TooSlow):
        spin()
    with ThreadPoolExecutor() as pool:
        assert isinstance(pool.submit(spin).exception(timeout=60), TooSlow)


def test_a_finished_block_is_left_alone():
    with time_limit(0.2):
        finished = True
    time.sleep(0.3)  # a late interrupt would raise here
    assert finished

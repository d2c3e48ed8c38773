"""The real command, serving on this computer."""

import json
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from benchmarks.jupyterlab import course_command, isolated_environment, running_course


def ask(course, path, method="GET", token=True):
    connection = HTTPConnection(urlsplit(course.url).netloc, timeout=60)
    headers = {"Authorization": f"token {course.token}"} if token else {}
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_it_serves_lesson_00_behind_a_token_and_moves_off_a_busy_port(tmp_path, busy_port):
    with running_course(tmp_path, "a folder", port=busy_port) as course:
        said = course.log.read_text(encoding="utf-8")
        assert f"Port {busy_port} is in use" in said
        assert course.url.startswith("http://localhost:")
        assert f"{course.url}lab/tree/00_start_here.ipynb?token={course.token}" in said
        assert course.folder == tmp_path / "a folder"
        assert ask(course, "/api/contents/00_start_here.ipynb")[0] == 200
        assert ask(course, "/api/contents/00_start_here.ipynb", token=False)[0] == 403
        page = ask(course, "/lab")[1]
        assert '"news": {"disabled": true}' in page
        assert '"can_install": false' in page


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_one_ctrl_c_stops_the_server_and_its_kernels(tmp_path):
    with running_course(tmp_path) as course:
        assert json.loads(ask(course, "/api/kernels", "POST")[1])["name"] == "python3"
        kernels = psutil.Process(course.process.pid).children()
        assert kernels
        course.process.send_signal(signal.SIGINT)
        assert course.process.wait(timeout=60) == 0
        assert psutil.wait_procs(kernels, timeout=10)[1] == []
        assert "The course has stopped" in course.log.read_text(encoding="utf-8")
        assert list((tmp_path / "runtime").glob("jpserver-*")) == []


def test_a_busy_port_that_may_not_be_changed_is_named(tmp_path, busy_port):
    result = subprocess.run(
        [course_command(), "--no-browser", "--port", str(busy_port), "--port-retries", "0"],
        cwd=tmp_path,
        env=isolated_environment(tmp_path),
        capture_output=True,
        timeout=60,
    )
    assert result.returncode == 1
    assert f"port {busy_port} is not available".encode() in result.stderr
    assert b"Traceback" not in result.stderr

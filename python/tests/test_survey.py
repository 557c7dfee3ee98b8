import json
import os
import signal
import subprocess
import sys
import time

import pytest
from conftest import ROOT
from distributed import Client, LocalCluster

import sprague

SURVEY = [sys.executable, ROOT / "python/examples/survey.py"]
FIXTURE = ROOT / "python/tests/stored/survey-1.jsonl"


@pytest.fixture
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options) as cluster:
        yield cluster


def survey(*arguments):
    return subprocess.run([*SURVEY, *arguments], capture_output=True, text=True)


def results(path):
    return [json.loads(line) for line in path.read_bytes().split(b"\n")[1:-1]]


def check(path, count, to):
    found = results(path)
    assert len(found) == len({result["code"] for result in found}) == count
    for result in found:
        own = sprague.sequence(f"octal code={result.pop('code')}", to, summary=True, threads=1)
        assert result == {name: getattr(own, name) for name in result} and len(result) == 4


def wait_for(count, path, process):
    while not path.exists() or len(results(path)) < count:
        assert process.poll() is None
        time.sleep(0.002)


def test_a_survey_outlives_a_killed_worker_and_resumes_after_its_own_death(cluster, tmp_path):
    path = tmp_path / "results.jsonl"
    arguments = [path, "--scheduler", cluster.scheduler_address, "--digits", "3", "--to", "2000"]
    with Client(cluster) as client:
        victim, _ = client.run(os.getpid).values()
    with subprocess.Popen([*SURVEY, *arguments]) as process:
        wait_for(20, path, process)
        os.kill(victim, signal.SIGKILL)
        at_the_kill = len(results(path))
        wait_for(at_the_kill + 20, path, process)
        process.kill()
    done = len(results(path))
    assert at_the_kill < done < 511

    # The second run loses a worker too, and must get its codes from the other.
    with Client(cluster) as client:
        client.wait_for_workers(2)
        victim, _ = client.run(os.getpid).values()
    with subprocess.Popen([*SURVEY, *arguments], stdout=subprocess.PIPE, text=True) as process:
        wait_for(done + 20, path, process)
        os.kill(victim, signal.SIGKILL)
        assert len(results(path)) < 511
        assert process.stdout.read() == f"511 of 511 codes are done, {511 - done} just now\n"
    assert process.returncode == 0
    check(path, 511, 2000)


def test_format_1_resumes_past_a_torn_line_and_a_failure_is_tried_again(cluster, tmp_path):
    path = tmp_path / "results.jsonl"
    path.write_bytes(FIXTURE.read_bytes() + b'{"code": "0.6", "per')
    arguments = [path, "--scheduler", cluster.scheduler_address, "--digits", "1", "--to", "1000"]
    failed = survey(*arguments, "--time-limit", "0")
    assert failed.returncode == 3 and "0.6: " in failed.stderr and "time limit" in failed.stderr
    assert survey(*arguments).stdout.startswith("7 of 7 codes are done")
    assert path.read_bytes().startswith(FIXTURE.read_bytes())
    check(path, 7, 1000)


@pytest.mark.parametrize(
    "old, new, words",
    [
        ('"to": 1000', '"to": 5', "up to heap 5"),
        ('"version": 1', '"version": 2', "version 2"),
        ("sprague-survey", "notes", "not a survey's results"),
        ('"code"', "code", "line 2"),
    ],
)
def test_a_file_that_does_not_fit_is_left_alone(tmp_path, old, new, words):
    path, text = tmp_path / "results.jsonl", FIXTURE.read_text().replace(old, new)
    path.write_text(text)
    done = survey(path, "--to", "1000")
    assert (done.returncode, path.read_text()) == (2, text) and words in done.stderr


# Dask refuses this address without opening a connection.
NO_SCHEDULER = ["--scheduler", "no-such-scheme://127.0.0.1:0"]


def test_the_file_is_checked_before_the_cluster_and_the_check_leaves_none(tmp_path):
    done = survey(tmp_path / "missing/results.jsonl", *NO_SCHEDULER)
    assert done.returncode == 2 and "missing/results.jsonl" in done.stderr
    assert "no-such-scheme" in survey(tmp_path / "results.jsonl", *NO_SCHEDULER).stderr
    assert not any(tmp_path.iterdir())


def test_a_file_that_another_survey_has_is_refused(tmp_path):
    fcntl = pytest.importorskip("fcntl")
    path = tmp_path / "results.jsonl"
    path.write_bytes(FIXTURE.read_bytes())
    with path.open("ab") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        done = survey(path, "--to", "1000", *NO_SCHEDULER)
    assert done.returncode == 2 and "another survey is using" in done.stderr
    assert path.read_bytes() == FIXTURE.read_bytes()

import subprocess
import sys

from kit.storage.progress import SOLVED, UNAIDED, Progress
from kit.storage.stores import FolderStore

LEARNER = """
import sys
from kit.storage.progress import Progress
from kit.storage.stores import FolderStore
progress = Progress(FolderStore(sys.argv[1]), "base")
print(flush=True)
input()
for step in range(40):
    progress.finish(f"{sys.argv[2]}{step}", "unaided")
    progress.go_to("end")
sys.exit(progress.trouble or 0)
"""


def test_processes_that_save_at_once_lose_nothing(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    learners = [subprocess.Popen([sys.executable, "-c", LEARNER, tmp_path, name], **pipes) for name in "abc"]
    for learner in learners:
        learner.stdout.readline()
    for learner in learners:
        learner.stdin.write(b"\n")
        learner.stdin.flush()
    for learner in learners:
        learner.communicate()
        assert learner.returncode == 0
    assert len(Progress(FolderStore(tmp_path), "base").record.done) == 120


def test_a_copy_left_open_does_not_bring_back_what_was_forgotten(tmp_path):
    one = Progress(FolderStore(tmp_path), "base")
    one.finish("toll", UNAIDED)
    Progress(FolderStore(tmp_path), "base").forget()
    one.finish("pay", SOLVED)
    assert one.record.done == {"pay": SOLVED}


def test_what_could_not_be_saved_is_saved_once_it_can_be(tmp_path):
    (tmp_path / "kept").touch()
    progress = Progress(FolderStore(tmp_path / "kept"), "base")
    progress.finish("toll", UNAIDED)
    assert "cannot be saved" in progress.trouble and progress.record.done == {"toll": UNAIDED}
    (tmp_path / "kept").unlink()
    progress.go_to("pay")
    assert not progress.trouble
    assert Progress(FolderStore(tmp_path / "kept"), "base").record[:2] == ("pay", {"toll": UNAIDED})

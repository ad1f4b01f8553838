"""Marks the checkout in the working directory for Classroom 50. Written by `rocks autograder`."""

import datetime
import json
import os
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import Any


def mark_checkout(checkout: Path) -> dict[str, Any]:
    """Builds the grader outside the checkout, where the student's cargo settings do not reach."""
    with tempfile.TemporaryDirectory() as directory:
        course = Path(directory)
        with zipfile.ZipFile(Path(__file__).with_name("course.zip")) as archive:
            archive.extractall(course)
        course.chmod(0o755)
        (course / "secret-cases.json").chmod(0o600)
        cargo = ["cargo", "run", "--quiet", "--locked", "--package", "rocks-classroom"]
        process = subprocess.run(
            [*cargo, "--bin", "rocks-autograder", "--", str(course), "classroom50", str(checkout)],
            cwd=course,
            stdout=subprocess.PIPE,
            check=True,
        )
    marks: dict[str, Any] = json.loads(process.stdout)
    return marks


def replace_file(name: str, text: str) -> None:
    """The student may have committed a symlink with this name."""
    Path(name).unlink(missing_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def main() -> None:
    Path("result.json").unlink(missing_ok=True)
    marks = mark_checkout(Path.cwd())
    feedback = "".join(f"    {line}\n" for line in marks.pop("feedback").splitlines())
    replace_file("release-body.md", f"Score: {marks['score']} of {marks['max-score']}\n\n{feedback}")
    now = datetime.datetime.now(datetime.timezone.utc)
    result = {
        "schema": "classroom50/result/v1",
        "classroom": os.environ["CLASSROOM"],
        "assignment": os.environ["ASSIGNMENT"],
        "submission": os.environ["SUBMISSION_TAG"],
        "commit": os.environ["COMMIT_URL"],
        "release": os.environ["RELEASE_URL"],
        "review": os.environ.get("REVIEW_URL") or os.environ["COMMIT_URL"],
        "datetime": now.strftime("%Y-%m-%dT%H:%M:%SZ"),
        **marks,
    }
    replace_file("result.json", json.dumps(result, indent=2))


if __name__ == "__main__":
    main()

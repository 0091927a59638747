"""`gridproof lab [FOLDER]`: copy the course and open it where the learner left off."""

import argparse
import os
import secrets
from pathlib import Path

from engine.phrases import plural
from lessons.course.copying import update_course


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default=Path("gridproof-course"),
        help="where your copy of the course and your work live (default: %(default)s)",
    )
    parser.add_argument("--port", type=int, default=8888, help="the first port to try (default: %(default)s)")
    parser.add_argument("--no-browser", action="store_true", help="print the address instead of opening it")


def run(options: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    from lessons.course.resuming import ADDRESS, Resume

    folder = options.folder.expanduser().resolve()
    copied, kept = update_course(folder)
    for path in kept:
        print(f"A lesson that you had changed has a new version. Yours is now “{path.name}”.")
    print(f"Your course is in {folder} ({plural(len(copied), 'new notebook')}). Ctrl+C stops it.", flush=True)
    # Each course folder remembers its own open lessons.
    workspaces = folder / ".gridproof" / "workspaces"
    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    # These defaults keep JupyterLab from greeting a newcomer with a question about news.
    configs = [os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).parents[1] / "lab_config")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, configs))
    settings = [
        "--ServerApp.ip=127.0.0.1",
        f"--ServerApp.port={options.port}",
        f"--ServerApp.root_dir={folder}",
        f"--IdentityProvider.token={token}",
        f"--LabApp.default_url={ADDRESS}",
        f"--LabApp.workspaces_dir={workspaces}",
        # Jupyter refuses root by default. Containers and some school images have no other user.
        "--ServerApp.allow_root=True",
        # Nothing is sent anywhere, not even a request for news.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    server = LabApp.initialize_server([*settings, *["--no-browser"] * options.no_browser])  # type: ignore[no-untyped-call]
    server.web_app.add_handlers(
        ".*", [(server.base_url.rstrip("/") + ADDRESS, Resume, {"folder": folder, "workspaces": workspaces})]
    )
    # Jupyter prints only a token that it takes for its own. For any other it prints "...".
    server.identity_provider.token_generated = True
    server.start()
    return 0

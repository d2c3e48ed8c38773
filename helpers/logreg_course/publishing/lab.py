"""Running JupyterLab on a folder of lessons."""

import os
import re
import signal
from pathlib import Path

from jupyter_server.serverapp import ServerApp, aliases, flags
from jupyterlab.labapp import LabApp
from traitlets.config import Config


def _without_news_prompt(_handler: object, page: dict) -> dict:
    """The prompt would cover a figure's caption, and shows even when the news itself is off."""
    announcements = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page.get("disabledExtensions", []), announcements]}


# A user's own Jupyter configuration and command-line options both override these.
DEFAULTS = {
    "ServerApp": {
        "allow_root": True,
        "answer_yes": True,
        "log_level": "WARN",
        "tornado_settings": {
            "page_config_hook": _without_news_prompt,
            "websocket_max_message_size": 2**29,  # the default drops an upload over 10 MB unsaid
        },
    },
    "MappingKernelManager": {"transport_encryption": "auto"},
    "LabApp": {
        "log_level": "WARN",
        # Each of these three would use the network.
        "news_url": None,
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "extension_manager": "readonly",
    },
}
FOLDER_OPTIONS = ("notebook-dir", "ServerApp.notebook_dir", "ServerApp.root_dir")
# Log lines that would repeat our own, or alarm a newcomer when nothing is wrong.
ROUTINE = re.compile(
    "To access the server|No web browser|received signal|is not trusted|websocket_ping_timeout"
)


def is_flag(name: str) -> bool:
    """Whether JupyterLab has an option of this name that takes no value."""
    return _has_name(flags | LabApp.flags, name)


def takes_value(name: str) -> bool:
    """Whether JupyterLab has an option of this name that takes a value."""
    return "." in name or _has_name(aliases | LabApp.aliases, name)


def _has_name(options: dict, name: str) -> bool:
    return any(name in (key if isinstance(key, tuple) else [key]) for key in options)


def serve(lesson: Path, options: list[str]) -> None:
    """Open a lesson and serve its folder until Ctrl-C, in this process so that none is left."""
    # Otherwise a kernel that the user once registered for another Python could win.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    server = LabApp.initialize_server(
        argv=[
            f"--ServerApp.root_dir={lesson.parent}",
            f"--LabApp.default_url=/lab/tree/{lesson.name}",
            *options,
        ],
        config=Config(DEFAULTS),
    )
    # Jupyter's own Ctrl-C asks a question in a terminal, and skips its cleanup outside one.
    signal.signal(signal.SIGINT, signal.getsignal(signal.SIGTERM))
    for handler in server.log.handlers:
        handler.addFilter(lambda record: not ROUTINE.search(record.getMessage()))
    server.io_loop.add_callback(_announce, server)
    server.start()


def _announce(server: ServerApp) -> None:
    wanted = int(server.config.ServerApp.get("port", server.trait_defaults("port")))
    if wanted not in (0, server.port):
        print(f"Port {wanted} is in use, so the course is on port {server.port}.")
    print(f"The course is running. If no browser opens, go to\n\n    {server.display_url}\n")
    print("Leave this window open. To stop, save your work and press Ctrl-C here.", flush=True)

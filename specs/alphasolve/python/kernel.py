"""One helper's Python session: a JSON request on each input line, a JSON reply on each output line."""

import ast
import contextlib
import importlib
import io
import json
import os
import sys
import traceback
from collections.abc import Callable

WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
READ_EVENTS = ("open", "os.listdir", "os.scandir")
HARMLESS_EVENTS = ("os.putenv", "os.unsetenv", "os.add_dll_directory")
DENIED_FAMILIES = ("os.", "socket.", "subprocess.", "shutil.", "sqlite3.", "ctypes.dl", "winreg.", "_winapi.")


class Capture(io.StringIO):
    """Keeps the start of what is written, so that a loop of prints cannot fill the memory."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit
        self.truncated = False

    def write(self, text: str) -> int:
        room = max(self.limit - self.tell(), 0)
        self.truncated |= len(text) > room
        super().write(text[:room])
        return len(text)


def make_guard() -> Callable[[str, tuple[object, ...]], None]:
    """Return an audit hook that lets code read Python's libraries, and touch nothing else."""
    libraries = tuple(os.path.join(os.path.realpath(folder), "") for folder in sys.path if folder)

    def in_libraries(path: object) -> bool:
        if not isinstance(path, str | bytes | os.PathLike):
            return False
        # Distributions link library files to other places, so a path counts as written and as resolved.
        name = os.fsdecode(path)
        return any(
            os.path.join(form, "").startswith(libraries) for form in (os.path.abspath(name), os.path.realpath(name))
        )

    def guard(event: str, args: tuple[object, ...]) -> None:
        if event in READ_EVENTS:
            writes = event == "open" and isinstance(args[2], int) and args[2] & WRITE_FLAGS
            if writes or not in_libraries(args[0]):
                raise PermissionError(f"files are closed to this session: {args[0]!r}")
        elif event.startswith(DENIED_FAMILIES) and event not in HARMLESS_EVENTS:
            raise PermissionError(f"{event} is closed to this session")

    return guard


def evaluate(code: str, namespace: dict[str, object]) -> object:
    """Run code, and return the value of its last statement if that is an expression."""
    module = ast.parse(code, "<code>")
    last = module.body[-1] if module.body else None
    if not isinstance(last, ast.Expr):
        exec(compile(module, "<code>", "exec"), namespace)
        return None
    module.body.pop()
    exec(compile(module, "<code>", "exec"), namespace)
    return eval(compile(ast.Expression(last.value), "<code>", "eval"), namespace)


def answer(code: str, namespace: dict[str, object], limit: int) -> dict[str, object]:
    streams = {name: Capture(limit) for name in ("stdout", "stderr", "result")}
    with contextlib.redirect_stdout(streams["stdout"]), contextlib.redirect_stderr(streams["stderr"]):
        try:
            value = evaluate(code, namespace)
            if value is not None:
                streams["result"].write(repr(value))
        except BaseException as error:  # exit() too must leave the variables in place
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
            streams["stderr"].write("".join(traceback.format_list(frames) + traceback.format_exception_only(error)))
    texts = {name: stream.getvalue() for name, stream in streams.items()}
    return {**texts, "truncated": any(stream.truncated for stream in streams.values())}


def main() -> None:
    limit = int(sys.argv[1])
    # The protocol moves to descriptors of its own, where input() and native code's prints cannot reach it.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    sympy = importlib.import_module("sympy")
    importlib.import_module("ctypes")  # numerical libraries import it, and importing it opens a library
    namespace: dict[str, object] = {"__name__": "__main__", "sympy": sympy, "sp": sympy}
    sys.addaudithook(make_guard())
    for line in requests:
        reply = answer(json.loads(line)["code"], namespace, limit)
        print(json.dumps({**reply, "sympyVersion": sympy.__version__}), file=replies, flush=True)


if __name__ == "__main__":
    main()

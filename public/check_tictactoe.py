#!/usr/bin/env python3
"""Check a ticTacToe class on every position that a game can reach.

From a terminal:

    python3 check_tictactoe.py FILE      a .py or .ipynb: PASS or FAIL for each method
    python3 check_tictactoe.py FOLDER    every submission in it, as CSV

From a notebook that has this file beside it:

    from check_tictactoe import check
    check(ticTacToe)

It needs Python 3.9 and nothing else. It runs the code that it checks, and is not a sandbox.
"""

from __future__ import annotations

import __future__
import argparse
import ast
import codecs
import copy
import csv
import difflib
import dis
import importlib
import importlib.util
import inspect
import io
import json
import linecache
import math
import numbers
import re
import subprocess
import sys
import tempfile
import time
import tokenize
import traceback
import warnings
from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property, wraps
from itertools import groupby, islice
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, Literal, TextIO

CLASS_NAME = "ticTacToe"
RULES = ("player", "succ", "winner", "terminal", "utility")
SEARCHES = ("max_val", "min_val", "minmax")
METHODS = RULES + SEARCHES


# ---- 1. The game: the right answers -------------------------------------------------------------------

Board = tuple[int, ...]  # Nine cells, row by row: 1 is X, -1 is O and 0 is empty.

START: Board = (0,) * 9
SIDES = {1: "MAX", -1: "MIN"}
ROWS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
COLUMNS = ((0, 3, 6), (1, 4, 7), (2, 5, 8))
DIAGONALS = ((0, 4, 8), (2, 4, 6))
LINES = ROWS + COLUMNS + DIAGONALS


def turn(board: Board) -> int:
    return 1 if sum(board) == 0 else -1


def completed_lines(board: Board) -> list[tuple[int, int, int]]:
    return [(a, b, c) for a, b, c in LINES if board[a] == board[b] == board[c] != 0]


@cache
def payoff(board: Board) -> int:
    lines = completed_lines(board)
    return board[lines[0][0]] if lines else 0


def is_over(board: Board) -> bool:
    return payoff(board) != 0 or 0 not in board


@cache
def successors(board: Board) -> list[Board]:
    if is_over(board):
        return []
    return [board[:cell] + (turn(board),) + board[cell + 1 :] for cell in range(9) if board[cell] == 0]


@cache
def value(board: Board, side: int) -> int:
    """The minimax value, with MAX (1) or MIN (-1) choosing first."""
    if is_over(board):
        return payoff(board)
    values = [value(child, -side) for child in successors(board)]
    return max(values) if side == 1 else min(values)


@cache
def best_successors(board: Board) -> list[Board]:
    side = turn(board)
    return [child for child in successors(board) if value(child, -side) == value(board, side)]


@cache
def tree_size(board: Board) -> int:
    return 1 + sum(tree_size(child) for child in successors(board))


@cache
def reachable_boards() -> list[Board]:
    """All 5,478 of them, those with the fewest marks first."""
    boards: list[Board] = []
    ply = [START]
    while ply:
        boards += ply
        ply = list(dict.fromkeys(child for board in ply for child in successors(board)))
    return boards


@cache
def boards_for(method: str) -> list[Board]:
    """The boards on which the exercise defines a method, the simplest first."""
    boards = reachable_boards()
    if method in ("player", "succ"):
        return [board for board in boards if not is_over(board)]
    if method in ("max_val", "min_val"):
        side = 1 if method == "max_val" else -1
        boards = [board for board in boards if is_over(board) or turn(board) == side]
    # For a search, simple means little left to search. This also puts children before their parents.
    return sorted(boards, key=tree_size) if method in SEARCHES else boards


def right_answer(method: str, board: Board, write: Callable[[Board], object]) -> object:
    """What a method should return, with any boards in it written as matrices by `write`."""
    if method == "player":
        return SIDES[turn(board)]
    if method == "succ":
        return [write(child) for child in successors(board)]
    if method == "terminal":
        return is_over(board)
    if method == "utility":
        return payoff(board)
    if method in ("max_val", "min_val"):
        return value(board, 1 if method == "max_val" else -1)
    if method == "minmax" and not is_over(board):
        return write(best_successors(board)[0])
    return SIDES.get(payoff(board), False)


# ---- 2. Matrices: boards as the student's code sees them ----------------------------------------------


def as_lists(board: Board) -> list[list[int]]:
    return [list(board[0:3]), list(board[3:6]), list(board[6:9])]


def as_tuples(board: Board) -> tuple[Board, Board, Board]:
    return board[0:3], board[3:6], board[6:9]


def as_array(board: Board) -> object:
    return importlib.import_module("numpy").array(as_lists(board))


FORMS: dict[str, Callable[[Board], object]] = {
    "lists": as_lists,
    "tuples": as_tuples,
    "numpy arrays": as_array,
}


def plain(thing: Any) -> object:
    """Turn numpy's arrays, numbers and booleans into Python's own."""
    return thing.tolist() if type(thing).__module__ == "numpy" and hasattr(thing, "tolist") else thing


def is_number(thing: object) -> bool:
    return type(thing) is int or (isinstance(thing, numbers.Real) and not isinstance(thing, bool))


def read_board(matrix: object) -> Board | None:
    """The board that a 3x3 matrix stands for, or None if it is anything else."""
    rows = plain(matrix)
    if not isinstance(rows, (list, tuple)) or len(rows) != 3:
        return None
    cells: list[Any] = []
    for row in rows:
        row = row if type(row) is list else plain(row)
        if not isinstance(row, (list, tuple)) or len(row) != 3:
            return None
        cells += row
    all_numbers = set(map(type, cells)) == {int} or all(map(is_number, cells))
    return tuple(map(int, cells)) if all_numbers and set(cells) <= {-1, 0, 1} else None


def notation(board: Board) -> str:
    return "".join(".XO"[cell] for cell in board)


def from_notation(position: str) -> Board:
    return tuple({"X": 1, "O": -1, ".": 0}[mark] for mark in position)


def shorten(text: str, limit: int = 400) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[:limit] + "..."


# ---- 3. The report ------------------------------------------------------------------------------------

Status = Literal["pass", "fail", "unwritten", "unchecked"]


@dataclass
class Failure:
    """What went wrong. Boards are in the notation X...O...., and fields that do not apply are empty."""

    problem: str
    hint: str = ""
    position: str = ""
    call: str = ""
    expected: str = ""
    got: str = ""
    expected_boards: list[str] = field(default_factory=list)
    got_boards: list[str] = field(default_factory=list)
    exception: str = ""
    cell: str = ""
    line: int = 0
    code: str = ""

    @property
    def place(self) -> str:
        line = f"{self.cell}, line {self.line}" if self.cell else f"line {self.line}"
        return f"{line}: {self.code}" if self.code else line

    def __str__(self) -> str:
        text = f"{self.call} {self.problem}".strip()
        if self.line:
            text += f" ({self.place})"
        if self.expected:
            text += f"; expected {self.expected}, got {self.got}"
        return f"{text.rstrip('.')}. {self.hint}".strip()


@dataclass
class Result:
    method: str
    status: Status
    positions: int = 0
    failure: Failure | None = None
    through: list[str] = field(default_factory=list)  # The methods where the fault really lies.
    helper: str = ""  # What it shares with other methods that go wrong on the same boards.

    @property
    def reason(self) -> str:
        if self.through:
            return f"fails only through {' and '.join(self.through)}: {self.failure}"
        if self.helper:
            return f"probably fails through the helper {self.helper}: {self.failure}"
        return str(self.failure or "not checked, for the same reason.")

    def __str__(self) -> str:
        return f"PASS {self.method}" if self.status == "pass" else f"FAIL {self.method}: {self.reason}"


@dataclass
class Report:
    """What is known so far. Its text is a line for each method."""

    results: list[Result] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    fatal: Failure | None = None  # What kept the check from starting, or from ending.
    form: str = "lists"
    needs_numpy: bool = False
    printed: str = ""
    current: str = ""  # The method being checked, and the share of its boards done.
    progress: float = 0

    @property
    def passed(self) -> bool:
        return sum(result.status == "pass" for result in self.results) == len(METHODS)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def give_up(self, failure: Failure) -> Report:
        """Leave the remaining methods unchecked. The first of them says why."""
        self.fatal = failure
        for n, method in enumerate(METHODS[len(self.results) :]):
            self.results.append(Result(method, "unchecked", 0, None if n else failure))
        return self

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def from_json(text: str) -> Report:
        def revive(fields: dict[str, Any]) -> Any:
            return (Failure if "problem" in fields else Result if "method" in fields else Report)(**fields)

        report: Report = json.loads(text, object_hook=revive)
        return report

    def __repr__(self) -> str:
        return "\n".join([*map(str, self.results), *(f"Note: {note}" for note in self.notes)])


class CannotCheck(Exception):
    """There is no class to put questions to."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(str(failure))
        self.failure = failure


# ---- 4. Judging an answer -----------------------------------------------------------------------------

SHALLOW_COPY = (
    "Work on a copy. s[:], list(s) and s.copy() are shallow copies of a list of lists: "
    "the rows are still shared. Use [row[:] for row in s] or copy.deepcopy(s)."
)
MISSED_WIN = "Somebody has three in a row here. A win ends the game, even with cells left, and decides it."


def judge(method: str, board: Board, answer: object) -> Failure | None:
    if method == "succ":
        return judge_successors(board, answer)
    if method == "minmax" and not is_over(board):
        return judge_move(board, answer)
    expected, got = right_answer(method, board, as_lists), plain(answer)
    # Python holds that 0 == False, so the kind of answer is compared as well.
    same_kind = is_number(got) if is_number(expected) else isinstance(got, type(expected))
    if same_kind and got == expected:
        return None
    hint = value_hint(method, board, expected, got) if same_kind else kind_hint(method, board, expected, got)
    return Failure("gives the wrong answer", hint, expected=repr(expected), got=shorten(repr(got)))


def judge_successors(board: Board, answer: object) -> Failure | None:
    expected = successors(board)
    items = answer if isinstance(answer, list) else []
    got = [child for child in map(read_board, items) if child is not None]
    if len(got) == len(items) and sorted(got) == sorted(expected):
        return None
    if not isinstance(answer, list) or len(got) < len(items):
        hint = "Return a list of whole states, each a 3x3 matrix of 1, -1 and 0, rather than moves."
    elif len(got) > 1 and len(set(got)) == 1:
        hint = "Every successor is the same matrix. Make a new copy for each move, inside the loop."
    elif any(child.count(0) != board.count(0) - 1 for child in got):
        hint = "Each successor has one new mark, in a cell that was empty. Start each from a fresh copy of s."
    elif not set(got) <= set(expected):
        hint = f"It is {SIDES[turn(board)]}'s turn, so the new mark is {turn(board)}."
    elif len(set(got)) < len(got):
        hint = "A successor is listed twice."
    else:
        hint = "A move is missing. Do the loops cover all nine cells, and is the return outside them?"
    return Failure(
        "gives the wrong successors",
        hint,
        expected=f"{len(expected)} {'state' if len(expected) == 1 else 'states'}, one for each empty cell",
        got=shorten(repr(answer)),
        expected_boards=[notation(child) for child in expected],
        got_boards=[notation(child) for child in got] if len(got) == len(items) else [],
    )


def judge_move(board: Board, answer: object) -> Failure | None:
    best, got, side = best_successors(board), read_board(answer), turn(board)
    if got in best:
        return None
    if got is None:
        problem = "does not give a state"
        hint = "While the game is on, return the best next state: the matrix, not its value or the move."
        if answer is None:
            hint = "Was a move ever chosen? Even when every move loses, one of them has to be returned."
    elif got not in successors(board):
        problem, hint = "gives a state that is not a successor", "Return one of the states in succ(s)."
    else:
        problem = f"picks a move worth {value(got, -side)} when one worth {value(board, side)} is there"
        hint = (
            "MAX is to move: take the successor with the largest min_val."
            if side == 1
            else "MIN is to move: take the successor with the smallest max_val. Is MIN maximising?"
        )
    return Failure(
        problem,
        hint,
        expected=f"{as_lists(best[0])}{' or another as good' if len(best) > 1 else ''}",
        got=shorten(repr(plain(answer))),
        expected_boards=[notation(child) for child in best],
        got_boards=[notation(got)] if got else [],
    )


def kind_hint(method: str, board: Board, expected: object, got: object) -> str:
    """The usual cause of an answer that is of the wrong kind."""
    if got is None:
        return "None is not an answer. It also comes back when no return statement is reached."
    if expected is False and is_number(got) and got == 0:
        return "Return False, not 0. Python finds them equal, but the exercise asks for False."
    if method == "terminal":
        return "Return True or False."
    if is_number(expected):
        return "Return just a number: 1, -1 or 0."
    if method != "player" and got is False:
        return missed_win_hint(method, board)
    if method == "minmax":
        return "This game is over, so there is no next state: return the winner, or False for a draw."
    if expected is False:
        return "Nobody has three in a row here, so the answer is False."
    return 'Return the text "MAX" or "MIN".'


def value_hint(method: str, board: Board, expected: object, got: object) -> str:
    """The usual cause of an answer that is of the right kind, but wrong."""
    if isinstance(got, str) and got not in SIDES.values():
        return 'Return exactly "MAX" or "MIN", in capitals.'
    if method == "player":
        return "X moves first, so it is MAX's turn when there are as many Xs as Os."
    if got in (math.inf, -math.inf):
        return "That is the loop's starting value. Is terminal(s) tested first, and is the value updated?"
    if payoff(board):
        worth = "A win for X (1) is MAX's and is worth 1; for O, -1."
        return missed_win_hint(method, board) if got == 0 else worth
    if method == "terminal":
        return "A full board ends the game too." if expected else "Nobody has won, and there is a cell left."
    if method in ("max_val", "min_val") and not is_over(board):
        if got not in (-1, 0, 1):
            return "A value is always the utility of some finished game: 1, -1 or 0."
        if method == "max_val":
            cause = "Is MAX minimising?" if got != 1 and expected != -1 else "Does it call min_val on each?"
            return f"Take the largest min_val of all the successors, starting below -1. {cause}"
        cause = "Is MIN maximising?" if got != -1 and expected != 1 else "Does it call max_val on each?"
        return f"Take the smallest max_val of all the successors, starting above 1. {cause}"
    return "Nobody has three in a row here."


def missed_win_hint(method: str, board: Board) -> str:
    if 0 not in board:
        return "The ninth move won this game. Look for a winner before calling a full board a draw."
    return MISSED_WIN if method == "winner" else f"{MISSED_WIN} Does {method} heed winner(s)?"


def missed_line_hint(board: Board) -> str:
    """For a method that sees some wins, but not this one."""
    line = completed_lines(board)[0]
    if line in DIAGONALS:
        corner = "left" if line == DIAGONALS[0] else "right"
        hint = f"The win is on the diagonal from the top {corner}. Are both diagonals checked?"
    else:
        kind, lines = ("row", ROWS) if line in ROWS else ("column", COLUMNS)
        hint = f"The win is in {kind} {lines.index(line) + 1}. Is every {kind} checked, for both players?"
    if any(board[a] == board[b] == board[c] == 0 for a, b, c in LINES):
        hint += " Three empty cells are equal too, and must not end the search for a line."
    return hint


# ---- 5. Running someone else's code -------------------------------------------------------------------

SECONDS_A_CALL = 3.0
SECONDS_A_NODE = 0.001  # A search gets up to this much more for each node of its tree,
SLOWDOWN = 10  # but no more than this many times what a node has taken on the smaller trees.
SECONDS_ONCE_STUCK = 0.3  # One endless loop is met again through each method that calls it.
SECONDS_TO_SET_UP = 30.0
PRINTED_LIMIT = 2000

# Text to look for in an exception, and what it usually means.
EXCEPTION_HINTS = {
    "Overrun": "Look for a loop whose condition never changes, or a list that grows while it is looped over.",
    "RecursionError": "The recursion never ends. Test terminal(s) first, and recurse on successors, not s.",
    "EOFError": "The methods must not ask for input().",
    "SystemExit": "Return the answer instead of calling exit().",
    "positional argument": "Each method takes self, then s. Any other parameter needs a default.",
    "object is not callable": "Does a variable or an attribute have the same name as a method?",
}


class Overrun(BaseException):
    """The time for one call is up. It is not an Exception, so that `except Exception` lets it through."""


class Supervisor:
    """Limits the time that the student's code takes, and sends signs of life while it runs.

    A browser has no threads and Windows has no alarm signal, so the code is made to report in by itself:
    `add_ticks` puts a call to `tick` or `look` at the top of each of its loops and functions.
    """

    def __init__(self, report: Report, listener: Callable[[Report], object]) -> None:
        self.report = report
        self.listener = listener
        self.seconds_a_call = SECONDS_A_CALL
        self.seconds_left = SECONDS_TO_SET_UP
        self.ticks = 0
        self.last_look = self.last_sign = time.monotonic()

    def allow(self, seconds: float) -> None:
        self.look(grace=math.inf)
        self.seconds_left = seconds

    def tick(self) -> None:
        self.ticks += 1
        if self.ticks % 256 == 0:
            self.look(grace=0.2)  # The grace lets a while loop, the likelier culprit, be caught first.

    def look(self, grace: float = 0) -> None:
        now = time.monotonic()
        # A long gap is a busy or sleeping computer, which is not the student's fault.
        self.seconds_left -= min(now - self.last_look, 0.1)
        self.last_look = now
        if now - self.last_sign > 0.2:
            self.send_sign()
        if self.seconds_left < -grace:
            self.seconds_a_call = SECONDS_ONCE_STUCK
            raise Overrun

    def send_sign(self) -> None:
        self.last_sign = time.monotonic()
        self.listener(self.report)


def add_ticks(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        if isinstance(node, (ast.While, ast.For, ast.FunctionDef)):
            name = "__look__" if isinstance(node, ast.While) else "__tick__"
            call = ast.Expr(ast.Call(ast.Name(name, ast.Load()), [], []))
            for part in ast.walk(call):
                ast.copy_location(part, node)
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            node.body.insert(1 if has_docstring else 0, call)


class Printed(io.StringIO):
    """Keeps the start of what is printed, and lets the rest of a flood run off."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report

    def write(self, text: str) -> int:
        room = PRINTED_LIMIT - len(self.report.printed)
        if room >= 0:
            self.report.printed += text if len(text) <= room else text[:room] + "\n[and more]"
        return len(text)


@contextmanager
def hushed(report: Report) -> Iterator[None]:
    """Collect what is printed, and make input() fail rather than wait."""
    printed, keyboard = Printed(report), sys.stdin
    sys.stdin = Printed(report)
    try:
        with redirect_stdout(printed), redirect_stderr(printed), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        sys.stdin = keyboard


def explain(error: BaseException, module: str) -> Failure:
    """Describe an exception, at the last line of the student's own that it passed through."""
    if isinstance(error, KeyboardInterrupt):
        raise error
    kind = type(error).__name__
    failure = Failure(shorten(f"raises {kind}: {error}").rstrip(":"), exception=kind)
    failure.hint = next((hint for sign, hint in EXCEPTION_HINTS.items() if sign in failure.problem), "")
    if isinstance(error, Overrun):
        failure.problem = "does not finish, and was stopped"
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame.f_code.co_filename, n) for frame, n in frames if frame.f_globals.get("__name__") == module]
    if own:
        # Endless recursion runs out of room at any line. The one that repeats is the one to look at.
        locate(failure, *(Counter(own).most_common(1)[0][0] if kind == "RecursionError" else own[-1]))
    return failure


def locate(failure: Failure, filename: str, line: int) -> Failure:
    failure.cell = filename.strip("<>") if filename.startswith("<cell ") else ""
    failure.line = line
    failure.code = shorten(linecache.getline(filename, line), 160)
    return failure


def closure(start: Iterable[str], links: Mapping[str, Collection[str]]) -> set[str]:
    """The names at the start, and all that can be reached from them."""
    found, pending = set(), list(start)
    while pending:
        name = pending.pop()
        if name not in found:
            found.add(name)
            pending += links.get(name, ())
    return found


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """The bytecode of some code, and of the functions and comprehensions inside it."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions(constant)


# ---- 6. Reading a submission --------------------------------------------------------------------------

MODULE = "submission"
MAGIC = re.compile(r"(\s*)(?:[%!?]|```|[\w, ]+=\s*[%!]|[\w.]+\?+\s*$|(?:pip|conda) install )")
PAGE_MARK = re.compile(r"^# %% cell \d+$", re.MULTILINE)  # How the web page sets out a notebook's cells.
EDITOR_MARK = re.compile(r"^# ?%%.*", re.MULTILINE)
FIRST_INDENT = re.compile(r"^([ \t]*)[^#\s]", re.MULTILINE)
CLASS_HEADING = re.compile(rf"^\s*class\s+{CLASS_NAME}\b", re.IGNORECASE | re.MULTILINE)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if 0 in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        return data.decode(encoding)
    except (SyntaxError, UnicodeError):
        return data.decode("cp1252", "replace")  # What older Windows editors save.


def read_cells(text: str) -> list[Cell]:
    """The parts of a script or a notebook that Python is to read one by one."""
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    cells = []
    for filename, source in notebook_sources(text) if text.lstrip().startswith("{") else [("<code>", text)]:
        code = re.sub(r"\r*\n|\r", "\n", source)
        linecache.cache[filename] = (len(code), None, [f"{line}\n" for line in code.split("\n")], filename)
        for part in split_at(PAGE_MARK, code):
            cell = Cell(part, filename)
            # An editor's marks are only comments, and may stand inside a class. They matter once one fails.
            cells += [Cell(each, filename) for each in split_at(EDITOR_MARK, part)] if cell.error else [cell]
    return cells


def notebook_sources(text: str) -> list[tuple[str, str]]:
    """A file name for tracebacks, and the code, of each code cell."""
    try:
        cells = enumerate(json.loads(text)["cells"], start=1)
        return [(f"<cell {n}>", "".join(cell["source"])) for n, cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        hint = "Save it again from Jupyter, or copy the class into a .py file."
        raise CannotCheck(Failure(f"the notebook cannot be read ({error})", hint)) from error


def split_at(mark: re.Pattern[str], code: str) -> Iterator[str]:
    """The code between marks, after blank lines that keep its line numbers true."""
    lines_above = 0
    for part in mark.split(code):
        if part.strip():
            yield "\n" * lines_above + part
        lines_above += part.count("\n")


class Cell:
    """A cell's statements and magics, or the reason that Python cannot read it."""

    def __init__(self, code: str, filename: str) -> None:
        self.filename = filename
        self.holds_class = bool(CLASS_HEADING.search(code))
        self.statements: list[Statement] = []
        self.magics: list[int] = []
        self.error: Failure | None = None
        try:
            tree, magics = parse(code, filename)
            self.statements = [Statement(node, filename) for node in tree.body if node.lineno not in magics]
            self.magics = magics
        except (SyntaxError, ValueError) as error:
            self.error = explain_syntax(error, filename)


def parse(code: str, filename: str) -> tuple[ast.Module, list[int]]:
    """Parse code as Jupyter would, and list the lines that were passed over as magics, such as %time."""
    indent = FIRST_INDENT.search(code)  # Jupyter forgives a cell that is indented as a whole.
    lines = [line.removeprefix(indent[1] if indent else "") for line in code.split("\n")]
    refused: dict[int, SyntaxError] = {}
    while True:
        try:
            tree = ast.parse("\n".join(lines), filename)
            break
        except SyntaxError as error:
            number = min(error.lineno or 1, len(lines))
            magic = MAGIC.match(lines[number - 1])
            if not magic:
                raise refused.get(number, error) from None
            refused[number] = error
            lines[number - 1] = magic[1] + "pass"
    # In a class or a function such a line is a slip, and to pass over it would be to check other code.
    for definition in (node for node in ast.walk(tree) if isinstance(node, DEFINITIONS)):
        for number, slip in refused.items():
            if definition.lineno <= number <= (definition.end_lineno or 0):
                raise slip
    return tree, sorted(refused)


def explain_syntax(error: SyntaxError | ValueError, filename: str) -> Failure:
    if isinstance(error, ValueError) or not error.lineno:
        return Failure("this is not a text file of Python code")
    failure = Failure(f"Python cannot read the code: {error.msg}", exception=type(error).__name__)
    if re.search(r"!(?!=)[\w(]", locate(failure, filename, error.lineno).code):
        failure.hint = "For the opposite of x, Python writes `not x`."
    return failure


def is_class_name(name: str) -> bool:
    return name.lower() == CLASS_NAME.lower()


def called_names(tree: ast.AST) -> set[str]:
    calls = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return {call.attr if isinstance(call, ast.Attribute) else getattr(call, "id", "") for call in calls}


def bound_names(node: ast.AST) -> set[str]:
    """The global names that a top-level statement sets, or sets a part of."""
    if isinstance(node, DEFINITIONS):
        decorated_with = (getattr(part, "id", "") for each in node.decorator_list for part in ast.walk(each))
        return {node.name, *filter(is_class_name, decorated_with)}
    if isinstance(node, ast.alias):
        return {(node.asname or node.name).split(".")[0]}
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "setattr" and node.args:
        return {getattr(node.args[0], "id", "")}
    if isinstance(getattr(node, "ctx", None), ast.Store) and not isinstance(node, (ast.Tuple, ast.List)):
        while isinstance(node, (ast.Attribute, ast.Subscript, ast.Starred)):
            node = node.value
        return {getattr(node, "id", "")}
    if isinstance(node, ast.comprehension):
        return set()
    return {name for child in ast.iter_child_nodes(node) for name in bound_names(child)}


class Statement:
    """One top-level statement, ready to run, and the global names that it deals in."""

    def __init__(self, node: ast.stmt, filename: str) -> None:
        self.node = node
        self.binds = bound_names(node)
        add_ticks(node)
        flags = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        self.code = compile(ast.Module([node], []), filename, "exec", flags, dont_inherit=True)
        self.uses: set[str] = {
            step.argval
            for step in instructions(self.code)
            if step.opname in ("LOAD_NAME", "LOAD_GLOBAL", "STORE_GLOBAL")
        }
        # Annotations are not evaluated, but dataclasses look up the names in them.
        for part in ast.walk(node):
            if isinstance(part, ast.AnnAssign):
                self.uses |= {name.id for name in ast.walk(part.annotation) if isinstance(name, ast.Name)}


def is_harmless_to_skip(node: ast.stmt) -> bool:
    """A docstring does nothing, and nor does an unused import of a standard module."""
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        modules = ["." * node.level + (node.module or "")]
    else:
        return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    standard = getattr(sys, "stdlib_module_names", ())  # Python lists them from 3.10 on.
    return all(module.partition(".")[0] in standard for module in modules)


def needed_statements(statements: list[Statement]) -> list[Statement]:
    """The statements that the class depends on. Demos, tests and plots are left out."""
    nodes = [node for each in statements for node in ast.walk(each.node)]
    calls = {node.name: called_names(node) for node in nodes if isinstance(node, DEFINITIONS)}
    uses = {each.node.name: each.uses for each in statements if isinstance(each.node, DEFINITIONS)}
    imported = {name for node in nodes if isinstance(node, ast.alias) for name in bound_names(node)}
    defined = {name for each in statements for name in each.binds}
    defined |= {name for node in nodes if isinstance(node, ast.Global) for name in node.names}

    def may_change(statement: Statement) -> set[str]:
        """What a statement such as LINES.append(...) or fill_table() might change without assigning it."""
        plays = closure(called_names(statement.node), calls) & {*METHODS, "input"}
        if plays or isinstance(statement.node, DEFINITIONS):
            return set()
        return closure(statement.uses, uses) & (defined - imported)

    affects = [each.binds | may_change(each) for each in statements]
    wanted = {"*", *filter(is_class_name, defined)}
    while True:
        needed = [each for each, names in zip(statements, affects) if names & wanted]
        more = {name for each in needed for name in each.uses} - wanted
        if not more:
            return needed
        wanted |= more


def demo_form(nodes: list[ast.stmt]) -> str | None:
    """The form of the states that the student's own demos give to the methods, if that can be seen."""
    forms: dict[str, str | None] = {}
    given: set[str | None] = set()

    def form_of(expression: ast.expr) -> str | None:
        text = ast.unparse(expression)
        if re.match(r"(?:(?:np|numpy)\.)?(?:array|asarray|zeros|full)\(", text) and "tolist" not in text:
            return "numpy arrays"
        return "lists" if text.startswith("[[") else forms.get(text)

    def follow(node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            follow(child)
        if isinstance(node, ast.Assign):
            forms[ast.unparse(node.targets[0])] = form_of(node.value)
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in METHODS:
            given.update(map(form_of, node.args))

    for node in nodes:
        if not isinstance(node, ast.ClassDef):
            follow(node)
    return next((form for form in FORMS if form in given), None)


def describe_lines(filename: str, first: int, last: int) -> str:
    place = locate(Failure(""), filename, first).place
    return place if first == last else place.replace(f"line {first}", f"lines {first}-{last}", 1) + " ..."


class Submission:
    """A script or a notebook, from which the class can be built afresh as often as need be."""

    def __init__(self, text: str, supervisor: Supervisor) -> None:
        self.supervisor = supervisor
        self.note = supervisor.report.note
        self.unbound: dict[str, Failure] = {}  # Why each name that a failed statement should set is missing.
        cells = read_cells(text)
        drafts = [cell for cell in cells if cell.holds_class or len(cells) == 1]
        if drafts and drafts[-1].error:
            raise CannotCheck(drafts[-1].error)
        statements = [statement for cell in cells for statement in cell.statements]
        nodes = [statement.node for statement in statements]
        self.demo_form = demo_form(nodes)
        self.class_names = [node.name for node in nodes if isinstance(node, ast.ClassDef)]
        self.function_names = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
        self.statements = needed_statements(statements)
        for cell in cells:
            self.say_what_is_left_out(cell)

    def say_what_is_left_out(self, cell: Cell) -> None:
        if cell.error:
            self.note(f"A cell was left out. {cell.error}")
        for line in cell.magics:
            self.note(f"Left out, as it is not Python ({describe_lines(cell.filename, line, line)}).")
        code = [statement for statement in cell.statements if not is_harmless_to_skip(statement.node)]
        for is_needed, run in groupby(code, self.statements.__contains__):
            if self.statements and not is_needed:
                nodes = [statement.node for statement in run]
                lines = describe_lines(cell.filename, nodes[0].lineno, nodes[-1].end_lineno or 0)
                self.note(f"Not run, as the class does not depend on it ({lines}).")

    def build_class(self) -> type:
        module = sys.modules[MODULE] = ModuleType(MODULE)
        namespace = vars(module)
        namespace.update(__tick__=self.supervisor.tick, __look__=self.supervisor.look, display=print)
        for statement in list(self.statements):
            self.supervisor.allow(SECONDS_TO_SET_UP)
            try:
                exec(statement.code, namespace)
            except BaseException as error:
                self.set_aside(statement, self.trace(explain(error, MODULE)))
                if isinstance(statement.node, ast.ClassDef):
                    namespace.pop(statement.node.name, None)  # An earlier draft must not stand in for it.
        names = [CLASS_NAME] if CLASS_NAME in namespace else list(filter(is_class_name, namespace))
        if not names:
            raise CannotCheck(self.why_no_class())
        found = namespace[names[-1]]
        return found if isinstance(found, type) else type(found)

    def set_aside(self, statement: Statement, failure: Failure) -> None:
        """Go on without a statement: the eight methods may not need it, as with a plotting library."""
        self.unbound.update(dict.fromkeys(statement.binds, failure))
        if failure.exception == "Overrun":
            self.statements.remove(statement)
        self.note(f"A statement was left out: it {failure}")

    def trace(self, failure: Failure) -> Failure:
        """Follow a NameError back to the statement that should have set the name."""
        name = re.match(r"raises NameError: name '(\w+)'", failure.problem)
        cause = name and (self.unbound.get(name[1]) or self.unbound.get("*"))
        return replace(cause) if cause else failure

    def why_no_class(self) -> Failure:
        for name in filter(is_class_name, self.unbound):
            return replace(self.unbound[name], call="defining the class")
        hint = f"The code defines {', '.join(self.class_names)}: rename it." if self.class_names else ""
        loose = [name for name in METHODS if name in self.function_names]
        if loose:
            hint = (
                f"The code has plain functions ({', '.join(loose)}). Indent them under `class {CLASS_NAME}:`,"
                f" put self before s, and call them as in self.{loose[0]}(s)."
            )
        return Failure(f"there is no class named {CLASS_NAME}", hint)


def lacks_numpy(failure: Failure) -> bool:
    return failure.exception == "ModuleNotFoundError" and "numpy" in failure.problem


# ---- 7. Caching the student's recursion ---------------------------------------------------------------
#
# A plain minimax asked about every position would visit millions of nodes. With its recursive calls
# cached it visits each position once. That is sound only for code whose answers depend on its arguments
# alone, so `Anatomy.memory` watches for code that keeps anything between calls, which is run uncached.


class Uncacheable(Exception):
    pass


@contextmanager
def patched(owner: Any, name: str, replacement: object) -> Iterator[None]:
    """Replace an attribute of a class or a module for a while."""
    absent = object()
    original = vars(owner).get(name, absent)
    setattr(owner, name, replacement)
    try:
        yield
    finally:
        if original is absent:
            delattr(owner, name)
        else:
            setattr(owner, name, original)


def frozen(thing: Any, game_class: type) -> Hashable:
    """A key that is equal only for values that no code could tell apart."""
    kind = type(thing)
    if kind in (list, tuple) and len(thing) <= 9:
        return kind, *[item if type(item) is int else frozen(item, game_class) for item in thing]
    if kind in (int, float, bool, str, type(None)) or thing is game_class or inspect.isroutine(thing):
        return kind, thing
    if kind.__module__ == "numpy" and getattr(thing, "size", math.inf) <= 9:
        return kind, thing.dtype, frozen(thing.tolist(), game_class)
    raise Uncacheable


def cached(function: FunctionType, game_class: type, games: Collection[int]) -> Callable[..., object]:
    """Wrap a function in a cache. `games` holds the ids of the instances whose memory is being watched."""
    answers: dict[Hashable, object] = {}

    def key_of(args: tuple[object, ...], kwargs: dict[str, object]) -> Hashable | None:
        # Every argument counts: alpha-beta gives other answers for the same board in other windows.
        given = [id(each) if id(each) in games else each for each in (*args, *kwargs.values())]
        if not any(isinstance(plain(each), (list, tuple)) for each in given):
            return None
        try:
            return tuple(kwargs), frozen(given, game_class)
        except (Uncacheable, RecursionError):
            return None

    @wraps(function)
    def recall(*args: object, **kwargs: object) -> object:
        key = key_of(args, kwargs)
        if key in answers:
            return copy.deepcopy(answers[key])
        answer = function(*args, **kwargs)
        # A call that changes its arguments has an effect which the cache could not repeat.
        if key is not None and key == key_of(args, kwargs):
            with suppress(Uncacheable):
                frozen(answer, game_class)
                answers[key] = copy.deepcopy(answer)
        return answer

    return recall


def functions_in(thing: object, seen: set[int]) -> Iterator[FunctionType]:
    """The plain functions behind a method, however it is decorated."""
    if id(thing) in seen:
        return
    seen.add(id(thing))
    if isinstance(thing, (staticmethod, classmethod)):
        yield from functions_in(thing.__func__, seen)
    elif isinstance(thing, FunctionType):
        yield thing
        for enclosed in enclosed_values(thing).values():
            yield from functions_in(enclosed, seen)
    elif callable(thing) and hasattr(thing, "__wrapped__"):
        yield from functions_in(getattr(thing, "__wrapped__"), seen)


def enclosed_values(function: FunctionType) -> dict[str, object]:
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
        with suppress(ValueError):  # The variable has not been set yet.
            values[name] = cell.cell_contents
    return values


def names_in(code: CodeType) -> set[str]:
    """The attributes and globals that some code mentions."""
    inner = [names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType)]
    return set(code.co_names).union(*inner)


def name_of(node: ast.AST) -> str:
    """The n of `n`, `self.n` or `self.n[key]`."""
    if isinstance(node, ast.Subscript):
        return name_of(node.value)
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def names_heeded(node: ast.AST, functions: Collection[str]) -> set[str]:
    """The names that some code reads, other than to update or print them. `functions` are the student's."""
    names = {name_of(node)}.union(*(names_heeded(child, functions) for child in ast.iter_child_nodes(node)))
    if not isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr)) or not names.isdisjoint(functions):
        return names
    if isinstance(node, ast.Assign):
        return names - {name_of(node.targets[0])} if len(node.targets) == 1 else names
    if isinstance(node, ast.AugAssign):
        return names - {name_of(node.target)}
    called = getattr(node.value, "func", node)
    if isinstance(called, ast.Attribute) and called.attr in ("append", "add"):
        return names - {name_of(called.value)}
    return set() if name_of(called) == "print" else names


class Anatomy:
    """The functions behind a game object, and what they keep between calls."""

    def __init__(self, game: object) -> None:
        self.game = game
        self.module = sys.modules.get(type(game).__module__, ModuleType(MODULE))
        self.owners: list[object] = [*type(game).__mro__[:-1], self.module]
        self.codes: dict[str, list[CodeType]] = {}
        for owner in self.owners:
            for name, member in list(vars(owner).items()):
                for function in functions_in(member, set()):
                    if function.__globals__ is vars(self.module) or owner is not self.module:
                        self.codes.setdefault(name, []).append(function.__code__)
        self.mentions = {name: set().union(*map(names_in, codes)) for name, codes in self.codes.items()}
        self.reach = closure(METHODS, self.mentions)
        self.recursive = {
            name for name in self.reach if name in closure(self.mentions.get(name, ()), self.mentions)
        }

    @cached_property
    def tallies(self) -> set[str]:
        """What the search updates but never heeds, as in `self.n = self.n + 1`. It cannot sway a value."""
        mentioned: set[str] = set()
        heeded: set[str] = set()
        for name in closure({"max_val", "min_val", *self.recursive}, self.mentions):
            for code in self.codes.get(name, ()):
                names = names_in(code).union(code.co_freevars)
                mentioned |= names
                try:
                    source = inspect.getsource(code)
                    tree = ast.parse(f"if True:\n{source}" if source[0].isspace() else source)
                    heeded |= names_heeded(tree, self.codes)
                except (OSError, SyntaxError, tokenize.TokenError):
                    heeded |= names
        return mentioned - heeded

    def helpers(self, method: str) -> set[str]:
        """The student's other functions and tables that a method uses, but not by way of another method."""
        links = {name: names - set(METHODS) for name, names in self.mentions.items()}
        tables = {
            name
            for owner in (*self.owners, self.game)
            for name, thing in getattr(owner, "__dict__", {}).items()
            if isinstance(thing, (list, tuple)) and thing
        }
        return closure(links.get(method, ()), links) & {*self.codes, *tables}

    def uses_numpy(self) -> bool:
        """Whether the methods or the constructor do more with numpy than take inf or a random number."""
        names = {"np", "numpy"}
        for name, thing in vars(self.module).items():
            home = thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", None)
            if "numpy" in (home, type(thing).__module__) and not is_number(thing):
                names.add(name)
        return any(
            step.argval in names and step.opcode in dis.hasname and following.argval not in ("inf", "random")
            for name in closure({*METHODS, "__init__"}, self.mentions)
            for code in self.codes.get(name, ())
            for step, following in zip(instructions(code), islice(instructions(code), 1, None))
        )

    def shared(self) -> dict[str, object]:
        return {name: thing for name, thing in vars(self.module).items() if name in self.reach}

    def memory(self) -> list[object]:
        """Everything that the methods could keep: in attributes, globals, default arguments or closures."""
        found: list[object] = []
        seen: dict[int, object] = {}
        pending: list[Any] = [self.game, self.shared()]
        while pending:
            thing = plain(pending.pop())
            if thing is None or isinstance(thing, (int, float, str, bytes)):
                found.append(thing)
            elif id(thing) not in seen:
                seen[id(thing)] = thing
                parts = self.parts_of(thing)
                found.append(len(parts))
                pending += parts
        return found

    def parts_of(self, thing: Any) -> list[object]:
        if isinstance(thing, dict):
            return [part for item in thing.items() if item[0] not in self.tallies for part in item]
        if isinstance(thing, (list, tuple, set, frozenset, deque, bytearray)):
            return list(thing)
        if isinstance(thing, FunctionType):
            return [thing.__defaults__, thing.__kwdefaults__, vars(thing), enclosed_values(thing)]
        if isinstance(thing, (staticmethod, classmethod)):
            return [thing.__func__]
        if getattr(thing, "__module__", None) != self.module.__name__:
            return []
        if isinstance(thing, type):
            members = {name: part for name, part in vars(thing).items() if not name.endswith("__")}
            return [members, *thing.__bases__]
        slots = {name: getattr(thing, name, None) for name in getattr(thing, "__slots__", ())}
        return [getattr(thing, "__dict__", None), slots, type(thing)]

    @contextmanager
    def caching(self) -> Iterator[None]:
        games = {
            id(each) for each in (self.game, *self.shared().values()) if isinstance(each, type(self.game))
        }
        with ExitStack() as patches:
            for owner in self.owners:
                for name in self.recursive:
                    member = vars(owner).get(name)
                    function = getattr(member, "__func__", member)
                    if isinstance(function, FunctionType):
                        recall: Any = cached(function, type(self.game), games)
                        if isinstance(member, (staticmethod, classmethod)):
                            recall = type(member)(recall)
                        patches.enter_context(patched(owner, name, recall))
            yield


# ---- 8. Putting the questions -------------------------------------------------------------------------

SMALL_TREE = 30  # Searches of up to this many nodes are always run in full, with no cache.
UNWRITTEN = "not written yet"
UNREPEATABLE = (
    "Asked about this board alone, it was right: look for a random choice, or at what is remembered between "
    "calls. A table needs a key for each board, and after an alpha-beta cut-off a value is only a bound."
)
TANGLED = (
    "It works once the method that calls it back is replaced by a right one. Do the calls share a variable, "
    "such as self.best, or a table? After an alpha-beta cut-off a value is only a bound, and unfit to store."
)
UNCACHED = (
    "The search keeps something between calls, so every tree is searched in full, which can take minutes."
)
WIDEST_WINDOW = {"alpha": -math.inf, "a": -math.inf, "beta": math.inf, "b": math.inf}
WANTS_ARRAYS = re.compile(
    r"list indices .* not tuple|'(?:list|bool)' object has no attribute "
    r"'(?:T|all|any|astype|diagonal|flat|flatten|ravel|reshape|shape|size|sum|tobytes|tolist|trace)'"
)


def required_parameters(function: Callable[..., object]) -> list[str]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    gathering = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return [each.name for each in parameters if each.default is each.empty and each.kind not in gathering]


class Candidate:
    """One instance of the student's class, asked about boards in one form of matrix."""

    def __init__(self, examiner: Examiner, form: str) -> None:
        self.trace = examiner.trace
        self.supervisor = examiner.supervisor
        self.loose_functions = examiner.loose_functions
        self.write = FORMS[form]
        game_class = examiner.build_class()
        self.module = game_class.__module__
        self.supervisor.allow(SECONDS_TO_SET_UP)
        try:
            # Some classes keep a board of their own, and want the first one given to them.
            wants_board = len(required_parameters(game_class)) == 1
            self.game = game_class(self.write(START)) if wants_board else game_class()
        except BaseException as error:
            failure = self.trace(explain(error, self.module))
            hint = "The class has to work when it is made with no arguments."
            raise CannotCheck(replace(failure, call=f"{game_class.__name__}()", hint=hint)) from error

    def method(self, name: str) -> Callable[[object], object]:
        """The method as a function of the state alone."""
        function: Callable[..., object] = getattr(self.game, name)
        if inspect.ismethod(function) and not required_parameters(function):
            if required_parameters(function.__func__) not in ([], ["self"], ["cls"]):
                function = function.__func__  # Written without self, to be called as ticTacToe.winner(s).
        extras = required_parameters(function)[1:]
        window = {each: WIDEST_WINDOW[each] for each in extras if each in WIDEST_WINDOW}
        return lambda state: function(state, **window)

    def ask(
        self, name: str, method: Callable[[object], object], board: Board, seconds: float
    ) -> Failure | None:
        state = self.write(board)
        self.supervisor.allow(self.supervisor.seconds_a_call + seconds)
        try:
            answer = method(state)
            if name == "succ" and isinstance(answer, Iterable) and not isinstance(answer, str):
                answer = list(islice(answer, 30))  # A generator might never end.
            failure = judge(name, board, answer)
            if read_board(state) != board:
                failure = changed_input(board, state)
        except BaseException as error:
            failure = self.trace(explain(error, self.module))
        return failure and replace(failure, position=notation(board), call=f"{name}({as_lists(board)})")

    def failures(self, name: str, boards: list[Board], pace: float = SECONDS_A_NODE) -> Iterator[Failure]:
        """What goes wrong on each board. `pace` is the most seconds that a node of a search may take."""
        if not hasattr(self.game, name):
            yield self.absence(name)
            return
        method = self.method(name)
        started, nodes_done, seconds_a_node = time.monotonic(), 0, pace
        for done, board in enumerate(boards):
            self.supervisor.report.progress = done / len(boards)
            nodes = tree_size(board) if name in SEARCHES else 0
            failure = self.ask(name, method, board, nodes * seconds_a_node)
            if failure:
                yield Failure(UNWRITTEN) if self.is_stub(name, failure) else failure
            nodes_done += nodes
            if nodes_done:
                seconds_a_node = min(pace, SLOWDOWN * (time.monotonic() - started) / nodes_done)

    def first_failure(self, name: str, boards: list[Board], pace: float = SECONDS_A_NODE) -> Failure | None:
        return next(self.failures(name, boards, pace), None)

    def fails_again(self, name: str, failure: Failure) -> bool:
        return self.first_failure(name, [from_notation(failure.position)]) is not None

    def sees_other_wins(self, name: str, board: Board) -> bool:
        """Whether a method is right about any other way in which the same side can win."""
        wins = [each for each in reachable_boards() if payoff(each) == payoff(board) and 0 in each]
        return len(list(self.failures(name, wins))) < len(wins)

    def absence(self, name: str) -> Failure:
        if name in self.loose_functions:
            return Failure(
                UNWRITTEN, f"There is a function {name} outside the class: indent it to go inside."
            )
        others = [each for each in dir(self.game) if each not in METHODS]
        alike = difflib.get_close_matches(name, others, n=1, cutoff=0.75)
        return Failure(UNWRITTEN, f"There is a {alike[0]}: should it be named {name}?" if alike else "")

    def is_stub(self, name: str, failure: Failure) -> bool:
        """Whether a method is only `pass`, `...` or `raise NotImplementedError`."""
        code = getattr(getattr(self.game, name), "__code__", None)
        if code is None or not (failure.got == "None" or failure.exception == "NotImplementedError"):
            return False
        uses_variables = any("FAST" in step.opname or "DEREF" in step.opname for step in instructions(code))
        return not uses_variables and set(code.co_names) <= {"NotImplementedError", "__tick__"}


def changed_input(board: Board, state: object) -> Failure:
    after = read_board(state)
    return Failure(
        "changes the state that it is given",
        SHALLOW_COPY if isinstance(state, list) else "Work on s.copy(). A slice of an array is not a copy.",
        expected="s to stay as it was",
        got=shorten(f"s = {plain(state)!r}"),
        expected_boards=[notation(board)],
        got_boards=[notation(after)] if after else [],
    )


class Examiner:
    """Checks the eight methods, and fills in the report as it goes."""

    def __init__(self, subject: type | str, supervisor: Supervisor) -> None:
        self.supervisor = supervisor
        self.report = supervisor.report
        self.build_class: Callable[[], type]
        self.trace: Callable[[Failure], Failure]
        if isinstance(subject, str):
            submission = Submission(subject, supervisor)
            self.build_class, self.trace = submission.build_class, submission.trace
            self.demo_form, self.loose_functions = submission.demo_form, submission.function_names
        else:
            game_class = subject
            self.build_class, self.trace = lambda: game_class, lambda failure: failure
            self.demo_form, self.loose_functions = notebook_form(game_class), []
        self.suggests_arrays = self.demo_form == "numpy arrays"

    def run(self) -> None:
        self.choose_form()
        for name in METHODS:
            self.announce(name)
            self.report.results.append(self.result_of(name, self.examine(name)))

    def result_of(self, name: str, failure: Failure | None) -> Result:
        if failure is None:
            return Result(name, "pass", len(boards_for(name)))
        written_for_arrays = self.suggests_arrays and WANTS_ARRAYS.search(failure.problem)
        if lacks_numpy(failure) or (self.report.needs_numpy and written_for_arrays):
            self.report.needs_numpy = True
            return Result(name, "unchecked", 0, Failure("needs numpy, which this Python does not have"))
        return Result(name, "unwritten" if failure.problem == UNWRITTEN else "fail", 0, failure)

    def announce(self, name: str) -> None:
        self.report.current, self.report.progress = name, 0
        self.supervisor.send_sign()

    def candidate(self) -> Candidate:
        return Candidate(self, self.report.form)

    def choose_form(self) -> None:
        """Find out from a sample of boards which form of matrix the code takes. Lists win a tie."""
        trials = {"lists": self.try_form("lists")}
        if trials["lists"]:
            trials["tuples"] = self.try_form("tuples")
        # Arrays are not tried without a sign of them: they would forgive a shallow copy of a list.
        if all(trials.values()) and self.demo_form != "lists":
            with suppress(CannotCheck):
                self.suggests_arrays |= Anatomy(self.candidate().game).uses_numpy()
            if self.suggests_arrays or any(WANTS_ARRAYS.search(each.problem) for each in trials["lists"]):
                if importlib.util.find_spec("numpy"):
                    trials["numpy arrays"] = self.try_form("numpy arrays")
                else:
                    self.report.needs_numpy = True
        self.report.form = min(
            trials, key=lambda form: (len(trials[form]), sum(bool(each.exception) for each in trials[form]))
        )
        if self.report.form != "lists":
            call, problem = trials["lists"][0].call, trials["lists"][0].problem
            self.report.note(f"States were given as {self.report.form}. On lists, {call} {problem}.")

    def try_form(self, form: str) -> list[Failure]:
        try:
            candidate = Candidate(self, form)
        except CannotCheck as error:
            if error.failure.exception == "Overrun":
                raise
            return [error.failure] * (len(METHODS) + 1)
        failures = [candidate.first_failure(name, small_boards(name)[::23]) for name in METHODS]
        return [each for each in failures if each and each.problem != UNWRITTEN]

    def examine(self, name: str) -> Failure | None:
        """A method's simplest failure."""
        if name in RULES:
            failure = self.candidate().first_failure(name, boards_for(name))
        else:
            failure, keeps_table = examine_search(self.candidate(), name)
            if keeps_table and not failure:
                # Asking from the last ply up fills a table with exact values. A game asks from the top down.
                failure = self.candidate().first_failure(name, boards_for(name)[::-1])
            if failure and failure.expected and not self.candidate().fails_again(name, failure):
                failure.hint = UNREPEATABLE
        return failure and self.sharpen_hint(name, failure)

    def sharpen_hint(self, name: str, failure: Failure) -> Failure:
        if name in RULES and failure.hint.startswith(MISSED_WIN):
            board = from_notation(failure.position)
            if self.candidate().sees_other_wins(name, board):
                failure.hint = missed_line_hint(board)
        return failure


@cache
def small_boards(method: str) -> list[Board]:
    return [board for board in boards_for(method) if method in RULES or tree_size(board) <= SMALL_TREE]


def examine_search(candidate: Candidate, name: str) -> tuple[Failure | None, bool]:
    """A search method's simplest failure, and whether the code builds up a table of its own."""
    small = small_boards(name)
    large = boards_for(name)[len(small) :]
    anatomy = Anatomy(candidate.game)
    before = anatomy.memory()
    failure = candidate.first_failure(name, small)
    if failure:
        return failure, False
    if anatomy.memory() == before:
        with anatomy.caching():
            failure = candidate.first_failure(name, large)
        # The cache is never the only witness against an answer. It cannot make a loop endless, though.
        if failure and (failure.exception == "Overrun" or candidate.fails_again(name, failure)):
            return failure, False
        if not failure and anatomy.memory() == before:
            return None, False

    def has_table() -> bool:
        return len(anatomy.memory()) > len(before) + 100  # More than a best move or two.

    if not has_table():
        candidate.supervisor.report.note(UNCACHED)
    return candidate.first_failure(name, large), has_table()


def notebook_form(game_class: type) -> str | None:
    """The form of the states that lie about in the running notebook that holds a class."""
    namespace = vars(sys.modules.get(game_class.__module__, ModuleType(MODULE)))
    kinds = {type(thing).__name__ for thing in list(namespace.values()) if read_board(thing)}
    return "numpy arrays" if "ndarray" in kinds and "list" not in kinds else None


# ---- 9. Finding where a fault lies --------------------------------------------------------------------
#
# To see whether a method has a fault of its own, right versions stand in for the other seven. That only
# chooses among failures: every failure in the report is one that the student's unchanged code produces.

MOST_DOUBTS = 40  # How many boards may fail in one way with stand-ins and in another without.


@dataclass
class StandIn:
    """A right version of a method, which notes that it has been called."""

    name: str
    write: Callable[[Board], object]
    called: bool = False

    def __call__(self, *args: object, **kwargs: object) -> object:
        self.called = True
        for board in map(read_board, (*args, *kwargs.values())):
            if board is not None:
                return right_answer(self.name, board, self.write)
        raise TypeError(f"{self.name} was not given a state")


def share_out_blame(examiner: Examiner) -> None:
    """Mark the methods that fail only because one that they call does."""
    results = examiner.report.results
    failed = [result.method for result in results if result.failure]
    leans_on = {
        result.method: faults_leant_on(examiner, result, failed)
        for result in results
        if result.status == "fail" and len(failed) > 1
    }
    causes = {name: closure(leans_on.get(name, ()), leans_on) for name in failed}
    # Methods that each work once the other is right must be treading on each other.
    tangled = {name for name in causes if name in causes[name] and all(map(leans_on.get, causes[name]))}
    at_fault = [name for name in failed if name in tangled or not leans_on.get(name)]
    for result in results:
        if result.failure and result.method in tangled:
            result.failure.hint = TANGLED
        elif result.failure and result.method not in at_fault:
            result.through = [name for name in at_fault if name in causes[result.method]]
            result.failure.hint = ""  # It would send the student looking in the wrong place.


def faults_leant_on(examiner: Examiner, result: Result, failed: list[str]) -> set[str]:
    """The failed methods that this one calls, if its failures go once they are right; otherwise none."""
    name, first = result.method, result.failure
    assert first
    examiner.announce(name)
    stand_ins = [StandIn(other, FORMS[examiner.report.form]) for other in METHODS if other != name]
    helped = examiner.candidate()
    with ExitStack() as patches:
        for stand_in in stand_ins:
            patches.enter_context(patched(type(helped.game), stand_in.name, stand_in))
        with Anatomy(helped.game).caching():
            suspicions = list(worth_confirming(name, helped.failures(name, boards_for(name))))
    called = [each.name for each in stand_ins if each.called and each.name in failed]
    if not called:
        return set()

    unhelped, doubts = examiner.candidate(), 0
    for suspicion in suspicions:
        # A loop that has proved endless is not given the time of a whole search again.
        pace = 0 if suspicion.exception == "Overrun" else SECONDS_A_NODE
        real = unhelped.first_failure(name, [from_notation(suspicion.position)], pace)
        if real == suspicion:
            if real.position != first.position:
                result.failure = examiner.sharpen_hint(name, real)
            return set()
        doubts += real is not None
        if doubts == MOST_DOUBTS or (real and real.exception == "Overrun"):
            break
    if doubts:
        first.hint = f"It calls {' and '.join(called)}: mend that first. It may have a fault of its own too."
        return set()
    return set(called)


def worth_confirming(name: str, failures: Iterable[Failure]) -> Iterator[Failure]:
    """Failures up to the first that is slow to repeat: an endless loop or recursion, or a large search."""
    for failure in failures:
        yield failure
        is_large = name in SEARCHES and tree_size(from_notation(failure.position)) > SMALL_TREE
        if is_large or failure.exception in ("Overrun", "RecursionError"):
            return


def suspect_helpers(examiner: Examiner) -> None:
    """Point to the functions and tables that only failing methods use.

    The exercise does not say what they should do, so they can be suspected but never proved wrong.
    """
    results = examiner.report.results
    faults = {each.method: each.failure for each in results if each.status == "fail" and not each.through}
    if not faults:
        return
    candidate = examiner.candidate()
    anatomy = Anatomy(candidate.game)
    trusted = {name for each in results if each.status == "pass" for name in anatomy.helpers(each.method)}
    suspects = {method: anatomy.helpers(method) - trusted for method in faults}

    def fails_near(method: str, other: Failure | None) -> bool:
        assert other
        board = from_notation(other.position)
        near = [each for each in small_boards(method) if each == board or each in successors(board)]
        return candidate.first_failure(method, near) is not None

    def listed(names: set[str]) -> str:
        return " or ".join(sorted(names & set(anatomy.codes) or names))

    for lead in (each for each in results if suspects.get(each.method)):
        if lead.helper or not lead.failure:
            continue
        shared, group = suspects[lead.method], [lead]
        for other in results[results.index(lead) + 1 :]:
            if other.failure and not other.helper and shared & suspects.get(other.method, set()):
                if fails_near(lead.method, other.failure) or fails_near(other.method, lead.failure):
                    shared = shared & suspects[other.method]
                    group.append(other)
                    other.failure.hint = ""
        if len(group) > 1:
            names = {member.method for member in group}
            for member in results:
                if member in group or (member.through and names.issuperset(member.through)):
                    member.helper, member.through = listed(shared), []
        elif not lead.failure.line:
            lead.failure.hint += f" The fault may be in {listed(shared)}, which it uses."


def check_code(subject: type | str, listener: Callable[[Report], object] = lambda report: None) -> Report:
    """Check a class, or the text of a script or notebook. The listener hears of progress as it is made."""
    report = Report()
    with hushed(report):
        try:
            examiner = Examiner(subject, Supervisor(report, listener))
            examiner.run()
            share_out_blame(examiner)
            suspect_helpers(examiner)
        except CannotCheck as error:
            report.needs_numpy |= lacks_numpy(error.failure)
            report.give_up(error.failure)
    if report.needs_numpy:
        report.note("The code seems to use numpy, which this Python does not have.")
    report.current = ""
    return report


# ---- 10. Notebooks, files, folders and the command line -----------------------------------------------

SECONDS_A_FILE = 900.0
SECONDS_OF_SILENCE = 30.0


def check(subject: object) -> Report:
    """Check a class, an instance of one, or the path of a .py or .ipynb file. Print what it returns."""
    if isinstance(subject, (str, Path)):
        return check_file(Path(subject))
    return check_code(subject if isinstance(subject, type) else type(subject))


def check_file(path: Path, timeout: float = SECONDS_A_FILE) -> Report:
    """Check a file in a process of its own, so that nothing it does can harm this one."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "reports.jsonl")
        log.touch()
        command = [sys.executable, "-B", __file__, "--log", str(log), str(path.absolute())]
        nowhere = subprocess.DEVNULL
        with subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere) as child:
            try:
                ending = wait_for(child, log, timeout)
            finally:
                child.kill()
        whole_lines = log.read_text("ascii").split("\n")[:-1]
    report = Report.from_json(whole_lines[-1]) if whole_lines else Report()
    if report.current or len(report.results) < len(METHODS):
        report.give_up(Failure(f"{ending} while {report.current or 'the class'} was being checked"))
    return report


def wait_for(child: subprocess.Popen[bytes], log: Path, timeout: float) -> str:
    """Wait until a check ends, falls silent or runs out of time, and say which."""
    waited = last_heard = size = 0.0
    while waited < timeout and waited - last_heard < SECONDS_OF_SILENCE:
        with suppress(subprocess.TimeoutExpired):
            return f"Python quit with status {child.wait(0.25)}"
        waited += 0.25
        if log.stat().st_size > size:
            size, last_heard = log.stat().st_size, waited
    return f"the code was stopped after {waited:g} seconds"


def check_and_log(path: Path, log: Path) -> None:
    """The other end of `check_file`: write a report a line, of which the last is the final one."""
    sys.path.append(str(path.parent))  # A submission may import modules that lie beside it.
    with log.open("a", encoding="ascii") as stream:

        def write(report: Report) -> None:
            print(report.to_json(), file=stream, flush=True)

        try:
            text = decode(path.read_bytes())
        except OSError as error:
            write(Report().give_up(Failure(f"the file cannot be read: {error.strerror}")))
        else:
            write(check_code(text, write))


def submissions_in(folder: Path) -> list[Path]:
    """Scripts and notebooks at any depth, but not checkpoints, hidden files or copies of this checker."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in (".py", ".ipynb")
        and path.is_file()
        and path.name != Path(__file__).name
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def spreadsheet_safe(cell: str) -> str:
    """Keep a spreadsheet from running a cell as a formula, even one that splits cells at semicolons."""
    return re.sub(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@])", r"\1'", cell)


def write_csv(paths: list[Path], folder: Path, out: TextIO, timeout: float) -> bool:
    """Write a row for each submission, and say whether all of them passed."""
    table = csv.writer(out, lineterminator="\n")
    table.writerow(["file", "passed", *METHODS, "details"])
    all_passed = True
    for path in paths:
        report = check_file(path, timeout)
        verdicts = ["PASS" if result.status == "pass" else "FAIL" for result in report.results]
        failed = [each for each in report.results if each.status in ("fail", "unwritten")]
        details = [f"{each.method}: {each.reason}" for each in failed]
        details += [str(report.fatal or ""), *report.notes]
        name = path.relative_to(folder).as_posix()
        row = [name, str(verdicts.count("PASS")), *verdicts, " | ".join(filter(None, details))]
        table.writerow(map(spreadsheet_safe, row))
        out.flush()
        all_passed &= report.passed
    return all_passed


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("path", type=Path, metavar="FILE|FOLDER")
    parser.add_argument("--csv", type=Path, metavar="OUT", help="write the CSV to this file")
    parser.add_argument(
        "--timeout",
        type=float,
        default=SECONDS_A_FILE,
        metavar="SECONDS",
        help="the most time for one submission (default: %(default)g)",
    )
    parser.add_argument("--log", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    path: Path = options.path
    if options.log:
        check_and_log(path, options.log)
        return 0
    if not path.exists():
        parser.error(f"there is no file or folder named {path}")
    if not options.timeout > 0:
        parser.error("--timeout must be more than 0 seconds")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every console can show every character.

    if not path.is_dir() and not options.csv:
        report = check_file(path, options.timeout)
        print(*report.results, sep="\n", flush=True)
        for note in report.notes:
            print(f"Note: {note}", file=sys.stderr)
        return 0 if report.passed else 1

    folder, paths = (path, submissions_in(path)) if path.is_dir() else (path.parent, [path])
    if not paths:
        parser.error(f"there are no .py or .ipynb files in {path}")
    if not options.csv:
        return 0 if write_csv(paths, folder, sys.stdout, options.timeout) else 1
    if options.csv.suffix.lower() in (".py", ".ipynb"):
        parser.error(f"--csv names the table to write, and {options.csv} looks like a submission")
    try:
        # The byte-order mark tells Excel that the file is UTF-8.
        with options.csv.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as out:
            return 0 if write_csv(paths, folder, out, options.timeout) else 1
    except OSError as error:
        parser.error(f"cannot write {options.csv}: {error.strerror}")


if __name__ == "__main__":
    sys.exit(main())

"""Prints, as JSON, the breakages or the unused imports of the files in the arguments. See syntax.ts."""

import ast
import json
import re
import sys

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def breakages(path, source):
    lines = source.splitlines(keepends=True)

    def offset(line, column):
        before = b"".join(lines[: line - 1]) + lines[line - 1][:column]
        return len(before.decode().encode("utf-16-le")) // 2

    def start(node):
        return offset(node.lineno, node.col_offset)

    def end(node):
        return offset(node.end_lineno, node.end_col_offset)

    def after_name(node):
        head = re.match(rb"(async +)?(def|class) +\w+", lines[node.lineno - 1][node.col_offset :])
        return offset(node.lineno, node.col_offset + head.end())

    def edits(node, owner):
        is_member = isinstance(owner, ast.ClassDef)
        renaming = "rename a member" if is_member else "rename an export"
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            yield renaming, after_name(node), after_name(node), "_anew"
            if not is_member:
                first = min(it.lineno for it in [node, *node.decorator_list])
                yield "remove an export", offset(first, 0), end(node), ""
        if isinstance(node, FUNCTIONS):
            required = node.args.args[: len(node.args.args) - len(node.args.defaults)]
            if required:
                yield "add a parameter", end(required[-1]), end(required[-1]), ", added: bytes"
                last = required[-1]
                if last.arg not in ("self", "cls"):
                    yield "change a parameter's type", start(last), end(last), f"{last.arg}: bytes"
            if node.returns:
                yield "change a return type", start(node.returns), end(node.returns), "bytes"
            last = node.body[-1]
            if isinstance(last, ast.Return) and last.value:
                yield "change a body", start(last.value), end(last.value), 'b""'
        if isinstance(node, ast.ClassDef):
            if node.bases:
                yield "remove a base", start(node.bases[0]), end(node.bases[-1]), "object"
            for child in node.body:
                yield from edits(child, node)
        if isinstance(node, ast.AnnAssign):
            yield "change a field's type", start(node.annotation), end(node.annotation), "bytes"
        assignments = ast.walk(node) if is_member and isinstance(node, FUNCTIONS) else [node]
        for it in assignments:
            if isinstance(it, ast.Assign) and (it is node or ast.unparse(it.targets[0]).startswith("self.")):
                yield "change a field's type", start(it.value), end(it.value), 'b""'
                if isinstance(it.targets[0], (ast.Name, ast.Attribute)):
                    yield renaming, end(it.targets[0]), end(it.targets[0]), "_anew"
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            yield "remove an import", start(node), end(node), ""

    module = ast.parse(source)
    for statement in module.body:
        for kind, first, last, text in edits(statement, module):
            yield {"kind": kind, "path": path, "start": first, "end": last, "text": text}


def unused_imports(path, source):
    # What a package imports, it passes on.
    if path.endswith("__init__.py"):
        return
    nodes = list(ast.walk(ast.parse(source)))
    prose = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    for node in nodes:
        # A quoted type, or an entry of `__all__`.
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in prose:
            try:
                used.update(it.id for it in ast.walk(ast.parse(node.value)) if isinstance(it, ast.Name))
            except (SyntaxError, ValueError):
                pass
    for node in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)) and getattr(node, "module", "") != "__future__":
            names = [(it.asname or it.name).split(".")[0] for it in node.names]
            yield from (f"{path}: {name}" for name in names if name not in used and name != "*")


def answer(question, path):
    with open(path, "rb") as file:
        return {"breakages": breakages, "unused_imports": unused_imports}[question](path, file.read())


json.dump([found for path in sys.argv[2:] for found in answer(sys.argv[1], path)], sys.stdout)

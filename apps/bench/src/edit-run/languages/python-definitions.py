"""Prints, as JSON, the symbols that the files in the arguments define. See definition.ts for the shape."""

import ast
import json
import re
import sys

FIXED_NAME = re.compile(r"__\w+__|self|cls|_")


class Scope:
    def __init__(self, kind, names):
        self.kind = kind
        self.names = names
        self.bound = set()


class Definitions(ast.NodeVisitor):
    """Keeps the first binding of each name in each scope."""

    def __init__(self, path):
        self.path = path
        self.found = []
        self.scopes = [Scope("module", [])]
        self.attributes = []

    def collect(self):
        with open(self.path, "rb") as file:
            self.visit(ast.parse(file.read(), self.path))
        # These come last, so that `self.x = 1` yields to a definition of `x` anywhere in the class's body.
        for scope, node in self.attributes:
            self.define(node.attr, "field", node.end_lineno, scope=scope)
        return self.found

    def define(self, name, kind, line, end_line=None, scope=None):
        scope = scope or self.scopes[-1]
        if name in scope.bound or FIXED_NAME.fullmatch(name):
            return
        scope.bound.add(name)
        place = {"path": self.path, "line": line, "endLine": end_line or line}
        self.found.append({"name": name, "kind": kind, "namePath": "/".join([*scope.names, name]), **place})

    def define_variable(self, name, line):
        if name:
            self.define(name, "local" if self.scopes[-1].kind == "function" else "field", line)

    def enter(self, node, kind, *name):
        self.scopes.append(Scope(kind, [*self.scopes[-1].names, *name]))
        self.generic_visit(node)
        self.scopes.pop()

    def visit_ClassDef(self, node):
        self.define(node.name, "type", node.lineno, node.end_lineno)
        self.enter(node, "class", node.name)

    def visit_FunctionDef(self, node):
        kind = "method" if self.scopes[-1].kind == "class" else "function"
        self.define(node.name, kind, node.lineno, node.end_lineno)
        self.enter(node, "function", node.name)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node):
        self.enter(node, "function")

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_Lambda

    def visit_arg(self, node):
        self.define(node.arg, "parameter", node.lineno)

    def visit_Name(self, node):
        if isinstance(node.ctx, ast.Store):
            self.define_variable(node.id, node.lineno)

    def visit_Attribute(self, node):
        classes = [scope for scope in self.scopes if scope.kind == "class"]
        is_own = isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")
        if classes and is_own and isinstance(node.ctx, ast.Store):
            self.attributes.append((classes[-1], node))
        self.generic_visit(node)

    def visit_Global(self, node):
        self.scopes[-1].bound.update(node.names)

    visit_Nonlocal = visit_Global

    def visit_ExceptHandler(self, node):
        self.define_variable(node.name, (node.type or node).end_lineno)
        self.generic_visit(node)

    def visit_MatchAs(self, node):
        self.define_variable(node.name, node.end_lineno)
        self.generic_visit(node)

    visit_MatchStar = visit_MatchAs


json.dump([found for path in sys.argv[1:] for found in Definitions(path).collect()], sys.stdout)

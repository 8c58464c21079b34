"""A private module table, so that what one program imports or forgets touches no other."""

import builtins
from collections.abc import Callable, Mapping, Sequence
from types import CodeType, ModuleType
from typing import Any

# Given a module's name: its code, its __file__ and whether it is a package.
Finder = Callable[[str], tuple[CodeType | None, str, bool] | None]


def module(name: str, /, **members: Any) -> ModuleType:
    made = ModuleType(name)
    vars(made).update(members)
    return made


class Importer:
    def __init__(self, native: Mapping[str, Any], find: Finder, **replaced: Any) -> None:
        """`native` modules are ready-made; `replaced` names are built-in functions."""
        self.modules: dict[str, Any] = {}
        self.builtins = {**vars(builtins), **replaced, "__import__": self._import}
        self._native = native
        self._find = find

    def load(self, name: str) -> Any:
        if name in self._native:
            return self._native[name]
        if name in self.modules:
            return self.modules[name]
        package, _, leaf = name.rpartition(".")
        parent = self.load(package) if package else None
        if name in self.modules:
            return self.modules[name]
        found = self._find(name)
        if found is None:
            raise ImportError(f"no module named '{name}'", name=name)
        code, file, is_package = found
        made = self.modules[name] = module(name, __file__=file, __builtins__=self.builtins)
        if is_package:
            vars(made)["__path__"] = file.removesuffix("/__init__.py")
        try:
            if code is not None:
                exec(code, vars(made))
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent is not None:
            setattr(parent, leaf, made)
        return made

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: object = None,
        fromlist: Sequence[str] | bool | None = (),
        level: int = 0,
    ) -> Any:
        if level and globals:
            parts = globals["__name__"].split(".")
            parts = parts[: len(parts) - level + ("__path__" in globals)]
            name = ".".join([*parts, name] if name else parts)
        found = self.load(name)
        if not fromlist:
            return self.load(name.partition(".")[0])
        if "__path__" in vars(found) and isinstance(fromlist, Sequence):
            for member in fromlist:
                if not hasattr(found, member) and self._find(f"{name}.{member}"):
                    setattr(found, member, self.load(f"{name}.{member}"))
        return found

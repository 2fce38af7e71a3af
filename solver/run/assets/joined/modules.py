def _add_modules(files: "dict[str, str]") -> None:
    """Lets this file import the modules that lay beside it."""
    import importlib.machinery
    import sys
    import types

    class Loader:
        def find_spec(self, name: str, *_: object) -> "importlib.machinery.ModuleSpec | None":
            stem = name.replace(".", "/")
            is_package = any(path.startswith(stem + "/") for path in files)
            if not is_package and stem + ".py" not in files:
                return None
            path = stem + ("/__init__.py" if is_package else ".py")
            return importlib.machinery.ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore

        def create_module(self, _: object) -> None:
            return None

        def exec_module(self, module: types.ModuleType) -> None:
            path = getattr(module.__spec__, "origin")
            exec(compile(files.get(path, ""), path, "exec", dont_inherit=True), vars(module))

    sys.meta_path.insert(0, Loader())


_add_modules(dict("{{files}}"))  # type: ignore

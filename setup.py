"""Has b2 build the extension module. The rest of the package is described in pyproject.toml."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildWithB2(build_ext):
    def build_extension(self, extension: Extension) -> None:
        if shutil.which("b2") is None:
            raise SystemExit("There is no b2; run setup/install-packages build python first.")
        subprocess.run(
            ["b2", "-q", f"-j{len(os.sched_getaffinity(0))}", "toolkit/python//extension"],
            env={**os.environ, "PYTHON_INCLUDE": sysconfig.get_path("include")},
            check=True,
        )
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy("build/python/libcore.so", module)


setup(
    version=re.findall(r"constant VERSION : (\S+)", Path("Jamroot").read_text())[0],
    ext_modules=[Extension("potentia._core", [])],
    cmdclass={"build_ext": BuildWithB2},
)

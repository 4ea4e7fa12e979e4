"""The code that flatc generates from the schemas, as attributes: `wire.Hello`, `wire.Notice`."""

import importlib
import subprocess
import sys

import flatbuffers


def generate(schemas, folder):
    subprocess.run(["flatc", "--python", "--gen-object-api", "-o", folder,
                    *sorted(schemas.glob("*.fbs"))], check=True)
    sys.path.append(str(folder))


def __getattr__(name):
    if name.startswith("_"):
        raise AttributeError(name)
    return getattr(importlib.import_module(f"pacman.wire.{name.removesuffix('T')}"), name)


def make(name, /, **fields):
    value = __getattr__(f"{name}T")()
    vars(value).update(fields)
    return value


def pack(root):
    builder = flatbuffers.Builder(0)
    builder.Finish(root.Pack(builder))
    return bytes(builder.Output())

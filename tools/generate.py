"""Generate the contract's Python code, type stubs and commented descriptors.

`python tools/generate.py` writes them beside the .proto files. With `--check` it writes nothing,
and fails if they are stale. The comments on each game's options are generated too.
"""

import shutil
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

from grpc_tools import protoc
from option_comments import commented_files

ROOT = Path(__file__).resolve().parent.parent
PROTO = ROOT / "proto"
GOOGLEAPIS = ROOT / "third_party" / "googleapis"
PACKAGE = Path("cardwright_api/v1")


def generate(out: Path) -> None:
    (out / PACKAGE).mkdir(parents=True, exist_ok=True)
    includes = [f"-I{path}" for path in (PROTO, GOOGLEAPIS, files("grpc_tools") / "_proto")]
    messages = [
        f"--python_out={out}",
        f"--pyi_out={out}",
        # Python's descriptors lose the comments, which the OpenAPI document needs.
        f"--descriptor_set_out={out / PACKAGE / 'comments.binpb'}",
        "--include_source_info",
        *map(str, sorted((PROTO / PACKAGE).glob("*.proto"))),
    ]
    service = [f"--grpc_python_out={out}", str(PROTO / PACKAGE / "game_service.proto")]
    for arguments in (messages, service):
        if protoc.main(["protoc", *includes, *arguments]):
            sys.exit("protoc failed")


def generated(folder: Path) -> dict[str, bytes]:
    found = [*(folder / PACKAGE).glob("*_pb2*.py*"), *(folder / PACKAGE).glob("*.binpb")]
    return {path.name: path.read_bytes() for path in found}


def main() -> None:
    for path, text in commented_files(PROTO / PACKAGE):
        if text != path.read_text():
            if "--check" in sys.argv:
                sys.exit(f"Stale: {path.name}. Run `make generate`.")
            path.write_text(text, newline="\n")
    with tempfile.TemporaryDirectory() as scratch:
        generate(Path(scratch))
        fresh, committed = generated(Path(scratch)), generated(PROTO)
        stale = sorted(name for name in fresh | committed if fresh.get(name) != committed.get(name))
        if "--check" in sys.argv:
            sys.exit(f"Stale: {', '.join(stale)}. Run `make generate`." if stale else 0)
        for name in stale:
            (PROTO / PACKAGE / name).unlink(missing_ok=True)
            if name in fresh:
                shutil.copy(Path(scratch) / PACKAGE / name, PROTO / PACKAGE)


if __name__ == "__main__":
    main()

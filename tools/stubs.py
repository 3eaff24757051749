"""Generate the contract's messages and gRPC stubs in another language.

Usage: python tools/stubs.py LANGUAGE FOLDER
"""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
PROTO = ROOT / "proto"
GOOGLEAPIS = ROOT / "third_party" / "googleapis"


class Generator(NamedTuple):
    name: str  # as in --NAME_out
    programs: tuple[str, ...] = ()  # the names that its plugin goes by; none if protoc has it
    source: str = ""
    option: str = ""


class Language(NamedTuple):
    generators: tuple[Generator, ...]
    # False where Google's own messages come from a library, which a second copy would clash with.
    with_google_files: bool = False


def _grpc(name: str, in_debian: bool = True) -> Generator:
    source = "Debian's protobuf-compiler-grpc, or " if in_debian else ""
    return Generator("grpc", (f"grpc_{name}_plugin",), f"{source}conda-forge's libgrpc")


def _go(name: str, module: str) -> Generator:
    program = f"protoc-gen-{name}"
    source = f"`go install google.golang.org/{module}/cmd/{program}@latest`"
    return Generator(name, (program,), source, "paths=source_relative")


_JAVA = Generator(
    "grpc",
    ("protoc-gen-grpc-java", "grpc_java_plugin"),
    "Debian's protobuf-compiler-grpc-java-plugin, or Homebrew's protoc-gen-grpc-java",
)
_DART = Generator("dart", ("protoc-gen-dart",), "`dart pub global activate protoc_plugin`", "grpc")
_SWIFT = (
    Generator("swift", ("protoc-gen-swift",), "Homebrew's swift-protobuf"),
    Generator(
        "grpc",
        ("protoc-gen-grpc-swift-2", "protoc-gen-grpc-swift"),
        "Homebrew's protoc-gen-grpc-swift",
    ),
)

LANGUAGES = {
    "cpp": Language((Generator("cpp"), _grpc("cpp")), with_google_files=True),
    "csharp": Language((Generator("csharp"), _grpc("csharp", in_debian=False))),
    "dart": Language((_DART,), with_google_files=True),
    "go": Language((_go("go", "protobuf"), _go("go-grpc", "grpc"))),
    "java": Language((Generator("java"), _JAVA)),
    "kotlin": Language((Generator("java"), Generator("kotlin"), _JAVA)),
    "objc": Language(
        (Generator("objc"), _grpc("objective_c", in_debian=False)), with_google_files=True
    ),
    "php": Language((Generator("php"), _grpc("php"))),
    "ruby": Language((Generator("ruby"), _grpc("ruby"))),
    "swift": Language(_SWIFT, with_google_files=True),
}


def find(programs: tuple[str, ...], source: str) -> str:
    for program in programs:
        if path := shutil.which(program):
            return path
    sys.exit(f"{programs[0]} is not on the PATH. Get it from {source}.")


def command(language: Language, folder: Path) -> list[str]:
    protoc = find(("protoc",), "Debian's protobuf-compiler and libprotobuf-dev, or Homebrew")
    arguments = [protoc, f"-I{PROTO}", f"-I{GOOGLEAPIS}"]
    for name, programs, source, option in language.generators:
        arguments.append(f"--{name}_out={folder}")
        if programs:
            arguments.append(f"--plugin=protoc-gen-{name}={find(programs, source)}")
        if option:
            arguments.append(f"--{name}_opt={option}")
    for root in (PROTO, GOOGLEAPIS) if language.with_google_files else (PROTO,):
        arguments += sorted(path.relative_to(root).as_posix() for path in root.rglob("*.proto"))
    return arguments


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    name, folder = sys.argv[1], Path(sys.argv[2])
    if name not in LANGUAGES:
        problem = f'There are no stubs for "{name}"' if name else "No language is named"
        sys.exit(
            f"{problem}. Set LANGUAGE to one of: {', '.join(LANGUAGES)}.\n"
            "Python and TypeScript have whole clients, in clients/."
        )
    arguments = command(LANGUAGES[name], folder)
    folder.mkdir(parents=True, exist_ok=True)
    if subprocess.run(arguments, check=False).returncode:
        sys.exit("protoc failed. It and its plugins must know proto3's optional fields (3.15).")
    print(f"The {name} stubs are in {folder}")


if __name__ == "__main__":
    main()

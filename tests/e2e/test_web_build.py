"""`./run web`, and the folder that it builds."""

import gzip
import hashlib
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def files() -> dict[str, bytes]:
    folder = ROOT / "build/web"
    if not folder.is_dir():
        pytest.skip("the browser client is not built: ./run web --build-only")
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def originals(files: dict[str, bytes]) -> list[str]:
    return [name for name in files if not name.endswith((".gz", ".br"))]


def test_at_most_a_megabyte_is_transferred(files: dict[str, bytes]) -> None:
    assert sum(len(files.get(f"{name}.gz", files[name])) for name in originals(files)) <= 1_000_000


def test_files_are_named_by_their_content(files: dict[str, bytes]) -> None:
    for name in set(originals(files)) - {"index.html", "protocol.txt", "server.json"}:
        assert name.split(".")[1] == hashlib.sha256(files[name]).hexdigest()[:12]


def test_gzip_copies_hold_their_originals(files: dict[str, bytes]) -> None:
    copies = [name for name in files if name.endswith(".gz")]
    assert any(".wasm" in name for name in copies)
    for name in copies:
        assert gzip.decompress(files[name]) == files[name.removesuffix(".gz")]


def test_every_reference_is_to_a_file_in_the_folder(files: dict[str, bytes]) -> None:
    text = b"".join(files[name] for name in files if name.endswith((".html", ".json"))).decode()
    named = set(re.findall(r'(?:href=|src=|"src": )"([^"]*)"', text))
    assert {Path(name).suffix for name in named} >= {".js", ".css", ".wasm", ".json"}
    assert named <= files.keys()


def test_the_bundler_targets_the_browsers_that_the_docs_name() -> None:
    pattern = re.compile(r"(chrome|firefox|safari) ?(\d+(?:\.\d+)?)")
    docs = "".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    targets = set(pattern.findall((ROOT / "scripts/bundle-web.mjs").read_text()))
    assert len(targets) == 3 and set(pattern.findall(docs.lower())) == targets


def test_with_no_emscripten_and_no_conda_it_says_how_to_get_one(tmp_path: Path) -> None:
    script = "source scripts/packages.sh; source scripts/emscripten.sh; " \
        "find_emscripten || install_emscripten"
    result = subprocess.run(
        ["/bin/bash", "-c", script], cwd=ROOT, env={"PATH": str(tmp_path), "HOME": str(tmp_path)},
        capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "needs Emscripten 4 or newer" in result.stderr and "micromamba" in result.stderr

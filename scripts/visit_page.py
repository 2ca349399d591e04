"""Serve the browser page from an installed `mettle`, and use it as the page's script would.

python scripts/visit_page.py PATH/TO/mettle
"""

import json
import re
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

_open = build_opener(ProxyHandler({})).open


def main(mettle: str) -> None:
    command = mettle, "play", "--web", "--no-browser"
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        assert server.stdout
        try:
            lines = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            _visit(next(filter(None, lines))[0])
        finally:
            server.terminate()


def _visit(url: str) -> None:
    page = _read(url).decode()
    for name in re.findall(r'(?:src|href)="/?([\w.]+)"', page):
        _read(url + name)
    if "main.js" not in page or "4711" not in _run(url, "/roll dice:1d1+4710").replace(",", ""):
        sys.exit(f"The page at {url} does not play.")
    # The sample's game by post needs its rosters, its terrain and the font.
    picture = re.search(r'"(pictures/[^"]+)"', _run(url, "/battle board warband:Otters"))
    if not (picture and _read(url + picture[1]).startswith(b"\x89PNG")):
        sys.exit(f"The page at {url} shows no map.")
    print(f"The page at {url} plays, and shows a map.")


def _run(url: str, line: str) -> str:
    """Sends a command, and returns the newest message's cards as JSON."""
    body = json.dumps({"do": "run", "line": line}).encode()
    answer = json.loads(_read(Request(f"{url}table", body, {"Content-Type": "application/json"})))
    if problem := answer.get("problem"):
        sys.exit(f"{line}: {problem}")
    return json.dumps(answer["messages"][-1]["cards"])


def _read(request: Request | str) -> bytes:
    with _open(request, timeout=60) as response:
        data: bytes = response.read()
    return data


if __name__ == "__main__":
    main(sys.argv[1])

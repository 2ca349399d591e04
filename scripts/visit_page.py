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
    page = _read(url)
    for name in re.findall(r'(?:src|href)="/?([\w.]+)"', page):
        _read(url + name)
    line = json.dumps({"do": "run", "line": "/roll dice:1d1+4710"}).encode()
    table = _read(Request(f"{url}table", line, {"Content-Type": "application/json"}))
    if "main.js" not in page or "4711" not in table.replace(",", ""):
        sys.exit(f"The page at {url} does not play:\n{table[-2000:]}")
    print(f"The page at {url} plays.")


def _read(request: Request | str) -> str:
    with _open(request, timeout=60) as response:
        text: str = response.read().decode()
    return text


if __name__ == "__main__":
    main(sys.argv[1])

"""What a phone with an empty cache fetches."""

import re
from collections.abc import Iterable
from urllib.parse import urljoin

import httpx

_NEEDS = re.compile(
    r"""(?:(?:src|href|data-icons)="(?=/static/)|url\(["']?(?!data:)|(?:from|import) ?"(?=\.))([^"'#)]+)"""
)


def bytes_fetched(pages: Iterable[str], token: str) -> int:
    """Headers and compressed bodies of these pages and all that they name, but for the fonts of other alphabets."""
    waiting, seen, total = list(pages), set[str](), 0
    with httpx.Client(headers={"accept-encoding": "gzip"}, trust_env=False) as client:
        while waiting:
            if (url := waiting.pop()) in seen:
                continue
            seen.add(url)
            seated = {"authorization": f"Bearer {token}"} if url.endswith("/play") else {}
            response = client.get(url, headers=seated).raise_for_status()
            client.cookies.clear()
            total += response.num_bytes_downloaded + sum(len(k) + len(v) + 4 for k, v in response.headers.raw)
            if response.headers["content-type"].startswith("text/"):
                waiting += [urljoin(url, path) for path in _NEEDS.findall(response.text) if "-ext-" not in path]
    return total

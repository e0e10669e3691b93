"""Fetches a workbench's page and all that it names, with only the standard library."""

import re
import sys
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

NAMED = re.compile(r'(?:src=|<link [^>]*href=|from |url\()"(?!data:)([^"]+)"')

browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
home, wanted = urljoin(sys.argv[1], "/"), [sys.argv[1]]
for address in wanted:
    assert address.startswith(home), f"{address} is on another host"
    text = browser.open(address, timeout=60).read().decode()
    wanted += {urljoin(address, name) for name in NAMED.findall(text)} - set(wanted)
assert {address.rpartition(".")[2] for address in wanted} >= {"css", "js"}

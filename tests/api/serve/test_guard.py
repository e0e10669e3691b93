"""Who may use the workbench, and what it will hand out."""

import socket

import pytest

import sim
from tests.api.serve.server import Server

pytestmark = pytest.mark.compiles
EDIT = {"key": "scenery", "value": "2"}
RULES = "versions/star-crashers/draft/rules.toml"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "secret.txt").write_text("secret")
    started = Server(outside / "project")
    yield started
    assert started.stop() == 0


def is_unedited(server):
    return "scenery" not in (server.folder / RULES).read_text()


def test_the_token_is_exchanged_for_a_cookie_that_no_script_can_read(server):
    assert server.address.startswith("http://127.0.0.1:")
    assert (server.welcome.status, server.welcome.headers["location"]) == (303, "/")
    assert "HttpOnly" in server.welcome.headers["set-cookie"]
    assert server.address.partition("token=")[2] not in server.cookie
    page = server.request("/", cookie=server.cookie)
    assert page.status == 200
    assert page.headers["content-security-policy"].startswith("default-src 'self'")


@pytest.mark.parametrize(
    "path", ["/", "/?token=", "/?token=guess", "/?token=%FF", "/events", f"/files/{RULES}"]
)
def test_a_request_with_no_token_is_refused(server, path):
    assert server.request(path).status == 403
    assert server.request(path, cookie=f"blipsim-{server.port}=guess").status == 403
    assert server.request("/do/rule", EDIT).status == 403
    assert is_unedited(server)


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.test"},
        {"host": "example.test:{port}"},
        {"host": "127.0.0.1.example.test:{port}"},
        {"origin": "http://example.test"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec_fetch_site": "same-site"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_cookie(server, headers):
    headers = {name: value.format(port=server.port) for name, value in headers.items()}
    assert server.request("/", cookie=server.cookie, **headers).status == 403
    assert server.request("/do/rule", EDIT, cookie=server.cookie, **headers).status == 403
    assert is_unedited(server)


@pytest.mark.parametrize(
    "path",
    [
        "/files/../secret.txt",
        "/files/versions/../../secret.txt",
        "/files/versions/%2e%2e/%2e%2e/secret.txt",
        "/files/{outside}/secret.txt",
        "/files/versions/link/secret.txt",
        "/files/.workbench/game",
        "/files/versions/%00",
        "/static/../page.py",
        "/static/%2e%2e/page.py",
    ],
)
def test_a_path_outside_the_folder_is_refused(server, path):
    if not (link := server.folder / "versions/link").is_symlink():
        link.symlink_to(server.folder.parent)
    reply = server.request(path.format(outside=server.folder.parent), cookie=server.cookie)
    assert reply.status == 404


def test_a_page_in_the_folder_gets_none_of_the_workbenchs_rights(server):
    (server.folder / "versions/page.html").write_text("<script></script>")
    reply = server.request("/files/versions/page.html", cookie=server.cookie)
    policy = reply.headers["content-security-policy"]
    assert (reply.status, policy.split()[0]) == (200, "sandbox")
    assert "allow-same-origin" not in policy


@pytest.mark.parametrize(
    ("action", "sent", "status"),
    [
        ("game", {"value": "../mine.py"}, 422),
        ("players", {"value": "../mine.py:choose"}, 422),
        ("upload", {"files": {"mine.py": "cGFzcw=="}}, 422),
        ("start", {"form": "run", "fields": {}}, 422),
        ("save", {"fields": {"name": "../../../out"}}, 422),
        ("open", {"name": "../../.."}, 422),
        ("remove", {"name": "../../../secret.txt"}, 422),
        ("rule", {"key": ["scenery"]}, 400),
        ("rule", [], 400),
        ("_edit", {}, 404),
    ],
)
def test_no_code_or_path_is_taken_from_a_page(server, action, sent, status):
    assert server.request(f"/do/{action}", sent, cookie=server.cookie).status == status
    assert sorted(each.name for each in server.folder.parent.iterdir()) == ["project", "secret.txt"]


def test_a_second_workbench_is_told_of_the_first(server):
    with pytest.raises(sim.InputError, match="already open on this folder"):
        sim.serve(server.folder, port=0, no_browser=True)


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(sim.InputError, match=f"Cannot use port {port}"):
            sim.serve(tmp_path / "new", port=port, no_browser=True)
    assert not (tmp_path / "new").exists()

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from teabreak.cli import main
from teabreak.commands import serve
from teabreak.site import access
from teabreak.site.assemble import assemble
from tests.photos import samples


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def run(small_site, monkeypatch, capsys):
    """Runs the command on a small site. A server calls ``meanwhile`` and then gets a Ctrl-C."""
    opened = []
    monkeypatch.setattr("teabreak.site.assemble.assemble", small_site)
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr(access, "EVERY_INTERFACE", "127.0.0.1")

    def run(*arguments, meanwhile=lambda: None):
        def wait(_seconds):
            meanwhile()
            raise KeyboardInterrupt

        monkeypatch.setattr(serve, "time", SimpleNamespace(sleep=wait))
        with pytest.raises(SystemExit) as end:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=end.value.code or 0, out=out, err=err, opened=opened)

    return run


@pytest.fixture
def family(tmp_path):
    (folder := tmp_path / "Family").mkdir()
    for number in (1, 2):
        (folder / f"{number}.jpg").write_bytes(samples.numbered(number))
    return folder


def adapter(name, *addresses):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in addresses])


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.build
def test_the_real_command_serves_from_any_folder_until_ctrl_c(port, tmp_path):
    command = [sys.executable, "-m", "teabreak", "--no-open", "--port", str(port)]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it
    ) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with httpx.Client(trust_env=False) as browser:
                assert "Teabreak" in browser.get(url).text
                server.send_signal(signal.SIGINT)
                assert server.wait(20) == 0
        finally:
            server.kill()
        assert server.stderr.read() == "Press Ctrl-C to stop.\n"


def test_help_loads_nothing_heavy():
    script = "import sys, teabreak.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "PIL", "av", "uvicorn", "starlette", "rich"} & set(loaded)


def test_a_second_start_opens_the_first_only_if_its_options_are_the_same(run, port, family):
    later = []

    def start_again():
        later.append(run("--port", port, "--photos", family / "../Family"))
        later.append(run("--port", port))

    first = run("--port", port, "--photos", family, meanwhile=start_again)
    same, other = later
    assert (first.status, same.status, other.status) == (0, 0, 1)
    assert "already running" in same.out
    assert first.opened == [f"http://127.0.0.1:{port}/"] * 2
    assert re.fullmatch(r".*Teabreak with other options.*--port.*its own saves\.\n", other.err)


def test_a_port_that_another_program_has_is_explained(run):
    class Quiet(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Quiet) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        result = run("--port", other.server_port)
    assert (result.status, result.opened) == (1, [])
    assert re.fullmatch(r".*another program.*--port.*its own saves\.\n", result.err)


def test_a_busy_port_is_noticed_where_the_system_would_share_it(run, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        monkeypatch.setattr("teabreak.site.ports.ANSWER_SECONDS", 0.05)
        monkeypatch.setattr("socket.create_server", lambda address: pytest.fail("it was bound"))
        result = run("--lan", "--port", port)
    assert result.status == 1
    assert "another program" in result.err


def test_lan_puts_the_default_route_before_an_adapter_that_may_be_down(monkeypatch):
    assert access._routed_address() == "127.0.0.1"  # where these tests' route leads
    adapters = [adapter("eth0", "192.168.0.4"), adapter("wlan0", "10.0.0.7")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr(access, "_routed_address", lambda: "10.0.0.7")
    assert access.lan_addresses() == ["10.0.0.7", "192.168.0.4"]


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such names")
@pytest.mark.parametrize(
    "arguments",
    [
        "solve {}.txt --seconds 0.1",
        "solve {}.txt {}.txt --seconds 0.1",
        "solve {}.jpg",
        "solve {}.gone",
        "onsets {}.txt",
        "beats {}.txt",
        "build {}.txt",
        "build {}.site --photos {} --music {}",
        "build site --photos {}.txt",
        "build site --game {}.py",
        "new {}",
        "{}",
    ],
)
def test_escape_codes_in_a_name_never_reach_the_terminal(run, family, monkeypatch, arguments):
    name = "a\x1b]0;title\x07\x9b2J\u202eb"
    monkeypatch.chdir(family.parent)
    folder = family.rename(name)
    for path in (folder / f"{name}.jpg", folder / f"{name}.mp3", Path(f"{name}.jpg")):
        path.write_bytes(b"\xff\xd8 not whole")
    Path(f"{name}.txt").write_text("112\n332\n")
    Path(f"{name}.py").write_text("def broken(:\n")
    result = run(*(argument.replace("{}", name) for argument in arguments.split()))
    assert result.out + result.err
    assert not set("\x1b\x07\x9b\u202e") & set(result.out + result.err)


def test_lan_prints_a_lasting_secret_address_and_its_code(run, port, monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", "169.254.3.4", "10.0.0.7"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    statuses = {}

    def visit():
        root = access.lan_access([]).root
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as phone:
            for host in ("10.0.0.7", "10.0.0.8", "tea.test", "other.test"):
                statuses[host] = phone.get(root, headers={"Host": host}).status_code
            statuses["no path"] = phone.get("/").status_code

    first = run("--lan", "--no-open", "--port", port, "--allow-host", "tea.test", meanwhile=visit)
    assert re.search(rf"open http://10\.0\.0\.7:{port}/\w{{20}}/\n\n[▀▄█]+\n", first.out)
    assert statuses == {
        "10.0.0.7": 200,
        "tea.test": 200,
        "10.0.0.8": 403,
        "other.test": 403,
        "no path": 404,
    }
    assert run("--lan", "--no-open", "--port", port).out == first.out
    assert first.opened == []


@pytest.mark.build
def test_a_build_prints_its_key_alone_and_keeps_it(run, family, tmp_path, monkeypatch):
    def build(out, *options, photos=family):
        return run("build", tmp_path / out, "--only", "pairs", "--photos", photos, *options)

    monkeypatch.setattr("teabreak.site.assemble.assemble", assemble)
    first = build("site", "--address", "https://example.org/mia/")
    assert re.fullmatch(r"#k=[0-9a-f]{32}\n", first.out)
    assert f"https://example.org/mia/{first.out}" in first.err
    assert build("elsewhere").out == first.out
    moved = family.rename(tmp_path / "Moved")
    assert build("site", photos=moved).out == first.out
    assert build("another", photos=shutil.copytree(moved, tmp_path / "Other")).out != first.out

    shutil.rmtree(tmp_path / "data")  # as on another computer
    assert "does not have the key" in build("site", photos=moved).err
    assert "whole link" in build("site", "--key", first.out[:-3], photos=moved).err
    assert build("site", "--key", f"example.org/{first.out}", photos=moved).out == first.out
    assert build("site", photos=moved).out == first.out


def test_a_public_build_says_who_can_see_its_photos(run, family, tmp_path):
    result = run("build", tmp_path / "site", "--photos", family, "--public")
    assert result.status == 0
    assert "Whoever has the site's address can see the pictures" in result.out
    assert len(list((tmp_path / "site").rglob("*.jpg"))) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--port 99999", "--port"),
        ("--colour", "--colour"),
        ("biuld", "biuld"),
        ("build", "OUT"),
        ("build Family", "not an earlier Teabreak build"),
        ("build Family/1.jpg/site", "Family/1.jpg"),
        ("build site --photos nowhere", "nowhere"),
        ("build site --photos Family/1.jpg", "1.jpg: This is not a Teabreak deck"),
        ("build site --photos sources", "two different pictures"),
        ("build site --music Family/1.jpg", "is a file"),
        ("--photos Family build site", "--photos cannot come before `build`"),
    ],
)
def test_a_mistake_gets_one_line_and_writes_nothing(run, family, monkeypatch, arguments, cause):
    monkeypatch.chdir(family.parent)
    result = run(*arguments.split())
    assert result.status != 0
    assert result.out == ""
    assert result.err.count("\n") == 1
    assert cause in result.err
    assert not (family.parent / "site").exists()

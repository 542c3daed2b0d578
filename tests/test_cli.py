import dataclasses
import socket
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from arbitre._api.settings import Settings, settings_from_environment
from arbitre._cli import main
from arbitre._server.command import listen, serve


def test_version():
    assert CliRunner().invoke(main, ["--version"]).output == f"arbitre {version('arbitre')}\n"


@pytest.mark.parametrize("field", [field.name for field in dataclasses.fields(Settings)])
def test_each_setting_is_a_flag_and_a_variable(field):
    text = CliRunner().invoke(main, ["serve", "--help"]).output
    assert f"--{field.replace('_', '-')}" in text
    assert f"ARBITRE_{field.upper()}" in text


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("HOST", "two words"),
        ("PORT", "65536"),
        ("PORT", "tcp://10.0.0.1:80"),
        ("WORKERS", "0"),
        ("CORS_ORIGINS", "game.example"),
        ("CORS_ORIGINS", "https://game.example/"),
        ("BODY_TIMEOUT", "0"),
        ("BODY_TIMEOUT", "nan"),
        ("KEEP_ALIVE", "-1"),
        ("DRAIN_DELAY", "soon"),
        ("ACCESS_LOG", "maybe"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_setting_is_refused_by_name(name, value):
    result = CliRunner().invoke(main, ["serve"], env={f"ARBITRE_{name}": value})
    assert result.exit_code == 2
    assert f"ARBITRE_{name}" in result.stderr


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", "--port", str(port)])
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert f"127.0.0.1:{port}: the port is already in use" in line


@pytest.mark.parametrize(("value", "origins"), [(None, ("*",)), ("", ()), (" ", ())])
def test_an_empty_list_of_origins_allows_none(value, origins):
    with CliRunner().isolation(env={"ARBITRE_CORS_ORIGINS": value}):
        assert serve.make_context("serve", []).params["cors_origins"] == origins


def test_connections_suit_a_distant_caller_whatever_the_event_loop():
    with (
        listen(Settings(port=0)) as listener,
        socket.create_connection(listener.getsockname()) as caller,
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        # A buffer of a fixed size would let only that much through in each round trip.
        buffer = (socket.SOL_SOCKET, socket.SO_RCVBUF)
        assert accepted.getsockopt(*buffer) == caller.getsockopt(*buffer)


def test_the_app_reads_its_own_variables_and_no_others(monkeypatch):
    monkeypatch.setenv("ARBITRE_PORT", "tcp://10.0.0.1:80")  # As Kubernetes may set it.
    monkeypatch.setenv("ARBITRE_BODY_TIMEOUT", "2.5")
    assert settings_from_environment() == Settings(body_timeout=2.5)
    monkeypatch.setenv("ARBITRE_BODY_TIMEOUT", "soon")
    with pytest.raises(ValueError, match="ARBITRE_BODY_TIMEOUT"):
        settings_from_environment()

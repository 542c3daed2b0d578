"""Speaking HTTP over a bare socket, to do what a client library would not."""

import json
import socket
from http.client import HTTPResponse

import httpx

PLANS = "/v1/sept-jours/plans/score"
HEALTH = b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n"


def connect(service):
    return socket.create_connection(("127.0.0.1", httpx.URL(service.url).port), timeout=20)


def head_of(*headers, path=PLANS):
    return "\r\n".join([f"POST {path} HTTP/1.1", "Host: x", *headers, "", ""]).encode()


def post_of(path, body, *headers):
    return head_of(f"Content-Length: {len(body)}", *headers, path=path) + body


def start_post(service, *headers, path=PLANS):
    connection = connect(service)
    connection.sendall(head_of(*headers, path=path))
    return connection


def answer_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        assert response.headers["X-Request-Id"]
        assert (response.status == 503) == ("Retry-After" in response.headers)
        return response.status, json.load(response)


def status_and_code(connection):
    status, problem = answer_on(connection)
    return status, problem["code"]

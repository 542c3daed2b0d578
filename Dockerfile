# Any base with Python 3.11 or later as python3 will do.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY openapi/cases openapi/cases
COPY service/arbitre service/arbitre
RUN python3 -m venv /opt/arbitre \
    && /opt/arbitre/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM ${BASE}
COPY --from=build /opt/arbitre /opt/arbitre
ENV PATH=/opt/arbitre/bin:/usr/local/bin:/usr/bin:/bin ARBITRE_HOST=0.0.0.0 ARBITRE_PORT=8000
USER 10001:10001
EXPOSE 8000
# A service that listens on every address is asked on the loopback of that family.
HEALTHCHECK --interval=10s --timeout=3s --start-period=5s \
    CMD ["python3", "-c", "import http.client, os; host = os.environ['ARBITRE_HOST']; c = http.client.HTTPConnection({'0.0.0.0': '127.0.0.1', '::': '::1'}.get(host, host), int(os.environ['ARBITRE_PORT'])); c.request('GET', '/health'); assert c.getresponse().status == 200"]
ENTRYPOINT ["arbitre"]
CMD ["serve"]

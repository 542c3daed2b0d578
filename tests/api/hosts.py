"""Apps of a host's own, which mount Arbitre under /arbitre. Neither runs Arbitre's lifespan."""

from litestar import Litestar, asgi
from starlette.applications import Starlette
from starlette.routing import Mount

from arbitre.asgi import app

starlette = Starlette(routes=[Mount("/arbitre", app)])
litestar = Litestar([asgi("/arbitre", is_mount=True, copy_scope=True)(app)])

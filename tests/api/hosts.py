"""Apps of a host's own, which mount Arbitre under /arbitre. Neither runs Arbitre's lifespan."""

from litestar import Litestar, asgi
from prometheus_client import Counter
from starlette.applications import Starlette
from starlette.routing import Mount

from arbitre.asgi import app

Counter("arbitre_bot_sales", "A metric of the host's own.").inc()

starlette = Starlette(routes=[Mount("/arbitre", app)])
litestar = Litestar([asgi("/arbitre", is_mount=True, copy_scope=True)(app)])

"""The service as a Litestar app, to run under any ASGI server or to mount in another app.

    uvicorn arbitre.asgi:app

The `ARBITRE_*` variables are read when this module is first imported.
"""

from litestar import Litestar

from arbitre._api.app import create_app
from arbitre._api.settings import settings_from_environment
from arbitre._server.logs import log_as_json

__all__ = ["app"]

_settings = settings_from_environment()
log_as_json(_settings.log_level, logger_name="arbitre")

app: Litestar = create_app(_settings)

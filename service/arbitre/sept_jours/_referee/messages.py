"""The game's sentences, from the files in `messages/`."""

from arbitre._core.language.catalogs import Catalog

CATALOG = Catalog("arbitre.sept_jours")
say, violate = CATALOG.say, CATALOG.violate

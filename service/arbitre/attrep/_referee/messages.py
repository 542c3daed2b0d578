"""The game's sentences, from the files in `messages/`."""

from arbitre._core.language.catalogs import Catalog

CATALOG = Catalog("arbitre.attrep")
say, violate = CATALOG.say, CATALOG.violate

PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := openapi/node_modules/.bin
JS_BIN := sdk/js/node_modules/.bin
NPM_INSTALL := npm install --no-package-lock --ignore-scripts --no-audit --no-fund
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
IS_RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

.PHONY: help serve test test-system lint generate js site compat bench figures pins

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 14

serve: .venv/serve ## Run the service; ARBITRE_* variables configure it
	$(BIN)/arbitre serve

test: .venv/test ## Run the tests that need only Python
	$(BIN)/pytest --numprocesses 2 --cov --ignore tests/system --ignore tests/slow

test-system: .venv/test-system $(NODE_BIN) $(JS_BIN) ## Run the tests that need Node, system packages or minutes
	@# These tests often wait, so three workers suit two cores. The files with long waits go first.
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder --durations 10 \
		tests/system/test_*.py tests/slow tests/system/*/

lint: .venv/test ## Run ruff, strict mypy and import-linter
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

generate: .venv/test ## Write the OpenAPI document, the SDK and (with Node) the JavaScript client
	$(BIN)/python -m arbitre._api.openapi > .venv/openapi.json
	mv .venv/openapi.json openapi/openapi.json
	$(BIN)/python sdk/generate.py
	$(MAKE) $(NODE_BIN) $(JS_BIN)
	node openapi/types.js
	node sdk/js/generate.js

js: .venv/serve $(JS_BIN) ## Write the JavaScript client to dist/arbitre-sdk-VERSION.tgz; needs Node
	$(BIN)/python sdk/js/build_package.py
	mkdir -p dist
	rm -f dist/arbitre-sdk-*.tgz
	cd sdk/js && npm pack --silent --pack-destination ../../dist

site: js ## Write the playground to dist/site/, as static files that need no service
	cd sdk/js/site && $(NPM_INSTALL) --no-save ../../../dist/arbitre-sdk-*.tgz
	cd sdk/js/site && npx vite build

compat: .venv/test-system $(JS_BIN) ## Check that the last manual's examples run, and that what any release stored opens
	$(BIN)/pytest --numprocesses 2 --dist loadfile tests/system/compat tests/system/playground/test_released_saves.py

bench: .venv/bench ## Measure speed and memory, or only SECTIONS; needs Linux, two cores, wrk, and for `offline` Node, nginx and Chromium
	$(BIN)/python -m tests.bench $(SECTIONS)

figures: .venv/test ## Compute the figures that the docs give about play
	$(BIN)/python -m tests.figures

pins: ## Rewrite constraints.txt with the newest versions; needs uv
	uv pip compile pyproject.toml sdk/pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

.venv/serve: pyproject.toml sdk/pyproject.toml constraints.txt
	@$(PYTHON) $(IS_RECENT) || { \
		echo "Arbitre needs Python 3.11 or later. Name one, as in: make serve PYTHON=python3.12" >&2; \
		exit 1; }
	@echo "Setting up .venv, once."
	@# venv would keep the links of an older Python that made it.
	@$(BIN)/python $(IS_RECENT) 2>/dev/null || $(PYTHON) -m venv --clear --without-pip .venv
	$(PYTHON) -m venv .venv
	$(INSTALL) -e . -e ./sdk
	@touch $@

.venv/test: .venv/serve
	$(INSTALL) -e '.[test]' -e './sdk[examples]'
	@touch $@

.venv/test-system: .venv/test
	$(INSTALL) -e '.[system-test]'
	@touch $@

.venv/bench: .venv/test-system
	$(INSTALL) -e '.[bench]'
	@touch $@

%/node_modules/.bin: %/package.json
	cd $* && $(NPM_INSTALL)
	@touch $@

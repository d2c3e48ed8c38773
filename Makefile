# Every target sets up .venv first. Choose its Python with: make lab PYTHON=python3.12
PYTHON ?= python3
# Options for the program that a target runs: make lab ARGS="--worked --port 9999"
ARGS ?=

BIN := .venv/bin
COURSE := .venv/course-installed
TOOLS := .venv/tools-installed
NODE := node_modules/installed
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --fork-strategy fewest \
	--no-annotate --custom-compile-command "make requirements"

.PHONY: lab test test-browser test-package lint notebooks site bench requirements

lab: $(COURSE)
	@$(BIN)/logreg-course $(ARGS)

# Notebooks run side by side, so each gets one thread.
test: $(COURSE)
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 $(ARGS)

test-browser: $(TOOLS) $(NODE)
	$(BIN)/python -m pytest tests/browser $(ARGS)

test-package: $(TOOLS)
	$(BIN)/python -m pytest tests/packaging $(ARGS)

lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

notebooks: $(COURSE)
	$(BIN)/python -m logreg_course.publishing.refresh $(ARGS)

site: $(TOOLS) $(NODE)
	$(BIN)/python -m logreg_course.publishing.site

bench: $(TOOLS)
	$(BIN)/python -m benchmarks $(ARGS)

# Keeps the pins that still fit pyproject.toml. For the newest: make requirements ARGS=--upgrade
requirements: $(TOOLS)
	echo "-e .[test]" | $(PIN) $(ARGS) - --output-file requirements.txt \
		--only-binary :all: --no-binary logreg-course
	echo "-e .[test,dev]" | cat - requirements.txt | grep -v '^-e .$$' \
		| $(PIN) $(ARGS) - --output-file requirements-dev.txt

# The marker is written last, so an interrupted install starts afresh.
# It holds the checkout's path, because an environment breaks when its folder is moved.
ifneq ($(shell cat $(COURSE) 2>/dev/null),$(shell pwd -P))
.PHONY: $(COURSE)
endif
$(COURSE): requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("The course needs \
	Python 3.11 or newer. Name one, as in: make lab PYTHON=python3.12")'
	@rm -f $(COURSE)
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --requirement requirements.txt
	@pwd -P > $(COURSE)

$(TOOLS): $(COURSE) requirements-dev.txt
	@mv $(COURSE) $(COURSE).paused
	$(BIN)/python -m pip install --requirement requirements-dev.txt
	@mv $(COURSE).paused $(COURSE)
	@touch $(TOOLS)

$(NODE): package-lock.json
	npm ci --no-audit --no-fund
	@touch $(NODE)

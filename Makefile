# `make PYTHON=/path/to/python3.12 ...` chooses the interpreter.
PYTHON ?= $(shell scripts/find_python.sh)
VENV ?= .venv
BIN := $(VENV)/bin
# Only these need a rebuild when they change. Python, config/ and launch/ are read in place.
BUILD_INPUTS := pyproject.toml constraints.txt package.xml CMakeLists.txt \
	$(shell find cmake msg srv action -type f)

# A sourced ROS installation must not mix with the ROS wheels in .venv.
unexport PYTHONPATH AMENT_PREFIX_PATH CMAKE_PREFIX_PATH LD_LIBRARY_PATH _ROS_WHEELS_BOOTSTRAP_COMPLETE

.PHONY: demo setup test test-humble humble fixtures reachy-daemon current-mediapipe lint docs clean

demo: setup
	$(BIN)/rapport demo

setup: $(VENV)/installed
	@$(BIN)/rapport setup

# Three, since the tests of real robots mostly wait. RAPPORT_THOROUGH=1 adds the slowest cases.
test: setup fixtures
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(TESTS)

# As near to Humble as PyPI gets: its Python and pins, and the type checks that its messages make.
HUMBLE_PYTHON ?= python3.10
AS_HUMBLE = VENV=.venv/humble PYTHON=$(HUMBLE_PYTHON)
test-humble:
	ROS_PYTHON_CHECK_FIELDS=1 $(MAKE) $(AS_HUMBLE) test

humble: | $(BIN)/uv  # after the system packages, which only one process can install
	$(MAKE) $(AS_HUMBLE) fixtures

fixtures: $(VENV)/interfaces/installed

# The tests against Reachy Mini's own daemon are skipped until this has run. It takes 330 MB.
reachy-daemon: $(VENV)/reachy_mini/installed

# Likewise the tests against MediaPipe's current release. It takes 820 MB.
current-mediapipe: $(VENV)/mediapipe/installed

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy src scripts/reference

# Writes docs/reference/ from the source. A test fails while those pages are stale.
docs: $(VENV)/installed
	$(BIN)/python scripts/reference

clean:
	rm -rf .venv

$(BIN)/uv:
	@scripts/system_packages.sh "$(PYTHON)"
	"$(PYTHON)" -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt uv

$(VENV)/installed: $(BUILD_INPUTS) | $(BIN)/uv
	@echo "Installing the dependencies and building the messages takes about three minutes."
	$(BIN)/uv pip install --python $(BIN)/python --constraint constraints.txt \
		--build-constraint constraints.txt --compile-bytecode \
		--reinstall-package rapport --editable '.[dev]'
	$(BIN)/python -m compileall -q src
	@touch $@

# Apart from the rest of .venv, so that only the tests find them.
$(VENV)/interfaces/installed: $(shell find cmake test/interfaces -type f) | $(VENV)/installed
	@echo "Building the robots' message types for the tests takes about a minute."
	$(BIN)/uv pip install --python $(BIN)/python --build-constraint constraints.txt \
		--reinstall --prefix $(@D) test/interfaces/
	@touch $@

$(VENV)/reachy_mini/installed: test/requirements-reachy-mini.txt | $(BIN)/uv
	scripts/install_reachy_daemon.sh $(@D)
	@touch $@

$(VENV)/mediapipe/installed: test/requirements-mediapipe.txt | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --python $(@D)/bin/python --no-deps --requirement $<
	@touch $@

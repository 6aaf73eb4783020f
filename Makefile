# Each goal first installs the tools that it needs. See docs/contributing.md.
SHELL := bash
export PATH := $(shell . scripts/env.sh && echo "$$PATH")

SETUP := bash scripts/setup.sh
PACKAGE := ringtail-arcade.zip

.PHONY: run widgets build package test lint test-setup test-native test-browser test-long test-engines bench screenshots
.NOTPARALLEL:

run:
	@$(SETUP) rust trunk wasm-bindgen
	trunk serve

widgets:
	@$(SETUP) rust trunk wasm-bindgen
	trunk serve --config examples/widgets

build:
	@$(SETUP) rust trunk wasm-bindgen wasm-opt
	trunk build --release

package: build
	@$(SETUP) zip
	rm -f $(PACKAGE)
	cd dist && zip -q -r -X ../$(PACKAGE) .

test: lint test-setup test-native test-browser

lint:
	@$(SETUP) rust clippy node actionlint
	cargo fmt --all --check
	cargo clippy --workspace --all-targets -- -D warnings
	cargo clippy --all-targets --target wasm32-unknown-unknown -- -D warnings
	npx eslint --config scripts/eslint.config.js --max-warnings 0 .
	npx tsc --project src/app/boot
	npx tsc --project src/app/boot/worker
	actionlint .github/workflows/*.yml

test-setup:
	@$(SETUP) node
	node --test tests/setup.test.js

test-native:
	@$(SETUP) cargo
	cargo test --workspace

test-browser: build
	@$(SETUP) node chromium
	npx playwright test $(ARGS)

test-long: build
	@$(SETUP) node chromium
	LONG=1 npx playwright test $(ARGS)

test-engines: build
	@$(SETUP) node firefox webkit
	node --test tests/engines/*.test.js

bench: build
	@$(SETUP) node chromium
	node scripts/bench.js $(ARGS)

screenshots: build
	@$(SETUP) node chromium
	node scripts/screenshots.js $(ARGS)

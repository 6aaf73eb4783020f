# Each goal first installs the tools that it needs. See docs/contributing.md.
SHELL := bash
export PATH := $(shell . scripts/env.sh && echo "$$PATH")

SETUP := bash scripts/setup.sh
SITE_TOOL := --manifest-path scripts/site/Cargo.toml
SITE_TARGET := --target-dir target/site-tool
PACKAGE := ringtail-arcade.zip

.PHONY: run build package test lint test-native test-browser test-engines bench screenshots
.NOTPARALLEL:

run:
	@$(SETUP) rust trunk wasm-bindgen
	trunk serve

build:
	@$(SETUP) rust rust-src trunk wasm-bindgen wasm-opt
	bash scripts/small-wasm.sh trunk build --release

package: build
	@$(SETUP) zip
	rm -f $(PACKAGE)
	cd dist && zip -q -r -X ../$(PACKAGE) .

test: lint test-native test-browser

lint:
	@$(SETUP) rust clippy node actionlint
	cargo fmt --check
	cargo fmt --check $(SITE_TOOL)
	cargo clippy --all-targets -- -D warnings
	cargo clippy --all-targets --target wasm32-unknown-unknown -- -D warnings
	cargo clippy --all-targets $(SITE_TOOL) $(SITE_TARGET) -- -D warnings
	npx eslint --config scripts/eslint.config.js --max-warnings 0 .
	npx tsc --project src/web
	npx tsc --project src/web/worker
	actionlint .github/workflows/*.yml

test-native:
	@$(SETUP) cargo
	cargo test
	cargo test $(SITE_TOOL) $(SITE_TARGET)

test-browser: build
	@$(SETUP) node chromium
	npx playwright test $(ARGS)

test-engines: build
	@$(SETUP) node firefox webkit
	node --test tests/engines/*.test.js

bench: build
	@$(SETUP) node chromium
	node scripts/bench.js

screenshots: build
	@$(SETUP) node chromium
	node scripts/screenshots.js

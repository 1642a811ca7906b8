# docs/development.md describes the targets.

NODE := bash .ci/with-node
LINTER := bash .ci/with-linters
GO_TEST := go test

.PHONY: build test test-go test-ts lint lint-go lint-ts lint-python lint-ci format generate generated cross bench

build:
	go build -trimpath -o gen$(shell go env GOEXE) ./cmd/gen

test: test-ts test-go

test-go:
	go run ./generator/internal/host/toolchain -dsh >/dev/null
	$(NODE) $(GO_TEST) -timeout 20m ./...

test-ts:
	$(NODE) node --test '{generator,specs,templates}/**/*.test.ts'

lint: lint-go lint-ts lint-python lint-ci

lint-go:
	$(LINTER) golangci-lint run

lint-ts:
	$(NODE) biome ci --error-on-warnings
	$(NODE) tsc --project tsconfig.json
	$(NODE) tsc --project tsconfig.client.json

lint-python:
	$(LINTER) ruff check
	$(LINTER) ruff format --check
	$(NODE) pyright

lint-ci:
	$(LINTER) actionlint
	$(LINTER) shellcheck .ci/*

format:
	$(LINTER) golangci-lint fmt
	$(NODE) biome check --write
	$(LINTER) ruff format

generate:
	go generate ./...

generated:
	bash .ci/unchanged-by go generate ./...

cross:
	GOOS=darwin GOARCH=arm64 go vet ./...
	GOOS=windows GOARCH=amd64 go vet ./...

bench:
	$(NODE) go run ./generator/internal/bench

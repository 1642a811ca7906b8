# docs/development.md describes the targets.

NODE := bash .ci/with-node
LINTER := bash .ci/with-conda 'actionlint=1.7.12 golangci-lint=2.12.2 ruff=0.16.9 shellcheck=0.11.0'
GO_TEST := go test
RELEASER := go run ./generator/internal/dev/releaser
# What vet compiles is never run, and optimising it would be a third of the time.
CROSS_VET := go vet -tags long -gcflags='all=-N -l -dwarf=false' ./...
GEN := ./gen$(shell go env GOEXE)

TEST_FLAGS = -timeout 20m
FUZZ_TIME = 2m
OUT = out
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
RELEASE_FLAGS = -web
BINARIES = $(patsubst gen-windows-%,gen-windows-%.exe,$(addprefix gen-,$(PLATFORMS)))

.PHONY: build test test-all test-no-skip test-go test-ts fuzz lint lint-go lint-ts lint-python lint-ci format generate generated cross bench
.PHONY: release binaries attach publish drift drift-dsh facts

build:
	go build -trimpath -o $(GEN) ./cmd/gen

test: test-ts test-go

test-all:
	$(MAKE) test TEST_FLAGS='-tags long -timeout 30m'

test-no-skip:
	bash .ci/with-conda uv=0.12.21 env GEN_TEST_NO_SKIP=1 $(MAKE) test-all GO_TEST=.ci/go-test

# Vet is part of lint-go.
test-go:
	go run ./generator/internal/dev/toolchain -dsh >/dev/null
	$(NODE) $(GO_TEST) -vet=off $(TEST_FLAGS) ./...

test-ts:
	$(NODE) node --test '{generator,specs,templates}/**/*.test.ts'

# Go fuzzes one target at a time. What it finds goes to the package's testdata/fuzz, and is then part of `make test`.
fuzz:
	grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z]*' cmd generator | while IFS=': ' read -r file _ target; do \
		$(GO_TEST) "./$${file%/*}" -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZ_TIME) -fuzzminimizetime 20x || exit; \
	done

lint: lint-go lint-ts lint-python lint-ci

# golangci-lint caches a finding with its file's full path, and opens that path again to look for a nolint comment.
# So each place that holds a checkout needs a cache of its own, even when one checkout is a copy of another.
lint-go:
	GOLANGCI_LINT_CACHE="$$PWD/.cache/golangci-lint/$$(pwd | cksum | cut -d' ' -f1)" $(LINTER) golangci-lint run

lint-ts:
	$(NODE) biome ci --colors=off --error-on-warnings
	$(NODE) tsc --project tsconfig.json
	$(NODE) tsc --project tsconfig.client.json
	go run ./cmd/gen types --all >/dev/null
	$(NODE) tsc --build specs/*/tsconfig.json

lint-python:
	$(LINTER) ruff check
	$(LINTER) ruff format --check
	$(NODE) pyright

lint-ci:
	$(LINTER) actionlint
	$(LINTER) shellcheck .ci/* $(wildcard specs/*/*/*.sh)

format:
	$(LINTER) golangci-lint fmt
	$(NODE) biome check --write
	$(LINTER) ruff format

generate:
	go generate ./...

facts:
	$(NODE) go run ./generator/internal/dev/facts generator/internal/dsh/facts "$${DSH:?name the release in DSH}"
	go generate ./generator/internal/dsh

generated:
	bash .ci/unchanged-by go generate ./...

cross:
	GOOS=darwin GOARCH=arm64 $(CROSS_VET)
	GOOS=windows GOARCH=amd64 $(CROSS_VET)

bench:
	$(NODE) go run ./generator/internal/dev/bench

release: build binaries
	$(RELEASER) assemble -gen $(GEN) -out '$(OUT)' -dsh all \
		-name "$$NPM_NAME" -registry "$$NPM_REGISTRY" -tag "$$TAG" $(RELEASE_FLAGS) $(BINARIES)

binaries:
	for name in $(BINARIES); do \
		platform=$${name#gen-}; platform=$${platform%.exe}; \
		CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-} \
			go build -trimpath -ldflags='-s -w' -o '$(OUT)'/$$name ./cmd/gen || exit; \
	done

attach:
	$(RELEASER) attach -out '$(OUT)' -- "$${TAG:?name the tag in TAG}"

publish:
	$(RELEASER) publish -out '$(OUT)'

drift: build
	$(GEN) update --all --check

drift-dsh: build
	newest=$$($(NODE) npm view @deepseek-ai/dsh version) && $(NODE) $(GEN) verify --all --web --dsh "$$newest"

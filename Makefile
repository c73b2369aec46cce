# Extra flags for every build, such as "-Xswiftc -warnings-as-errors".
SWIFT_FLAGS ?=
# Package.swift looks for optional libraries, so a cached manifest would miss one that was installed later.
FLAGS := --manifest-cache none --disable-build-manifest-caching $(SWIFT_FLAGS)
BINARY := .build/release/imgdsl
PREFIX ?= /usr/local
SWIFT_FOLDERS := Package.swift Sources Tests Benchmarks/Engine Tools examples/photo-filter/Package.swift examples/photo-filter/Sources

.PHONY: release demo install uninstall package test lint format clean

# With Swift's runtime linked in, the binary starts sooner and runs without a toolchain.
release:
	swift build --configuration release --product imgdsl --static-swift-stdlib $(FLAGS)

demo: release
	$(BINARY) run examples/vintage.fx examples/sample.png out.png
	@echo "Wrote out.png. The program is $(BINARY)."

# A shell may leave the tilde of PREFIX=~/.local as it is.
INSTALLED = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

# Building under sudo would leave root's files in .build.
install: $(if $(SUDO_USER),,release)
	packaging/install "$(BINARY)" "$(INSTALLED)"

uninstall:
	rm -f "$(INSTALLED)/bin/imgdsl" "$(INSTALLED)/share/man/man1/imgdsl.1" \
	  "$(INSTALLED)/share/bash-completion/completions/imgdsl" "$(INSTALLED)/share/zsh/site-functions/_imgdsl" \
	  "$(INSTALLED)/share/fish/vendor_completions.d/imgdsl.fish"

package: release
	packaging/build "$(BINARY)" dist

test:
	swift test $(FLAGS) $(if $(FILTER),--filter '$(FILTER)')

# Renews docs/filters, the typed methods, Core Image's builders and the tests' exported recipes from the filters' descriptors.
.PHONY: reference
reference:
	IMGDSL_RENEW_DOCS=1 swift test $(FLAGS) --filter 'FilterReferenceTests|GeneratedSourceTests'

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FOLDERS)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FOLDERS)

clean:
	rm -rf .build .venv dist out.png

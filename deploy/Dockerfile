# Build from the project's root: docker build -f deploy/Dockerfile .
ARG BUILD_IMAGE=docker.io/library/rust:1.95-bookworm
ARG RUNTIME_IMAGE=scratch

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
# Linked statically, so the final image needs no system. Naming the target keeps the flag off build scripts.
ENV RUSTFLAGS="-C target-feature=+crt-static" CARGO_BUILD_TARGET=host-tuple

# The dependencies alone first: this layer is reused until the manifest or the lock file changes.
COPY Cargo.toml Cargo.lock ./
RUN mkdir -p src tests/bench \
 && touch src/lib.rs tests/bench/solver.rs tests/bench/load.rs \
 && cargo build --release --locked --lib

COPY src src
RUN touch src/lib.rs \
 && cargo build --release --locked --bin hangman \
 && install -D target/*/release/hangman /image/usr/local/bin/hangman \
 && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
 && mkdir /data

FROM ${RUNTIME_IMAGE}
COPY --from=build /image/ /
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV PATH=/usr/local/bin HANGMAN_DATABASE=/data/hangman.db HANGMAN_LISTEN=0.0.0.0:8080 TMPDIR=/data
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s CMD ["hangman", "health"]
ENTRYPOINT ["hangman"]
CMD ["bot"]

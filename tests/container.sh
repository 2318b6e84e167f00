#!/usr/bin/env bash
# Validates the compose files, builds deploy/Dockerfile, and plays a game across a replaced container.
#
#   tests/container.sh             with the public base image
#   tests/container.sh --stand-in  with no registry: the base is made from debootstrap and this toolchain (as root)
#
# Needs podman with runc, and `docker compose` or `docker-compose`, which need no engine for this.
set -euo pipefail
cd "$(dirname "$0")/.."

export CONTAINER_ENGINE=${CONTAINER_ENGINE:-podman --runtime runc}
name=hangman-container-test
base=localhost/hangman-build-stand-in
largest_bytes=40000000
scratch=$(mktemp -d)

clean_up() {
  $CONTAINER_ENGINE rm --force "$name" >/dev/null 2>&1 || true
  $CONTAINER_ENGINE volume rm --force "$name" >/dev/null 2>&1 || true
  rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT

validate_compose_files() {
  local compose=(docker compose)
  docker compose version >/dev/null 2>&1 || compose=(docker-compose)
  cp -r deploy "$scratch/deploy"
  printf 'TELOXIDE_TOKEN=1:x\nHANGMAN_DOMAIN=example.org\nPOSTGRES_PASSWORD=x\n' >"$scratch/deploy/.env"
  for file in "$scratch"/deploy/compose*.yaml; do
    "${compose[@]}" --file "$file" config --quiet
    echo "valid: ${file##*/}"
  done
}

# The crates go in too, so that the build needs no network.
make_stand_in() {
  local root=$scratch/root mirror
  mirror=$(apt-get indextargets --format '$(REPO_URI)' | grep -v security | sed -n 1p)
  debootstrap --variant=minbase --include=gcc,make,libc6-dev,ca-certificates bookworm "$root" "$mirror" >/dev/null
  cp -a "$(rustc --print sysroot)"/{bin,lib} "$root/usr/local/"
  mkdir "$root/.cargo"
  cargo vendor --locked "$root/vendor" 2>/dev/null | sed "s|$root||" >"$root/.cargo/config.toml"
  tar -C "$root" -c . | $CONTAINER_ENGINE import --change 'ENV PATH=/usr/local/bin:/usr/bin:/bin' - "$base"
}

validate_compose_files
build=(build --network host --ulimit nofile=1024:1024 --ulimit nproc=1024:1024 --file deploy/Dockerfile --tag "$name")
if [[ ${1-} == --stand-in ]]; then
  $CONTAINER_ENGINE image inspect "$base" >/dev/null 2>&1 || make_stand_in
  build+=(--build-arg "BUILD_IMAGE=$base")
fi
# The OCI format, podman's default, has no health check.
BUILDAH_FORMAT=docker $CONTAINER_ENGINE "${build[@]}" .

bytes=$($CONTAINER_ENGINE image inspect --format '{{.Size}}' "$name")
echo "image: $bytes bytes"
((bytes < largest_bytes))
cargo test --locked --test bot -- --ignored container::

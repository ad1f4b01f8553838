#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. Everything slow happens here.
set -euo pipefail
cd "$(dirname "$0")"

# The order is that of versions, in which 1.99 comes before 1.100.
installed_version=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) || installed_version=0
if ! printf '%s\n' @RUST@ "$installed_version" | sort --version-sort --check=quiet; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates curl gcc libc6-dev
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --profile minimal --default-toolchain @RUST@
    export PATH="$HOME/.cargo/bin:$PATH"
fi

# A submission may be built by another account, which has to reach the compiler and the engine.
umask 022
chmod a+x .. . course
sysroot=$(rustc --print sysroot)
mkdir -p toolchain
cp -alf "$sysroot"/{bin,lib} toolchain 2>/dev/null || cp -a "$sysroot"/{bin,lib} toolchain
export RUSTC="$PWD/toolchain/bin/rustc"
declare -p HOME PATH RUSTC ${RUSTUP_HOME:+RUSTUP_HOME} ${CARGO_HOME:+CARGO_HOME} >environment

cd course
chmod 600 secret-cases.json
cargo install --locked --profile dev --path support/classroom --bin rocks-autograder --root ..
../bin/rocks-autograder . prepare

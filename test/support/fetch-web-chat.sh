#!/usr/bin/env bash
# Fetches the one file of Microsoft's Web Chat that the tests load. As a dependency it would bring 425 packages.
set -euo pipefail
cache="$(dirname "$0")/../../node_modules/.cache"
mkdir -p "$cache"
cd "$cache"
tarball=$(npm pack --silent botframework-webchat@4.18.1)
tar -xzf "$tarball" --strip-components=2 package/dist/webchat.js
rm "$tarball"

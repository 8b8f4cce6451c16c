#!/usr/bin/env bash
# Packs .env, the shop in data/shop and the embedded store into backups/, while the bot runs or not, and keeps
# those of the last 14 days. A SHOP_DIR, another DATA_DIR or Redis needs a backup of its own: see docs/operations.md.
set -euo pipefail
cd "$(dirname "$0")/.."
# A backup holds secret keys and customers' details.
umask 077

[ -f data/tongdai.db ] && [ -d data/shop ] || { echo "There is no shop and store in $PWD/data." >&2; exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p backups "$work/data"

# Copying the file would miss the latest writes.
sqlite3 data/tongdai.db ".timeout 10000" ".backup '$work/data/tongdai.db'"
cp -a data/shop "$work/data/"
[ ! -f .env ] || cp .env "$work/"

archive="backups/tongdai-$(date +%F-%H%M).tar.gz"
(cd "$work" && tar -czf - $(ls -A)) >"$archive"
find backups -name 'tongdai-*.tar.gz' -mtime +13 -delete
echo "$PWD/$archive"

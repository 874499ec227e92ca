# Trunk's post-build hook. It finds its own tools, so that plain `trunk serve` works in a fresh clone.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

need_node
if [ "$TRUNK_PROFILE" = release ]; then need_bundle_licenses; fi
node scripts/lib/bundle.mjs

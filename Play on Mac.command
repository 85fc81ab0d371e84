#!/bin/sh
# Double-click this to play. The window that opens is the server: keep it open.
exec "$(dirname "$0")/scripts/play" "$@"

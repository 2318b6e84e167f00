#!/usr/bin/env bash
# Prints the share of each pack that hunspell accepts, and the words that it does not. For checking only.
#   apt-get install hunspell hunspell-{en-us,es,ru,de-de,fr,pt-br,it,uk,eu}
set -euo pipefail
cd "$(dirname "$0")/../src/words/packs"
export LC_ALL=C.UTF-8

check() {
  local words rejected
  words=$(tail -n +2 "$2" | cut -f "$3" | sort -u)
  rejected=$(hunspell -i utf-8 -d "$1" -L <<<"$words")
  echo "$1: $(grep -c . <<<"$rejected" || true) of $(wc -l <<<"$words") rejected: $(paste -sd ' ' <<<"$rejected")"
}

check en_US english.tsv 1
column=2
for dictionary in es_ES ru_RU de_DE fr_FR pt_BR it_IT uk_UA eu; do
  check "$dictionary" concepts.tsv $((column++))
done

#!/usr/bin/env bash
# Prints how many of the words of each pack, and of its lessons' sentences, hunspell does not know, and which. For checking only.
#   apt-get install hunspell hunspell-{en-us,es,ru,de-de,fr,pt-br,it,uk,eu,pl,tr,id}
set -euo pipefail
cd "$(dirname "$0")/../src/words"
export LC_ALL=C.UTF-8

check() {
  local words rejected
  words=$(tail -n +2 "packs/$2" | cut -f "$3" | grep -v '^(' | sort -u)
  rejected=$(hunspell -i utf-8 -d "$1" -L <<<"$words")
  echo "$1: $(grep -c . <<<"$rejected" || true) of $(wc -l <<<"$words") rejected: $(paste -sd ' ' <<<"$rejected")"
  rejected=$(tail -n +2 "lessons/${1%_*}.tsv" | cut -f 4 | hunspell -i utf-8 -d "$1" -l | sort -u)
  echo "$1 sentences: $(grep -c . <<<"$rejected" || true) words rejected: $(paste -sd ' ' <<<"$rejected")"
}

check en_US english.tsv 1
for dictionary in es_ES ru_RU de_DE fr_FR pt_BR it_IT uk_UA eu pl_PL tr_TR id_ID; do
  check "$dictionary" "${dictionary%_*}.tsv" 3
done

#!/usr/bin/env bash
# Usage: fuzz/run.sh [SECONDS [TARGET...]]
# Fuzzes each target for so many seconds of CPU time, 600 by default, and fails if any finds a fault. Needs cargo-fuzz
# and a C++ compiler. LISTENER names the program that makes seeds. Without it, a debug build is made.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-600}
[[ $seconds =~ ^[0-9]+$ ]] || { echo "usage: fuzz/run.sh [SECONDS [TARGET...]]" >&2; exit 2; }
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(logic cases conditions english protocol snapshots packs)
declare -A longest=([logic]=2048 [cases]=4096 [conditions]=512 [english]=512 [protocol]=2048 [snapshots]=8192 [packs]=4096)
work=fuzz/target/run

# Writes each paragraph of the input to a new file in a folder, after a first line if one is given.
paragraphs() {
    awk -v RS= -v stem="$1/$(find "$1" -type f | wc -l)-" -v first="${2:+$2\n}" '{ print first $0 > (stem NR); close(stem NR) }'
}

in_fives() {
    awk '{ print } NR % 5 == 0 { print "" }'
}

# What the players of a built-in game say in its tests, in paragraphs.
lines_of() {
    if [ "$1" = plain ]; then
        sed -n 's/^you> //p; s/^==.*//p' tests/transcripts/*.txt
    else
        sed -n 's/^> //p' "games/$1"/tests/*.txt | awk 'NR <= 100' | in_fives
    fi
}

seed_logic() {
    cat lexicon/*.lisp kb/*.krf cases/*.case | paragraphs "$1"
}

seed_cases() {
    cp cases/*.case cases/*/*.case "$1"
    grep -zoP '"\K\((sme|def|in-|listener)[^"]*' tests/analogy/files.rs | sed 's/\x0/\n\n/g; s/\\n/\n/g' | paragraphs "$1"
}

seed_conditions() {
    {
        grep -ohP '(condition|when): \K[^"].*' games/*/*.yaml | awk 'NR % 10 == 0'
        grep -oP '\x60\K\w+\([^\x60]*(?=\x60)|^\w+\(.*' docs/conditions.md
        echo "gold * price - 3 % 2 >= round(count(offers) / 2) or not alarm and name + '!' != kept"
    } | sort -u | sed 's/$/\nyeah sure, I offer jazz and 3 coins\n/' | paragraphs "$1"
}

seed_english() {
    for game in games/*; do
        lines_of "${game#*/}" | paragraphs "$1" "${game#*/}"
    done
}

seed_protocol() {
    local npc
    sed -n '3~3G; p' tests/server/requests.jsonl | paragraphs "$1" inn
    awk 'NR <= 3 { start = start $0 "\n"; next } { print start $0 "\n" }' tests/server/requests.jsonl | paragraphs "$1" plain
    for game in games/*; do
        npc=$(echo '{"op": "game"}' | "$LISTENER" rpc --game "$game" --memory :memory: | grep -oP '"npcs":\[.*?"id":"\K[^"]*' || echo wub)
        lines_of "${game#*/}" | tr -d '"\134' | sed "/./s/.*/{\"op\": \"say\", \"npc\": \"$npc\", \"player\": \"fred\", \"text\": \"&\"}/" |
            awk -v RS= -v ORS='\n\n' 'NR <= 3 || (NR % 4 == 0 && NR > 20)' | paragraphs "$1" "${game#*/}"
    done
}

# What each of the protocol's seeds leaves in memory, without the last line, which the target adds.
seed_snapshots() {
    local requests memory
    requests=$(mktemp -d)
    seed_protocol "$requests"
    for file in "$requests"/*; do
        memory=(--game "$(head -n 1 "$file")" --memory "$file.db")
        tail -n +2 "$file" | "$LISTENER" rpc "${memory[@]}" >/dev/null
        { head -n 1 "$file"; "$LISTENER" memory export "${memory[@]}" | sed '$d'; } >"$1/${file##*/}"
    done
    rm -r "$requests"
}

seed_packs() {
    sed -n '/^\x60\{3\}lisp/,/^\x60\{3\}$/{s/^\x60.*//; p}' docs/knowledge.md docs/reasoning.md | cat - kb/rules/{kinds,having}.krf | paragraphs "$1"
    grep -zoP '"\K(\(|/a/)[^"]{20,}' tests/knowledge/importing.rs | sed 's/\x0/\n\n/g; s/\\n/\n/g; s/\\t/\t/g' | paragraphs "$1"
    for file in "$1"/*; do
        # Some of these are the tests' faulty texts, which are seeds as they stand.
        "$LISTENER" kb import "$file" --output "$file.pack" &>/dev/null || true
    done
    cp tests/knowledge/*.pack "$1"
}

# The commonest words of the seeds, and numbers at the edges of their types.
dictionary() {
    {
        cat "$1"/* | LC_ALL=C grep -aoE '[A-Za-z_][A-Za-z_:.-]{1,24}[ (]?' | sort | uniq -c | sort -rn | awk 'NR <= 2000' | sed 's/^ *[0-9]* //'
        printf '%s\n' 0 -1 255 2147483647 4294967295 9223372036854775807 18446744073709551615 1e308
    } | sed 's/.*/"&"/'
}

# libFuzzer's own limit is in wall time, of which a busy machine gives it less. SIGUSR1 makes it stop and report.
fuzz() {
    local spent=0
    "$binaries/$1" "fuzz/corpus/$1" "$work/$1" -dict="$work/$1.dict" -artifact_prefix="fuzz/artifacts/$1/" \
        -max_len="${longest[$1]}" -timeout="${TIMEOUT:-60}" -report_slow_units=3 -print_final_stats=1 &>"$work/$1.log" &
    trap 'kill $!' EXIT
    while [ "$spent" -lt "$seconds" ] && sleep 1 && now=$(ps -o cputimes= -p $!); do
        spent=$((now))
    done
    kill -USR1 $! 2>/dev/null || true
    trap - EXIT
    if wait $!; then
        echo "$1: $(grep -oP 'number_of_executed_units: *\K\d+' "$work/$1.log") executions in $spent s"
    else
        echo "$1: failed after $spent s; see $work/$1.log"
        status=1
    fi
}

if [ -z "${LISTENER:-}" ]; then
    cargo build --locked --bin listener
    LISTENER=target/debug/listener
fi
# Listener denies unsafe code, so checked arithmetic and assertions are worth more than a sanitizer.
cargo fuzz build --sanitizer none --release --debug-assertions --codegen-units 64 --target-dir fuzz/target
binaries=fuzz/target/$(rustc -vV | sed -n 's/^host: //p')/release

status=0
for target in "${targets[@]}"; do
    [ -n "${longest[$target]:-}" ] || { echo "there is no target $target" >&2; exit 2; }
    rm -rf "${work:?}/$target"
    mkdir -p "$work/$target" "fuzz/corpus/$target" "fuzz/artifacts/$target"
    "seed_$target" "$work/$target"
    dictionary "$work/$target" >"$work/$target.dict"
    fuzz "$target"
done
[ $status = 0 ]

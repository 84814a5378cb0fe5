#!/usr/bin/env bash
# Plays games with a small real model, and reports what the check made of its words. docs/models.md has the details.
#
#   benches/llm/trial.sh MODEL.gguf [ARGUMENT...]     with a ready model
#   benches/llm/trial.sh CONVERTER.py [ARGUMENT...]   downloads the model, and converts it once
#
# The arguments are for play.py. Needs micromamba, Python 3.11 or later and curl. Everything is kept under target/llm.
set -euo pipefail

if [[ $# -lt 1 || ! -f $1 ]]; then
  sed -n '2,7s/^# \{0,1\}//p' "$0" >&2
  exit 2
fi
given=$(realpath "$1")
shift
root=$(realpath "$(dirname "$0")/../..")
work=${LLM_WORK:-$root/target/llm}
port=${LLM_PORT:-18080}
mkdir -p "$work"

if [[ ! -x $work/env/bin/llama-server ]]; then
  micromamba create --yes --quiet --prefix "$work/env" --channel conda-forge 'llama.cpp=*=cpu*'
fi

model=$given
if [[ $given == *.py ]]; then
  model=$work/model.gguf
  if [[ ! -f $model ]]; then
    python3 -m venv "$work/python"
    "$work/python/bin/pip" install --quiet gguf numpy huggingface_hub
    "$work/python/bin/hf" download HuggingFaceTB/SmolLM2-360M-Instruct --local-dir "$work/weights" \
      config.json tokenizer.json tokenizer_config.json model.safetensors
    # llama.cpp's own converter names its output with a flag, and needs more packages.
    if grep -q -e --outfile "$given"; then
      "$work/python/bin/pip" install --quiet torch transformers sentencepiece
      "$work/python/bin/python" "$given" "$work/weights" --outtype q8_0 --outfile "$model.part"
    else
      "$work/python/bin/python" "$given" "$work/weights" "$model.part"
    fi
    mv "$model.part" "$model"
  fi
fi

if [[ -z ${LISTENER:-} ]]; then
  cargo build --release --manifest-path "$root/Cargo.toml"
  LISTENER=$root/target/release/listener
fi

"$work/env/bin/llama-server" --model "$model" --host 127.0.0.1 --port "$port" --ctx-size 8192 --parallel 2 \
  >"$work/server.log" 2>&1 &
server=$!
trap 'kill "$server" 2>/dev/null && wait "$server"' EXIT
until grep -q 'listening' "$work/server.log" && curl --silent --fail --noproxy '*' "http://127.0.0.1:$port/health" >/dev/null; do
  if ! kill -0 "$server" 2>/dev/null; then
    tail "$work/server.log" >&2
    exit 1
  fi
  sleep 0.5
done

python3 "$root/benches/llm/play.py" --program "$LISTENER" --url "http://127.0.0.1:$port/v1" --log "$work/turns.jsonl" "$@"

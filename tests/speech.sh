#!/usr/bin/env bash
# Runs the end-to-end test of speech against a real Piper server, which it installs under target/piper.
# It needs python3 with venv, and opusdec from opus-tools.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=${CARGO_TARGET_DIR:-target}/piper
voice=en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
if [[ ! -f $folder/$voice ]]; then
  python3 -m venv "$folder/venv"
  "$folder/venv/bin/pip" install --quiet 'piper-tts[http]==1.8.*' huggingface_hub
  "$folder/venv/bin/hf" download rhasspy/piper-voices "$voice.json" "$voice" --local-dir "$folder" >/dev/null
fi

port=$((30000 + RANDOM % 2000))
"$folder/venv/bin/python" -m piper.http_server -m "$folder/$voice" --host 127.0.0.1 --port $port &>"$folder/log" &
trap 'kill $!' EXIT
HANGMAN_TEST_PIPER=http://127.0.0.1:$port cargo test --locked --test bot -- --ignored speech::

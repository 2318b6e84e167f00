# compose.yaml with a Piper server, which speaks the words. It uses the same data, and publishes no port.
#   docker compose -f deploy/compose.speech.yaml up -d --build
name: hangman

services:
  bot:
    extends: {file: compose.yaml, service: bot}
    environment:
      HANGMAN_SPEECH_URL: http://speech:5000

  speech:
    build:
      dockerfile_inline: |
        FROM docker.io/library/python:3.12-slim
        RUN pip install --no-cache-dir 'piper-tts[http]==1.8.*' && install -d -o 65532 /voices
        USER 65532:65532
        WORKDIR /voices
    environment:
      # Names from rhasspy/piper-voices, one a language. Each is fetched at the first start, and has its own licence.
      VOICES: >-
        ${HANGMAN_VOICES:-en_US-ljspeech-medium es_ES-davefx-medium de_DE-thorsten-medium fr_FR-siwis-medium
        it_IT-paola-medium pt_BR-faber-medium ru_RU-dmitri-medium uk_UA-ukrainian_tts-medium pl_PL-gosia-medium
        tr_TR-dfki-medium}
    command:
      - sh
      - -c
      - |
        for voice in $$VOICES; do
          python -m piper.download_voices "$$voice" || echo "could not fetch $$voice"
        done
        exec python -m piper.http_server -m "$${VOICES%% *}" --host 0.0.0.0 --sentence-silence 0.4
    volumes:
      - voices:/voices
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "3"}

volumes:
  data:
  voices:

# Long polling and SQLite. No port is published.
#   docker compose -f deploy/compose.yaml up -d --build
name: hangman

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      TELOXIDE_TOKEN: ${TELOXIDE_TOKEN:?set it in deploy/.env}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    stop_grace_period: 15s
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "3"}

volumes:
  data:

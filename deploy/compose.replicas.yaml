# Two replicas on PostgreSQL, behind one webhook.
#   docker compose -f deploy/compose.replicas.yaml up -d --build
name: hangman

x-replica: &replica
  extends: {file: compose.webhook.yaml, service: bot}
  environment:
    HANGMAN_DATABASE: postgres://hangman:${POSTGRES_PASSWORD:?set it in deploy/.env}@database/hangman
  depends_on:
    database: {condition: service_healthy}

services:
  # Two services rather than one scaled, so that each can be replaced while the other serves.
  bot-a: *replica
  bot-b: *replica

  proxy:
    extends: {file: compose.webhook.yaml, service: proxy}
    environment:
      HANGMAN_UPSTREAMS: bot-a:8080 bot-b:8080

  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: hangman
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hangman]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  # The replicas keep nothing here. It is mounted so that `hangman copy` can read an earlier SQLite store.
  data:
  certificates:
  database:

# A webhook and the page behind Caddy, which gets its own certificate. It uses the same data as compose.yaml.
#   docker compose -f deploy/compose.webhook.yaml up -d --build
name: hangman

services:
  bot:
    extends: {file: compose.yaml, service: bot}
    environment:
      HANGMAN_WEBHOOK_URL: https://${HANGMAN_DOMAIN:?set it in deploy/.env}/telegram
      HANGMAN_PUBLIC_URL: https://${HANGMAN_DOMAIN}

  proxy:
    image: docker.io/library/caddy:2
    ports: ["80:80", "443:443"]
    environment:
      HANGMAN_DOMAIN: ${HANGMAN_DOMAIN}
      HANGMAN_UPSTREAMS: bot:8080
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    restart: unless-stopped

volumes:
  data:
  certificates:

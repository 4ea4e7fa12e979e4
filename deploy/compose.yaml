# docker compose -f deploy/compose.yaml up
# For HTTPS at a domain, see compose.caddy.yaml.
name: pacman

services:
  server:
    image: pacman-server
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    pull_policy: build
    ports:
      - "${PACMAN_PORT:-7256}:${PACMAN_PORT:-7256}/udp"
      - "${PACMAN_PORT:-7256}:${PACMAN_PORT:-7256}/tcp"
    # Settings go in deploy/.env, as in PACMAN_MODE=versus.
    env_file:
      - {path: .env, required: false}
    # These can come from your shell as well.
    environment:
      - PACMAN_PORT
      - PACMAN_NAME
      - PACMAN_MODE
      - PACMAN_PASSWORD
      - PACMAN_DRAIN
      - PACMAN_PUBLIC_URL
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    # Only a drain ever uses this. Keep it longer than PACMAN_DRAIN.
    stop_grace_period: 10m
    logging:
      driver: local

networks:
  default:
    # Otherwise Docker proxies IPv6 players, who then share one address and its limits.
    enable_ipv6: true

volumes:
  data:

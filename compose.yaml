# Two instances on one Redis, serving the shop in ./shop. Untried: no container engine has run this file.
x-bot: &bot
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file:
    - path: .env
      required: false
  environment:
    HOST: 0.0.0.0
    PORT: 3978
    SHOP_DIR: /shop
    DATA_DIR: /data
    REDIS_URL: redis://redis:6379
  volumes:
    - ./shop:/shop:ro
  depends_on:
    redis:
      condition: service_healthy

services:
  # The ports are for a reverse proxy on the host, which adds TLS.
  bot-1:
    <<: *bot
    ports: ["127.0.0.1:3978:3978"]
  bot-2:
    <<: *bot
    ports: ["127.0.0.1:3979:3978"]
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 60

volumes:
  redis:

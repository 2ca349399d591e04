# Mettle with PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then:
#   docker compose up --build --detach
services:
  mettle:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
      DATABASE_URL: postgres://mettle:${POSTGRES_PASSWORD}@postgres/mettle
      # Mettle takes an empty variable as unset.
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
      FORGET_AFTER_DAYS: ${FORGET_AFTER_DAYS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      HEALTH_HOST: ${HEALTH_HOST:-}
      HEALTH_PORT: ${HEALTH_PORT:-9100} # The image's health check needs one.
    volumes:
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy
    # Docker doubles its wait after each quick failure, and Mettle never spends its last logins.
    restart: unless-stopped
    stop_grace_period: 90s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: mettle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=mettle"]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  backups:
  postgres:

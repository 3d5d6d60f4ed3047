# The registry on PostgreSQL, at http://127.0.0.1:3000. See docs/operating.md.
name: labeltype

services:
  registry:
    build: .
    environment:
      DATABASE_URL: postgresql://labeltype@postgres/labeltype
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}
      LABELTYPE_ADMIN_TOKEN: ${LABELTYPE_ADMIN_TOKEN:?make one with openssl rand -hex 32}
    ports:
      - 127.0.0.1:3000:3000
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:3000/readyz').then((r) => process.exit(r.ok ? 0 : 1))",
        ]
      interval: 10s
      start_period: 30s
    read_only: true
    restart: unless-stopped
    stop_grace_period: 30s

  postgres:
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: labeltype
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's set-up server does not listen on.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, labeltype]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:

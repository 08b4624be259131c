name: sealed-orders

services:
  umpire:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: sealed-orders
    restart: unless-stopped
    env_file: .env
    environment:
      SEALED_ORDERS_BASE_URL: https://${DOMAIN:?Set DOMAIN in docker/.env}/
      # No port is published, so only Caddy can reach it.
      SEALED_ORDERS_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - games:/data
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:-} --to umpire:8080
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    logging: *rotated

volumes:
  games:
  certificates:

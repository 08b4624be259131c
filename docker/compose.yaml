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
      # Where Caddy looks for it, whatever .env says.
      SEALED_ORDERS_LISTEN: 0.0.0.0:8080
      # No port is published, so only Caddy can reach it.
      SEALED_ORDERS_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fd6b:52e1:9c07::/64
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
    # Caddy offers HTTP/3, which browsers then try by UDP.
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
    logging: *rotated

# On a network with IPv4 alone, Docker relays each IPv6 visitor from its own gateway's address, and
# they all share one allowance. Engines before 27 choose no IPv6 subnet by themselves.
networks:
  default:
    enable_ipv6: ${IPV6:-true}
    ipam:
      config:
        - subnet: fd6b:52e1:9c07::/64

volumes:
  games:
  certificates:

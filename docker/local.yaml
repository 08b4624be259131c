# For this machine alone, with no domain: docker compose -f docker/local.yaml up --build
name: sealed-orders-local

services:
  umpire:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      SEALED_ORDERS_BASE_URL: http://127.0.0.1:8080/
    ports: ["127.0.0.1:8080:8080"]
    volumes:
      - games:/data
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

volumes:
  games:

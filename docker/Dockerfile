# From the top of the checkout: docker build -f docker/Dockerfile -t sealed-orders .
ARG BASE=debian:trixie-slim

FROM ${BASE} AS build
COPY scripts/build-packages.txt /src/scripts/
RUN apt-get update \
 && grep -v '^#' /src/scripts/build-packages.txt \
  | DEBIAN_FRONTEND=noninteractive xargs apt-get satisfy -y -qq --no-install-recommends dpkg-dev file
COPY . /src
WORKDIR /src
RUN bash -c 'source scripts/setup.sh \
 && cmake -S . -B build -G Ninja && cmake --build build --parallel "$(compile_jobs)"' \
 && cpack --config build/CPackConfig.cmake -B /package

# The package brings its user and the libraries that it needs, and no more.
FROM ${BASE}
COPY --from=build /package/*.deb /tmp/
RUN groupadd --system --gid 745 sealed-orders \
 && useradd --system --uid 745 --gid 745 --home-dir /data sealed-orders \
 && install -d -m 700 -o sealed-orders -g sealed-orders /data \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/*.deb \
 && apt-get clean && rm -rf /tmp/*.deb /var/lib/apt/lists/*

# It listens on every address at $PORT, which a hosting platform may set.
ENV SEALED_ORDERS_DATA=/data PORT=8080
USER 745:745
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["sealed-orders", "health"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["sealed-orders"]
CMD ["serve"]

# Build from the root of the checkout: docker build -f deploy/Dockerfile -t pacman-server .

ARG BASE=debian:12-slim
# The makers' image of micromamba, which installs Emscripten.
ARG MICROMAMBA=mambaorg/micromamba:2
# "prebuilt" takes the browser client from build/web, and needs neither that image nor Emscripten.
ARG WEB

FROM ${MICROMAMBA} AS micromamba

FROM ${BASE} AS web-compiled
COPY --from=micromamba /bin/micromamba /usr/bin/
COPY --from=micromamba /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
WORKDIR /src
COPY . .
RUN ./run web --build-only

FROM scratch AS web-prebuilt
COPY build/web /src/build/web

# The default is here because Debian 12's buildah ignores an ARG's when it picks the stages to build.
FROM web-${WEB:-compiled} AS web

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/packages.sh scripts/
RUN bash -c 'source scripts/packages.sh && install_packages "${server_packages[@]}"'
COPY . .
ARG BUILD_TYPE=Release
RUN cmake -B build -G Ninja -DCMAKE_BUILD_TYPE="$BUILD_TYPE" -DCMAKE_EXE_LINKER_FLAGS=-s \
        -DPACMAN_CLIENT=OFF -DPACMAN_TESTS=OFF \
    && cmake --build build --parallel "$(nproc)" --target pacman-server \
    && deploy/gather-image /image build

# The server, its libraries, the browser client and a shell.
FROM scratch
LABEL org.opencontainers.image.title="pacman-server" \
      org.opencontainers.image.description="A server for networked multiplayer Pac-Man" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /image/root /
COPY --from=build --chown=10001:10001 /image/data /data
COPY --from=web /src/build/web /usr/share/pacman-net/web
ENV PATH=/usr/bin PACMAN_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 7256/udp 7256/tcp
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s \
    CMD ["/usr/bin/pacman-server", "status"]
ENTRYPOINT ["/usr/bin/pacman-server"]

# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and how they are installed. Sourced by ./run, .ci/run,
# the scripts here and the Dockerfile.

server_packages=(
    g++ cmake ninja-build pkgconf flatbuffers-compiler libflatbuffers-dev libasio-dev libspdlog-dev
    libsodium-dev libcli11-dev libtomlplusplus-dev nlohmann-json3-dev libutf8proc-dev libzstd-dev
    libsqlite3-dev libfmt-dev libboost1.81-dev prometheus-cpp-dev libqrcodegen-dev
    libminiupnpc-dev
)
client_packages=(
    libsfml-dev libx11-dev libpango1.0-dev libpulse-dev libasound2-dev libgl1-mesa-dri
    fonts-dejavu-core
)
test_packages=(
    catch2 python3-pytest python3-pytest-xdist python3-jsonschema python3-pil
    python3-yaml python3-dissononce python3-flatbuffers python3-websocket xvfb xdotool iproute2
    nftables zbar-tools procps pulseaudio pulseaudio-utils openbox dbus-daemon dbus-bin fonts-wqy-microhei
    x11-xkb-utils uim-xim uim-byeoru
)
web_packages=(
    cmake ninja-build flatbuffers-compiler libflatbuffers-dev libfmt-dev libtomlplusplus-dev
    libqrcodegen-dev dpkg-dev esbuild libdeflate-tools
)
windows_packages=(
    g++-mingw-w64-x86-64-posix clang-16 lld-16 llvm-16 gcc make tcl dpkg-dev cmake ninja-build
    flatbuffers-compiler libflatbuffers-dev libasio-dev libspdlog-dev libcli11-dev
    libtomlplusplus-dev nlohmann-json3-dev libboost1.81-dev prometheus-cpp-dev catch2
)
wine_packages=(wine wine64)
packaging_packages=(binutils dpkg-dev file libqrcodegen-dev patchelf zip)
browser_packages=(chromium)
bench_packages=(catch2 python3 iproute2)
container_packages=(
    buildah podman runc mmdebstrap containernetworking-plugins iptables iproute2 caddy
)

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "${0##*/}: $*"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# Installs those of the named packages that are missing. With none missing it needs neither root
# nor a network.
install_packages() {
    if ! have dpkg-query || ! have apt-get; then
        say "This system has no apt. If the build fails, install its equivalents of: $*"
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status}=${Package} ' "$@" 2>/dev/null) ||
        true
    for package; do
        [[ " $installed" == *" installed=$package "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local by_hand="as root, run: apt-get install ${missing[*]}"
    if [[ $(id -u) != 0 ]]; then
        have sudo || die "packages are missing and there is no sudo; $by_hand"
        as_root=(sudo)
    fi
    say "Installing ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -y
        -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
    # One broken source need not be one that these packages come from.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --no-install-recommends "${missing[@]}" >&2 ||
        die "the packages could not be installed (see above); $by_hand"
}

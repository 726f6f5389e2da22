#!/bin/bash
# Usage: on-bare-debian.sh TARBALL run|test...
# Makes a minimal Debian 12 with debootstrap, adds only make, and tries `make run` or `make test`.
# The mirror and proxies are this machine's. Needs root, and about 3 GB in $TMPDIR.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

root=$work/root
tarball=$1
shift
[ "$(id -u)" -eq 0 ] || fail "debootstrap needs root"

# shellcheck disable=SC2016 # apt's own variable
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Created-By: Packages' | sed -n 1p)
[ -n "$mirror" ] || fail "apt knows no Debian mirror; run apt-get update"
eval "$(apt-config shell http_proxy Acquire::http::Proxy https_proxy Acquire::https::Proxy)"
export http_proxy https_proxy

debootstrap --variant=minbase bookworm "$root" "$mirror" >"$work/log" 2>&1 ||
    fail "debootstrap: $(tail "$work/log")"
cp /etc/hosts "$root/etc/"
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d" # start no daemons
mkdir "$root/zchess"
tar -xzf "$tarball" -C "$root/zchess" --strip-components=1

settings=(HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin TERM=dumb "JOBS=${JOBS:-$(nproc)}")
for name in http_proxy https_proxy no_proxy; do
    [ -z "${!name:-}" ] || settings+=("$name=${!name}")
done
if command -v npm >/dev/null; then
    settings+=("npm_config_registry=$(npm config get registry)")
fi
if [ -f "${NODE_EXTRA_CA_CERTS:-}" ]; then
    cp "$NODE_EXTRA_CA_CERTS" "$root/etc/extra-ca.pem"
    settings+=(NODE_EXTRA_CA_CERTS=/etc/extra-ca.pem)
fi

# The mounts exist only for the command, so none is left to trouble the clean-up.
cat >"$work/inside" <<SCRIPT
#!/bin/bash
set -e
mount --bind ${root@Q} ${root@Q}
for folder in /dev /proc /sys; do mount --rbind "\$folder" ${root@Q}"\$folder"; done
exec chroot ${root@Q} env -i -C /zchess ${settings[*]@Q} "\$@"
SCRIPT
chmod 700 "$work/inside"
inside=(unshare --mount "$work/inside")

"${inside[@]}" sh -c 'apt-get update -qq && apt-get install -y -qq --no-install-recommends make' \
    >"$work/log" 2>&1 || fail "installing make: $(tail "$work/log")"
for step in "$@"; do
    if [ "$step" = run ]; then
        "$here/visit.sh" 3600 "${inside[*]@Q} make run"
    else
        "${inside[@]}" make "$step"
    fi
    echo "ok    make $step on a bare Debian 12"
done

"""A room's link, and the address by which other devices find this computer."""

import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

ROOM = r"(?:#|%23)([\w-]{22})(?![\w-])"  # a chat app may have escaped the "#"
LINK = re.compile(
    r"(?:(https?)://)?([\w.:\[\]-]{1,200})(/[\w./~-]{0,200})?(?:\?[^\s#]*?)?" + ROOM, re.ASCII | re.IGNORECASE
)
HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]  # likeliest first
# Adapters of containers, virtual machines and VPNs.
VIRTUAL = re.compile(
    r"docker|podman|^br-|bridge|veth|virbr|vmnet|vnic|vbox|virtual|vmware|wsl|^lx[cd]|^cni"
    r"|tun|tap|vpn|^wg|wireguard|tailscale|^zt|zerotier|^ppp|ipsec",
    re.IGNORECASE,
)
LONGEST_TEXT = 1000


def link_in(text: str) -> str | None:
    """Finds the link in what a friend has sent, perhaps with words round it, or without its "http://"."""
    found = LINK.search(text) if len(text) <= LONGEST_TEXT else None
    return found and f"{(found[1] or 'http').lower()}://{found[2]}{found[3] or '/'}#{found[4]}"


def room_in(path: str) -> str | None:
    found = re.search(ROOM, path, re.ASCII)
    return found and found[1]


def socket_and_room(link: str) -> tuple[str, str]:
    """The room's id comes after the "#", which a browser sends to no server, and so to no proxy's log."""
    page, _, room = link.partition("#")
    parts = urlsplit(page)
    return f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{parts.path.rpartition('/')[0]}/ws", room


def page_at(address: str, port: int) -> str:
    return f"http://{f'[{address}]' if ':' in address else address}:{port}/"


def own_addresses() -> list[str]:
    """Returns first the addresses that a phone is likeliest to reach. Nothing is sent to find them."""
    import ifaddr  # here, like segno below, so that reading a link needs neither

    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            home = next((rank for rank, net in enumerate(HOME_NETWORKS) if address in net), len(HOME_NETWORKS))
            if not (address.is_loopback or address.is_link_local):
                ranked.append((bool(VIRTUAL.search(adapter.nice_name)), home, str(address)))
    return [address for *_, address in sorted(ranked)] or ["127.0.0.1"]


@lru_cache(maxsize=256)
def qr_code(link: str) -> list[str]:
    """Returns the code as rows of 0 and 1."""
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(link, mask=2).matrix]  # choosing a mask takes long

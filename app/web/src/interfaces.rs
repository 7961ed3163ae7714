//! Which of this machine's addresses go on the invitation.

use std::net::{IpAddr, SocketAddr};

use if_addrs::{IfAddr, Interface};

/// How the adapters of VPNs, virtual machines and containers begin their names, in lower case.
const VIRTUAL_PREFIXES: [&str; 16] = [
    "br-", "bridge", "cni", "docker", "ham", "ipsec", "lxc", "lxd", "podman", "ppp", "tap", "tun", "utun", "veth",
    "wg", "zt",
];
/// Words that mark such an adapter anywhere in its name.
const VIRTUAL_WORDS: [&str; 11] =
    ["nordlynx", "tailscale", "vbox", "virbr", "virtual", "vmnet", "vmware", "vpn", "warp", "wireguard", "zerotier"];

/// The addresses that guests may dial to reach a socket, of which there is at least one. If it is bound to all
/// addresses, they are those of the interfaces that are up, with the likeliest to be the home network's first.
/// Loopback is listed only if there is no other.
pub fn dialable_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    dialable(bound, &if_addrs::get_if_addrs().unwrap_or_default())
}

fn dialable(bound: SocketAddr, interfaces: &[Interface]) -> Vec<SocketAddr> {
    // Some systems give loopback no state at all.
    let usable = interfaces.iter().filter(|own| own.is_loopback() || own.is_oper_up());
    let of_family = usable.filter(|own| bound.ip().is_unspecified() && own.ip().is_ipv4() == bound.is_ipv4());
    // An IPv6 address of the local link cannot be dialled without naming the guest's own interface.
    let mut dialable: Vec<&Interface> = of_family.filter(|own| own.ip().is_ipv4() || !own.is_link_local()).collect();
    if dialable.iter().any(|own| !own.is_loopback()) {
        dialable.retain(|own| !own.is_loopback());
    }
    // The system's order only breaks ties, since Windows lists a VPN first.
    dialable.sort_by_key(|own| {
        (own.is_link_local(), has_virtual_name(own), has_virtual_address(own), !is_in_home_range(own))
    });
    if dialable.is_empty() {
        return vec![bound];
    }
    dialable.iter().map(|own| SocketAddr::new(own.ip(), bound.port())).collect()
}

fn has_virtual_name(interface: &Interface) -> bool {
    let name = interface.name.to_lowercase();
    VIRTUAL_PREFIXES.iter().any(|it| name.starts_with(it)) || VIRTUAL_WORDS.iter().any(|it| name.contains(it))
}

/// Windows calls many virtual adapters just "Ethernet 2", so the address has to tell.
fn has_virtual_address(interface: &Interface) -> bool {
    let IfAddr::V4(address) = &interface.addr else { return false };
    // At home the router has the address that ends in 1. This machine has it in the networks that it makes itself.
    let is_router = address.ip.octets()[3] == 1;
    let is_tunnel = address.prefixlen >= 30;
    // Tailscale and its like use the range that is set aside for carriers.
    let is_carriers = matches!(address.ip.octets(), [100, 64..128, ..]);
    is_router || is_tunnel || is_carriers
}

/// Whether it is in the range that most home routers hand out.
fn is_in_home_range(interface: &Interface) -> bool {
    matches!(interface.ip(), IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]))
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use if_addrs::{IfOperStatus, Ifv4Addr};

    use super::*;

    fn up(name: &str, network: &str) -> Interface {
        let (ip, prefixlen) = network.split_once('/').unwrap();
        let prefixlen = prefixlen.parse().unwrap();
        let netmask = Ipv4Addr::from_bits(u32::MAX << (32 - prefixlen));
        Interface {
            name: name.to_owned(),
            addr: IfAddr::V4(Ifv4Addr { ip: ip.parse().unwrap(), netmask, prefixlen, broadcast: None }),
            index: None,
            oper_status: IfOperStatus::Up,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    fn listed(bound: &str, interfaces: &[Interface]) -> Vec<String> {
        dialable(bound.parse().unwrap(), interfaces).iter().map(SocketAddr::to_string).collect()
    }

    #[test]
    fn the_invitation_names_the_interfaces_that_are_up_with_the_best_first() {
        let interfaces = [
            Interface { oper_status: IfOperStatus::Unknown, ..up("lo", "127.0.0.1/8") },
            Interface { oper_status: IfOperStatus::Down, ..up("docker0", "172.17.0.1/16") },
            up("eth0", "169.254.3.4/16"),
            up("wlan0", "192.168.1.20/24"),
        ];
        assert_eq!(listed("0.0.0.0:7", &interfaces), ["192.168.1.20:7", "169.254.3.4:7"]);
        assert_eq!(listed("0.0.0.0:7", &interfaces[..2]), ["127.0.0.1:7"]);
        assert_eq!(listed("127.0.0.1:7", &interfaces), ["127.0.0.1:7"]);
    }

    #[test]
    fn the_home_network_comes_before_a_vpn_or_a_virtual_machine() {
        for (name, network, home) in [
            ("OpenVPN TAP-Windows6", "192.168.255.6/24", "10.0.0.20"),
            ("vEthernet (WSL)", "172.22.16.5/20", "10.0.0.20"),
            ("utun4", "10.8.0.6/24", "10.0.0.20"),
            ("Ethernet 2", "192.168.56.1/24", "10.0.0.20"),
            ("office", "10.2.0.2/32", "10.0.0.20"),
            ("Ethernet 3", "100.101.5.9/10", "10.0.0.20"),
            ("Ethernet 4", "10.40.7.9/20", "192.168.1.20"),
        ] {
            let other = up(name, network);
            let expected = [format!("{home}:7"), format!("{}:7", other.ip())];
            assert_eq!(listed("0.0.0.0:7", &[other, up("Wi-Fi", &format!("{home}/24"))]), expected, "{name}");
        }
    }
}

//! Which of this machine's addresses goes on the invitation.

use std::net::SocketAddr;

use if_addrs::Interface;

/// The address that guests should dial to reach a socket. If it is bound to all addresses, this is the first interface
/// that is up and reachable by others, or else loopback.
pub fn dialable_address(bound: SocketAddr) -> SocketAddr {
    dialable(bound, &if_addrs::get_if_addrs().unwrap_or_default())
}

fn dialable(bound: SocketAddr, interfaces: &[Interface]) -> SocketAddr {
    // Some systems give loopback no state at all.
    let usable = interfaces.iter().filter(|own| own.is_loopback() || own.is_oper_up());
    let of_family = usable.filter(|own| bound.ip().is_unspecified() && own.ip().is_ipv4() == bound.is_ipv4());
    // An IPv6 address of the local link cannot be dialled without naming the guest's own interface.
    let dialable = of_family.filter(|own| own.ip().is_ipv4() || !own.is_link_local());
    let best = dialable.min_by_key(|own| (own.is_loopback(), own.is_link_local()));
    best.map_or(bound, |own| SocketAddr::new(own.ip(), bound.port()))
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use if_addrs::{IfAddr, IfOperStatus, Ifv4Addr};

    use super::*;

    fn interface(ip: &str, oper_status: IfOperStatus) -> Interface {
        let addr = Ifv4Addr { ip: ip.parse().unwrap(), netmask: Ipv4Addr::BROADCAST, prefixlen: 32, broadcast: None };
        Interface {
            name: String::new(),
            addr: IfAddr::V4(addr),
            index: None,
            oper_status,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    #[test]
    fn the_invitation_names_the_best_interface_that_is_up() {
        let interfaces = [
            interface("127.0.0.1", IfOperStatus::Unknown),
            interface("172.17.0.1", IfOperStatus::Down),
            interface("169.254.3.4", IfOperStatus::Up),
            interface("192.168.1.20", IfOperStatus::Up),
        ];
        let named = |bound: &str, count: usize| dialable(bound.parse().unwrap(), &interfaces[..count]).to_string();
        assert_eq!(named("0.0.0.0:7", 4), "192.168.1.20:7");
        assert_eq!(named("0.0.0.0:7", 3), "169.254.3.4:7");
        assert_eq!(named("0.0.0.0:7", 2), "127.0.0.1:7");
        assert_eq!(named("127.0.0.1:7", 4), "127.0.0.1:7");
    }
}

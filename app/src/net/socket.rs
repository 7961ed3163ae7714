//! A UDP socket with a thread that reads it. Nothing that arrives, and no error in reading, ends it.

use std::io::{self, ErrorKind, IoSliceMut};
use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use quinn_udp::{RecvMeta, Transmit, UdpSocketState};

use super::datagram::is_well_formed;

/// Larger than any datagram, because on Windows one that does not fit is an error.
const BUFFER_BYTES: usize = 64 << 10;
/// Datagrams that wait for the network thread. More are dropped, as the system would drop them.
const BACKLOG: usize = 1024;
/// How long the reader may take to notice that the socket is closed.
const IO_TIMEOUT: Duration = Duration::from_millis(50);

pub enum Arrival {
    /// `to` is which of this machine's addresses it was sent to, where the socket has several.
    Datagram { from: SocketAddr, to: Option<IpAddr>, bytes: Vec<u8> },
    /// The other end's machine says that nothing listens on the port.
    PortClosed,
}

struct Shared {
    socket: UdpSocket,
    /// For a socket on all addresses: it reads and sets which of them a datagram uses.
    addressing: Option<UdpSocketState>,
    arrivals: Sender<Arrival>,
    is_open: AtomicBool,
}

pub struct Socket {
    shared: Arc<Shared>,
    pub arrivals: Receiver<Arrival>,
    reader: Option<JoinHandle<()>>,
}

impl Socket {
    pub fn listening(address: SocketAddr) -> io::Result<Socket> {
        let socket = UdpSocket::bind(address)?;
        let addressing = address.ip().is_unspecified().then(|| UdpSocketState::new((&socket).into())).transpose()?;
        Socket::start(socket, addressing)
    }

    /// It hears only from `remote`, and learns when that port is closed.
    pub fn connected(local: IpAddr, remote: SocketAddr) -> io::Result<Socket> {
        let socket = UdpSocket::bind((local, 0))?;
        socket.connect(remote)?;
        Socket::start(socket, None)
    }

    fn start(socket: UdpSocket, addressing: Option<UdpSocketState>) -> io::Result<Socket> {
        socket.set_nonblocking(false)?;
        socket.set_read_timeout(Some(IO_TIMEOUT))?;
        socket.set_write_timeout(Some(IO_TIMEOUT))?;
        let (sender, arrivals) = bounded(BACKLOG);
        let shared = Arc::new(Shared { socket, addressing, arrivals: sender, is_open: AtomicBool::new(true) });
        let for_reader = Arc::clone(&shared);
        let reader = thread::Builder::new().name("socket".to_owned()).spawn(move || for_reader.read())?;
        Ok(Socket { shared, arrivals, reader: Some(reader) })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.shared.socket.local_addr()
    }

    /// A guest takes an answer only from the address that it dialled, so `from` must be that one.
    pub fn send_to(&self, bytes: &[u8], to: SocketAddr, from: Option<IpAddr>) {
        let Shared { socket, addressing, .. } = &*self.shared;
        let transmit = Transmit { destination: to, ecn: None, contents: bytes, segment_size: None, src_ip: from };
        let sent = match addressing {
            Some(addressing) => addressing.try_send(socket.into(), &transmit),
            None => socket.send_to(bytes, to).map(drop),
        };
        sent.unwrap_or_else(|error| self.shared.handle_error(&error));
    }

    /// Sends on a connected socket.
    pub fn send(&self, bytes: &[u8]) {
        self.shared.socket.send(bytes).map(drop).unwrap_or_else(|error| self.shared.handle_error(&error));
    }
}

/// Waits for the reader, so that the port is free at once for hosting again.
impl Drop for Socket {
    fn drop(&mut self) {
        self.shared.is_open.store(false, Ordering::Relaxed);
        if let Some(reader) = self.reader.take() {
            let _ = reader.join();
        }
    }
}

impl Shared {
    fn read(&self) {
        let mut buffer = vec![0; BUFFER_BYTES];
        while self.is_open.load(Ordering::Relaxed) {
            match self.receive(&mut buffer) {
                // The system may hand over several datagrams of one size from one sender at once.
                Ok(RecvMeta { addr, len, stride, dst_ip, .. }) => {
                    for bytes in buffer[..len].chunks(stride.max(1)).filter(|bytes| is_well_formed(bytes)) {
                        let _ =
                            self.arrivals.try_send(Arrival::Datagram { from: addr, to: dst_ip, bytes: bytes.to_vec() });
                    }
                }
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                Err(error) => {
                    self.handle_error(&error);
                    // An error that lasts must not take a whole core.
                    thread::sleep(Duration::from_millis(1));
                }
            }
        }
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<RecvMeta> {
        let mut meta = [RecvMeta::default()];
        if let Some(addressing) = &self.addressing {
            addressing.recv((&self.socket).into(), &mut [IoSliceMut::new(buffer)], &mut meta)?;
        } else {
            (meta[0].len, meta[0].addr) = self.socket.recv_from(buffer)?;
            meta[0].stride = meta[0].len;
        }
        Ok(meta[0])
    }

    /// An error counts as a lost datagram. Only the timeouts end a connection.
    fn handle_error(&self, error: &io::Error) {
        if matches!(error.kind(), ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset) {
            let _ = self.arrivals.try_send(Arrival::PortClosed);
        } else {
            tracing::debug!("a datagram is lost: {error}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_is_free_as_soon_as_its_socket_is_dropped() {
        let address = Socket::listening("127.0.0.1:0".parse().unwrap()).unwrap().address().unwrap();
        Socket::listening(address).unwrap();
    }
}

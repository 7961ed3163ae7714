//! What the network actor asks of each kind of connection.

use std::time::Duration;

use crossbeam_channel::Receiver;
use powderkeg_session::{NetCommand, NetEvent};

use super::socket::Arrival;

/// The host's end or a guest's.
pub trait Link {
    fn arrivals(&self) -> &Receiver<Arrival>;
    fn update(&mut self, _elapsed: Duration, _tell: &dyn Fn(NetEvent)) {}
    fn receive(&mut self, _arrival: Arrival, _tell: &dyn Fn(NetEvent)) {}
    fn handle(&mut self, command: NetCommand, tell: &dyn Fn(NetEvent));
    /// Sends what is new, and what is due to be sent again.
    fn flush(&mut self) {}
    fn close(&mut self);
}

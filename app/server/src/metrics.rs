//! The Prometheus metrics that `/metrics` reports.

use prometheus_client::encoding::prometheus_text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

const BUCKET_SECONDS: [f64; 14] =
    [0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.003, 0.004, 0.005, 0.0075, 0.01, 0.02, 0.05, 0.1, 1.0];

pub struct Metrics {
    registry: Registry,
    pub rooms: Gauge,
    pub sockets: Gauge,
    pub unsaved: Gauge,
    pub matches: Counter,
    pub room_panics: Counter,
    pub responses: Family<[(&'static str, u16); 1], Counter>,
    pub tick_lateness: Histogram,
    pub costly_tick_lateness: Histogram,
    pub tick_work: Histogram,
}

impl Metrics {
    pub fn new() -> Metrics {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("powderkeg");
        let to = &mut registry;
        let seconds = || Histogram::new(BUCKET_SECONDS);
        Metrics {
            rooms: add(to, "rooms", "Rooms that are open", Gauge::default()),
            sockets: add(to, "connections", "WebSockets that are open", Gauge::default()),
            unsaved: add(to, "unsaved", "Rewards and matches that wait for the disk", Gauge::default()),
            matches: add(to, "matches", "Matches that were played to their end", Counter::default()),
            room_panics: add(to, "room_panics", "Rooms that a fault has closed", Counter::default()),
            responses: add(to, "http_responses", "HTTP responses by status", Family::default()),
            tick_lateness: add(to, "tick_lateness_seconds", "How late a room's frame began", seconds()),
            costly_tick_lateness: add(
                to,
                "costly_tick_lateness_seconds",
                "The same for rooms that take turns",
                seconds(),
            ),
            tick_work: add(to, "tick_work_seconds", "How long a room's frame took", seconds()),
            registry,
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("memory can be written");
        text
    }
}

//! Does for the session what the desktop's other actors do: it records, stores and carries packets.

use powderkeg_session::{NetCommand, Outbox, PlatformRequest, Record, Request};
use powderkeg_store::Store;
use powderkeg_timing::Stopwatch;

use crate::browser::Page;
use crate::carrier::Carrier;
use crate::clips::ClipExport;

pub struct Services {
    pub page: Page,
    pub store: Store,
    pub clip: Option<ClipExport>,
    pub carrier: Carrier,
    /// It runs only while the graph of timings is shown.
    pub stopwatch: Option<Stopwatch>,
}

impl Outbox for Services {
    fn record(&mut self, record: Record) {
        self.store.handle_record(&record);
    }

    fn request(&mut self, request: Request) {
        match request {
            Request::Store(request) => self.store.handle_request(request),
            Request::Platform(PlatformRequest::Copy(text)) => self.page.copy(&text),
            Request::Platform(PlatformRequest::Paste) => self.page.paste(),
            Request::Platform(PlatformRequest::ExportGif(tape, ticks)) => {
                self.clip = Some(ClipExport::new(tape, ticks))
            }
            Request::Platform(PlatformRequest::CancelExport) => self.clip = None,
            Request::Platform(PlatformRequest::Download { name, text }) => self.page.download(&name, text.as_bytes()),
            Request::Platform(PlatformRequest::PickReplay) => self.page.pick_replay(),
            Request::Platform(PlatformRequest::PickImport) => self.page.pick_import(),
        }
    }

    fn stopwatch(&mut self) -> Option<&mut Stopwatch> {
        self.stopwatch.as_mut()
    }

    fn network(&mut self, command: NetCommand) {
        self.carrier.handle(command, &self.page);
    }
}

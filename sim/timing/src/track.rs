//! The calling thread's track on a timeline. On a thread that has joined none, all of this does nothing.
//!
//! A track holds its entries back until its outermost span ends, so that a batch which is dropped leaves no span half told.

use std::cell::RefCell;

use web_time::Instant;

#[derive(Debug)]
pub(crate) enum Entry {
    Span { name: &'static str, number: Option<u64>, began: Instant, ended: Instant },
    Count { name: &'static str, value: usize, at: Instant },
    Arrow { end: Arrow, pressed_at: Instant, at: Instant },
}

/// A place on the arrow that runs from a press to the frame that shows it.
#[derive(Clone, Copy, Debug)]
pub enum Arrow {
    Pressed,
    Handled,
    Shown,
}

struct Track {
    send: Box<dyn Fn(Vec<Entry>)>,
    entries: Vec<Entry>,
    /// Where in `entries` the spans that have not ended are, innermost last.
    open: Vec<usize>,
}

thread_local! {
    static TRACK: RefCell<Option<Track>> = const { RefCell::new(None) };
}

pub(crate) fn join(send: impl Fn(Vec<Entry>) + 'static) {
    TRACK.set(Some(Track { send: Box::new(send), entries: Vec::new(), open: Vec::new() }));
}

pub fn is_on() -> bool {
    TRACK.with_borrow(Option::is_some)
}

fn change(change: impl FnOnce(&mut Track)) {
    TRACK.with_borrow_mut(|track| {
        let Some(track) = track else { return };
        change(track);
        if track.open.is_empty() {
            (track.send)(std::mem::take(&mut track.entries));
        }
    });
}

pub(crate) fn begin(at: Instant) {
    change(|track| {
        track.open.push(track.entries.len());
        track.entries.push(Entry::Span { name: "", number: None, began: at, ended: at });
    });
}

pub(crate) fn end(name: &'static str, number: Option<u64>, at: Instant) {
    change(|track| {
        if let Some(entry) = track.open.pop().map(|index| &mut track.entries[index])
            && let Entry::Span { began, .. } = *entry
        {
            *entry = Entry::Span { name, number, began, ended: at };
        }
    });
}

/// Shows `work` as a span.
pub fn span<T>(name: &'static str, work: impl FnOnce() -> T) -> T {
    if !is_on() {
        return work();
    }
    begin(Instant::now());
    let result = work();
    end(name, None, Instant::now());
    result
}

/// Adds a point to a graph, such as that of a channel's depth.
pub fn count(name: &'static str, value: usize) {
    change(|track| track.entries.push(Entry::Count { name, value, at: Instant::now() }));
}

/// Pins a press's arrow to the span that is open. The moment of the press tells the arrows apart.
pub fn arrow(end: Arrow, pressed_at: Instant) {
    change(|track| track.entries.push(Entry::Arrow { end, pressed_at, at: Instant::now() }));
}

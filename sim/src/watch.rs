//! Lets a host time the phases of a tick, while the rules themselves read no clock.

/// Is told when each phase of the rules, and each bot's turn, begins and ends. Not supported: it serves the game's own
/// crates, and may change.
pub trait Watch {
    fn begin(&mut self);
    fn end(&mut self, name: &'static str);
}

/// Watches nothing, and compiles to nothing.
impl Watch for () {
    #[inline(always)]
    fn begin(&mut self) {}
    #[inline(always)]
    fn end(&mut self, _: &'static str) {}
}

#[inline(always)]
pub(crate) fn timed<T>(watch: &mut (impl Watch + ?Sized), name: &'static str, work: impl FnOnce() -> T) -> T {
    watch.begin();
    let result = work();
    watch.end(name);
    result
}

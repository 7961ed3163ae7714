//! Keeps a program that serves others running when its terminal closes.

/// Call it after setting the handler for Ctrl-C, which takes SIGHUP too, even under `nohup`.
#[allow(unsafe_code, reason = "the standard library cannot ignore a signal")]
pub fn ignore_hangup() {
    // SAFETY: an ignored signal runs no code, and nothing else sets this signal's action afterwards.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGHUP, libc::SIG_IGN);
    }
}

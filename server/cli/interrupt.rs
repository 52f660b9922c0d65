//! Lets a write or a collection that is interrupted tidy up before the program ends.
//!
//! On most local file systems a half-written file has no name, and goes with the process. On NFS
//! and Lustre it has one, and must be removed.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

struct Signals {
    /// While it is set, a signal ends the program at once.
    is_idle: Arc<AtomicBool>,
    /// The signal's number, or 0.
    caught: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { is_idle: Arc::new(AtomicBool::new(true)), caught: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        // Where a handler cannot be set, the signal keeps its usual effect.
        if flag::register_conditional_default(signal, signals.is_idle.clone()).is_ok() {
            let _ = flag::register_usize(signal, signals.caught.clone(), signal as usize);
        }
    }
    signals
});

/// A signal that comes during `work` fails each [`Interruptible`] write, and ends the program when
/// `work` has returned.
pub(crate) fn deferring_signals<T>(work: impl FnOnce() -> T) -> T {
    SIGNALS.is_idle.store(false, Ordering::SeqCst);
    let outcome = work();
    SIGNALS.is_idle.store(true, Ordering::SeqCst);
    let signal = SIGNALS.caught.load(Ordering::SeqCst);
    if signal != 0 {
        let _ = low_level::emulate_default_handler(signal as i32);
    }
    outcome
}

pub(crate) struct Interruptible<'a>(pub(crate) &'a mut dyn Write);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if SIGNALS.caught.load(Ordering::Relaxed) != 0 {
            return Err(io::Error::other("interrupted"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// The children have process groups of their own, so a signal to us must end them through their owner.
#[cfg(unix)]
pub(crate) async fn interrupted() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
pub(crate) async fn interrupted() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}

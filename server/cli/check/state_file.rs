//! A host's state on disk. Nothing here stops a run: it goes on with what it has, and says so.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hfilens_base::hosts;

use super::state::State;

/// A run has the lock only while it judges and writes, which takes milliseconds.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(20);

/// One file a host, so that nodes may share a folder, or be cloned from an image that has one.
pub(super) struct StateFile<'a> {
    path: PathBuf,
    host: Option<&'a str>,
    /// `None` if this run may only read. The state is replaced whole, so reading needs no lock.
    lock: Option<File>,
    troubles: Vec<String>,
}

impl<'a> StateFile<'a> {
    pub(super) fn open(folder: &Path, host: Option<&'a str>) -> Self {
        let path = folder.join(format!("{}.check.json", file_stem(host)));
        let mut file = Self { path, host, lock: None, troubles: Vec::new() };
        match fs::create_dir_all(folder).and_then(|()| lock(&file.path.with_extension("lock"))) {
            Ok(lock) => file.lock = Some(lock),
            Err(error) => file.note_unsaved(&error),
        }
        file
    }

    /// An empty state if there is none that can be used.
    pub(super) fn load(&mut self) -> State {
        let why = match fs::read(&self.path).map(|json| State::parse(&json)) {
            Ok(Ok(state)) if self.is_own(&state) => return state,
            Ok(Ok(_)) => "is of another host".to_owned(),
            Ok(Err(error)) => error.to_string(),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return State::new(self.host);
            }
            Err(error) => {
                // It may be sound, and hold a fault, so it is left for a run that can read it.
                self.lock = None;
                let path = self.path.display();
                self.troubles.push(format!("Cannot read {path}: {error}; mend or delete it"));
                return State::new(self.host);
            }
        };
        let aside = self.path.with_extension("unread");
        if self.lock.is_some() && fs::rename(&self.path, &aside).is_ok() {
            let aside = aside.display();
            self.troubles.push(format!("The state {why}; look in {aside} for faults that it held"));
        } else {
            self.troubles.push(format!("The state {why}; delete {}", self.path.display()));
        }
        State::new(self.host)
    }

    /// Returns whether it was saved. If not, the next run judges the same counts again.
    pub(super) fn save(&mut self, state: &State) -> bool {
        if self.lock.is_none() {
            return false;
        }
        let saved = hfilens_store::write_atomically(&self.path, |out| {
            Ok(serde_json::to_writer_pretty(out, state)?)
        });
        if let Err(error) = &saved {
            self.note_unsaved(error.root_cause());
        }
        saved.is_ok()
    }

    /// Gives up the lock, and returns what went wrong.
    pub(super) fn into_troubles(self) -> Vec<String> {
        self.troubles
    }

    fn is_own(&self, state: &State) -> bool {
        match (self.host, state.host.as_deref()) {
            (Some(ours), Some(theirs)) => hosts::may_be_same(ours, theirs),
            (ours, theirs) => ours == theirs,
        }
    }

    fn note_unsaved(&mut self, error: &dyn std::error::Error) {
        let path = self.path.display();
        self.troubles
            .push(format!("Cannot save {path}: {error}; until it can, changes may be missed"));
    }
}

/// A dump may call its host anything, so only what a host name can have is kept.
fn file_stem(host: Option<&str>) -> String {
    const MAX_CHARS: usize = 100;
    let Some(host) = host else { return "_unnamed".into() };
    let mut stem = String::new();
    for letter in hosts::short(host).chars().take(MAX_CHARS) {
        let is_safe = letter.is_ascii_alphanumeric() || matches!(letter, '-' | '.');
        stem.push(if is_safe { letter.to_ascii_lowercase() } else { '_' });
    }
    stem
}

fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().create(true).append(true).open(path)?;
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if started.elapsed() < PATIENCE => {
                std::thread::sleep(PAUSE)
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another run has it locked"));
            }
            // Lustre and NFS may be mounted without locks. Two runs at once then judge against
            // the same state, and each writes a whole one.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
}

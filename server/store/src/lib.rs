//! Files on disk: decoding, folders, archives, settings, earlier snapshots and atomic writes.

mod archive;
mod capture;
mod history;
mod input;
mod judge;
mod settings;
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;

pub use crate::history::{earlier_snapshots, history_folder, save_snapshot};
pub use crate::input::{Progress, load};
pub use crate::judge::{analyze, diff, fleet};
pub use crate::settings::{
    CATALOG_FILE, CONFIG_FILE, Overrides, Settings, SettingsFault, load_catalog,
};
pub use crate::write::{report_path, write_atomically};

/// The text as UTF-8: a UTF-16 byte-order mark is honoured, and anything else passes unchanged.
pub fn decoded(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)
}

/// `-` is standard input.
fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// A whole file of at most 64 MiB, decoded. `-` is standard input.
pub fn read_whole(path: &Path) -> anyhow::Result<Vec<u8>> {
    let limit = hfilens_base::limits::MAX_DOCUMENT_BYTES;
    let read = || {
        let mut bytes = Vec::new();
        decoded(open(path)?).take(limit as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::ensure!(bytes.len() <= limit, "it is larger than the limit of 64 MiB");
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// [`read_whole`], for settings and lists that people write.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    Ok(String::from_utf8_lossy(&read_whole(path)?).trim_start_matches('\u{feff}').to_owned())
}

/// The present time, for the header of a report.
pub fn now() -> String {
    jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M:%S UTC").to_string()
}

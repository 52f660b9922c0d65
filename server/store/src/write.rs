//! Writes that leave either the old file or the whole new one.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Context;
use atomic_write_file::OpenOptions;

/// Replaces `path`, or the file that it links to, keeping its permissions.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    replace(&target, write).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(target: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A device or a pipe cannot be replaced, only written to.
    if target.metadata().is_ok_and(|file| !file.is_file()) {
        return write(&mut File::create(target)?);
    }
    let mut options = OpenOptions::new();
    // On NFS not even root may give a file away.
    #[cfg(unix)]
    atomic_write_file::unix::OpenOptionsExt::preserve_owner(&mut options, false);
    let mut out = BufWriter::new(options.open(target)?);
    write(&mut out)?;
    out.into_inner()?.commit()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("dump");
        fs::write(&path, "old").unwrap();
        let result = write_atomically(&path, |out| {
            out.write_all(b"half").and(Err(io::Error::other("disk full")))
        });
        assert!(format!("{:#}", result.unwrap_err()).contains("disk full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

//! Writes that leave either the old file or the whole new one.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use hfilens_base::hosts::{DUMP_EXTENSIONS, TEXT_EXTENSIONS};

use crate::found::REPORT_SUFFIX;

/// Replaces `path`, or the file that it links to, keeping its permissions.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let replace = || {
        let existing = target.metadata().ok();
        // A device or a pipe cannot be replaced, only written to.
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return write(&mut fs::File::create(&target)?);
        }
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        // Created as any file is, so that the umask decides who may read it.
        let file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        let mut out = BufWriter::new(file.as_file());
        write(&mut out)?;
        out.into_inner()?.sync_data()?;
        existing
            .map(|existing| file.as_file().set_permissions(existing.permissions()))
            .transpose()?;
        file.persist(&target).map(drop).map_err(|error| error.error)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// `NAME.analyzed.txt` beside the source: in place of a known extension, and otherwise appended.
pub fn report_path(source: &Path) -> PathBuf {
    let is_known = |extension: &str| {
        DUMP_EXTENSIONS.contains(&extension)
            || TEXT_EXTENSIONS.contains(&extension)
            || extension == "tgz"
    };
    let has_known_extension =
        source.extension().and_then(|extension| extension.to_str()).is_some_and(is_known);
    let mut name = if has_known_extension { source.with_extension("") } else { source.to_owned() }
        .into_os_string();
    name.push(REPORT_SUFFIX);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_named_after_its_source() {
        for (source, report) in [
            ("a/n1.lan.hfi1stats", "a/n1.lan.analyzed.txt"),
            ("hfi1stats.n1", "hfi1stats.n1.analyzed.txt"),
        ] {
            assert_eq!(report_path(Path::new(source)), Path::new(report));
        }
    }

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

//! Finds the dumps in a file by their headers, without reading their counters, so that a long
//! history can then be read host by host.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::sync::LazyLock;

use hfilens_base::hosts::short_key;
use memchr::memmem::Finder;

const HOST: &[u8] = b"# host ";
const DATE: &[u8] = b"# collected ";
const BUFFER_BYTES: usize = 64 << 10;
/// A header's first two lines are within this.
pub(crate) const HEADER_BYTES: usize = 512;

static NEXT_HEADER: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(b"\n# host "));

/// One host's dumps that follow each other in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    /// An index into the files that were listed.
    pub(crate) file: usize,
    /// In bytes.
    pub(crate) start: u64,
    pub(crate) length: u64,
    pub(crate) lines_above: usize,
}

/// The host's short name in lower case, if the text starts as a dated dump of `collect` does.
pub(crate) fn host_at(start: &[u8]) -> Option<String> {
    let mut lines = start[..start.len().min(HEADER_BYTES)].split(|&byte| byte == b'\n');
    let name = lines.next()?.strip_prefix(HOST)?.trim_ascii().strip_prefix(b":")?.trim_ascii();
    lines.next()?.strip_prefix(DATE)?;
    Some(short_key(str::from_utf8(name).ok()?))
}

/// Each piece with its host. Empty unless every dump in the file starts with such a header.
pub(crate) fn of(path: &Path, file: usize) -> io::Result<Vec<(String, Piece)>> {
    let mut text = BufReader::with_capacity(BUFFER_BYTES, File::open(path)?);
    let mut pieces: Vec<(String, Piece)> = Vec::new();
    let mut at = Position::default();
    loop {
        let mut header = Vec::new();
        for _ in 0..2 {
            io::Read::take(&mut text, HEADER_BYTES as u64).read_until(b'\n', &mut header)?;
        }
        if header.is_empty() {
            return Ok(pieces);
        }
        let Some(host) = host_at(&header) else { return Ok(Vec::new()) };
        if pieces.last().is_none_or(|(last, _)| *last != host) {
            pieces.push((host, Piece { file, start: at.bytes, length: 0, lines_above: at.lines }));
        }
        at.pass(&header);
        pass_to_next_header(&mut text, &mut at)?;
        if let Some((_, piece)) = pieces.last_mut() {
            piece.length = at.bytes - piece.start;
        }
    }
}

#[derive(Default)]
struct Position {
    bytes: u64,
    lines: usize,
}

impl Position {
    fn pass(&mut self, text: &[u8]) {
        self.bytes += text.len() as u64;
        self.lines += memchr::memchr_iter(b'\n', text).count();
    }
}

/// From the start of a line, to that of a header or to the end.
fn pass_to_next_header(text: &mut BufReader<File>, at: &mut Position) -> io::Result<()> {
    loop {
        let buffer = text.fill_buf()?;
        if buffer.is_empty() || buffer.starts_with(HOST) {
            return Ok(());
        }
        let line_end = NEXT_HEADER.find(buffer).or_else(|| memchr::memrchr(b'\n', buffer));
        if let Some(end) = line_end {
            at.pass(&buffer[..=end]);
            text.consume(end + 1);
            continue;
        }
        // The buffer ends within a line, which may be a header.
        let mut line = Vec::new();
        io::Read::take(&mut *text, BUFFER_BYTES as u64).read_until(b'\n', &mut line)?;
        if line.starts_with(HOST) {
            return text.seek_relative(-(line.len() as i64));
        }
        at.pass(&line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(text: &str) -> Vec<(String, String, usize)> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let told = |(host, piece): (String, Piece)| {
            let own = &text[piece.start as usize..][..piece.length as usize];
            (host, own.to_owned(), piece.lines_above)
        };
        of(file.path(), 0).unwrap().into_iter().map(told).collect()
    }

    #[test]
    fn a_header_is_found_wherever_the_buffer_ends() {
        let second = "# host : N2.lan\r\n# collected : then\r\nTxPkt 2";
        for padding in BUFFER_BYTES - 70..BUFFER_BYTES {
            let first = format!("# host : n1\n# collected : now\n{}\n", "x".repeat(padding));
            let expected = [("n1".into(), first.repeat(2), 0), ("n2".into(), second.into(), 6)];
            assert_eq!(cut(&(first.repeat(2) + second)), expected);
        }
    }

    #[test]
    fn a_file_with_an_undated_dump_is_not_cut() {
        assert_eq!(cut("# host : n1\n# collected : now\nTxPkt 1\n# host : n2\nTxPkt 2\n"), []);
    }
}

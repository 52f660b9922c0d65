//! A node-name map: `0xGUID "name"`.

use super::layout::Layout;
use super::scanner::{Scanner, description};
use crate::model::NodeName;
use crate::read::cursor::Cursor;

pub(super) const LAYOUT: Layout =
    Layout { starts: |line| entry(line).is_some(), is_whole: |_| true, read };

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    cursor.stream.sweeps.node_names.push(entry(line)?);
    Some(())
}

fn entry(line: &str) -> Option<NodeName> {
    let mut line = Scanner::new(line);
    let guid = line.guid()?;
    let name = line.between('"', '"')?;
    let rest = line.rest.trim_start();
    if !rest.is_empty() && !rest.starts_with('#') {
        return None;
    }
    // The tools take `#` for the start of a comment even here, and names must match theirs.
    Some(NodeName { guid, name: description(name.split('#').next()?)? })
}

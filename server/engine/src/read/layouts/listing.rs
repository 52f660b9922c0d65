//! Names and values one to a line, or one to a file: sysfs however it is listed, and `ethtool -S`.

use hfilens_base::text::printable;

use super::{card_facts, link_facts};
use crate::catalog::Scope;
use crate::model::{Address, DeviceName, Tool};
use crate::read::cursor::Cursor;
use crate::read::names::{NameId, START};
use crate::read::span::Span;
use crate::read::stream::Pending;
use crate::read::sysfs_path::{COUNTER_FOLDERS, address_of, file_name};
use crate::read::value::{
    Value, decimal, guid, is_digits, is_identifier, lid, looks_like_a_name, single_spaced,
};

/// What stands in place of a value that the kernel would not give.
const READ_ERRORS: [&str; 6] = [
    "N/A",
    "Invalid argument",
    "Operation not",
    "Permission denied",
    "No such",
    "Input/output error",
];

/// `more` prints this above and below a file's name.
const RULE_OF_MORE: &str = "::::::::::::::";

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["NIC", "statistics:"] => {
            let address = Address::port(cursor.stream.command.device.clone(), None);
            cursor.open_listing(Tool::Ethtool, address, Some(line));
            true
        }
        ["Port", port, "hw", "counters:"] | ["Port", port, "counters:"] => {
            cursor.open_listing(
                Tool::Sysfs,
                Address::port(DeviceName::Unnamed, port.parse().ok()),
                Some(line),
            );
            true
        }
        _ => {
            let Some((path, value)) = split_entry(line.strip_prefix("grep: ").unwrap_or(line))
            else {
                return false;
            };
            read_file(path, cursor.span(file_name(path)), value, cursor)
        }
    }
}

/// A path or a name, and its value. Only after a whole path is a space enough between them.
fn split_entry(entry: &str) -> Option<(&str, &str)> {
    // A PCI address earlier in the path has colons of its own.
    let separator = match entry.find("/infiniband/") {
        Some(from) => from + entry[from..].find([':', '=']).or(entry[from..].find([' ', '\t']))?,
        None => entry.find([':', '='])?,
    };
    Some((entry[..separator].trim_end(), entry[separator + 1..].trim()))
}

/// `head`, `tail -n +1` and `more`: a line that names the file, then its value.
pub(super) fn read_file_block(line: &str, cursor: &mut Cursor<'_>) -> bool {
    if line == RULE_OF_MORE {
        // The rule below a name, unless that file was unreadable and this is the one above the next.
        let is_below_name = match &cursor.stream.pending {
            Pending::FileValue { name, .. } => name.line as usize + 1 == cursor.log.at.line,
            _ => false,
        };
        if !is_below_name {
            end_file_block(cursor);
            cursor.stream.pending = Pending::FileName;
        }
        return true;
    }
    let between = |open, close| line.strip_prefix(open)?.strip_suffix(close);
    let path = match cursor.stream.pending {
        Pending::FileName => Some(line),
        _ => between("==> ", " <==").or(between("=== ", " ===")),
    };
    let Some(path) = path else { return read_pending_value(line, cursor) };
    end_file_block(cursor);
    cursor.stream.pending =
        Pending::FileValue { path: path.to_owned(), name: cursor.span(file_name(path)) };
    true
}

/// A file that was named and gave no value is unreadable.
pub(super) fn end_file_block(cursor: &mut Cursor<'_>) {
    read_pending_value("", cursor);
}

fn read_pending_value(text: &str, cursor: &mut Cursor<'_>) -> bool {
    match std::mem::take(&mut cursor.stream.pending) {
        Pending::FileValue { path, name } => read_file(&path, name, text, cursor),
        other => {
            cursor.stream.pending = other;
            false
        }
    }
}

/// `path` may be a bare name. `span` is where the name stands, and `text` is the value.
pub(in crate::read) fn read_file(
    path: &str,
    span: Span,
    text: &str,
    cursor: &mut Cursor<'_>,
) -> bool {
    if read_identity(path, text, cursor) || card_facts::read_file(path, span, text, cursor) {
        return true;
    }
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let name = single_spaced(name);
    let in_counter_folder = COUNTER_FOLDERS.contains(&file_name(folder));
    let in_listing = matches!(cursor.open_tool(), Some(Tool::Sysfs | Tool::Ethtool));
    let was_named_above = (span.line as usize) < cursor.log.at.line;
    let is_read_error = text.is_empty() || READ_ERRORS.iter().any(|error| text.contains(error));

    // A known name before a colon may also start a sentence, and an unknown one may be anything.
    let id = match cursor.names.known(&name) {
        Some(id) if cursor.names.get(id).is_setting() => {
            return read_fact(id, folder, span, text, cursor);
        }
        Some(id) if !folder.is_empty() || text.starts_with(|c: char| !c.is_alphabetic()) => id,
        Some(id) if is_read_error && (in_listing || was_named_above || !text.is_empty()) => id,
        Some(id) if in_listing && !text.contains(' ') => id,
        None if in_counter_folder && name.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            cursor.names.intern(&printable(&name))
        }
        None if folder.is_empty() && is_digits(text) && is_bare_name(&name, cursor) => {
            cursor.names.intern(&name)
        }
        _ => return false,
    };
    open_at(folder, id, cursor);
    if let Some(part) = cursor.part() {
        part.is_headed |= in_counter_folder;
    }
    cursor.record(
        id,
        span,
        text,
        if is_read_error { Ok(Value::UNREADABLE) } else { decimal(text) },
    );
    true
}

/// The files that say which port a folder is.
fn read_identity(path: &str, text: &str, cursor: &mut Cursor<'_>) -> bool {
    if let Some(port) = path.strip_suffix("/gid_attrs/ndevs/0").and_then(address_of) {
        cursor.stream.interfaces.insert(port, printable(text).into());
        return true;
    }
    let Some(folder) = path.strip_suffix("/lid").or(path.strip_suffix("/gids/0")) else {
        return false;
    };
    if address_of(folder).is_none() {
        return false;
    }
    // Neither is a counter, so the open part of that folder always has room.
    open_at(folder, START, cursor);
    match cursor.part() {
        Some(part) if path.ends_with("/lid") => part.lid = lid(text),
        Some(part) => part.guid = guid(text),
        None => {}
    }
    true
}

fn is_bare_name(name: &str, cursor: &Cursor<'_>) -> bool {
    looks_like_a_name(name) || is_identifier(name) && cursor.open_tool() == Some(Tool::Ethtool)
}

fn read_fact(id: NameId, folder: &str, span: Span, text: &str, cursor: &mut Cursor<'_>) -> bool {
    let name = &cursor.names.get(id).text;
    // sysfs names are lower case. `State: down` in a letter is prose.
    let is_of_sysfs = !folder.is_empty() || name.starts_with(|c: char| c.is_ascii_lowercase());
    let fact = if is_of_sysfs { link_facts::parse(name, text) } else { None };
    if fact.is_none() && !is_digits(text) {
        return false;
    }
    open_at(folder, id, cursor);
    // One file with another value starts another sample, as a counter that comes again does.
    if let (Some(part), Some(fact)) = (cursor.part(), &fact)
        && part.link.contradicts(fact)
    {
        let (tool, address) = (part.tool, part.address.clone());
        cursor.open_listing(tool, address, None);
    }
    if let (Some(part), Some(fact)) = (cursor.part(), fact) {
        part.link.fill_from(&fact);
    }
    cursor.record(id, span, text, Ok(Value::UNREADABLE));
    true
}

pub(super) fn open_bare(id: NameId, cursor: &mut Cursor<'_>) {
    open_at("", id, cursor);
}

/// Opens the part for a counter in `folder`.
fn open_at(folder: &str, id: NameId, cursor: &mut Cursor<'_>) {
    let (mut tool, mut address) = place_of(folder, cursor);
    let name = cursor.names.get(id);
    if name.is_driver_statistic {
        tool = Tool::Sysfs;
        address = Address::driver(address.device);
    }
    // These stand beside the counters that they repeat, so they are no new sample.
    let is_second_copy = folder.ends_with("counters_ext")
        || name.text.starts_with("vport_")
        || name.text.ends_with("_64");
    if is_second_copy && tool == Tool::Sysfs {
        tool = Tool::SysfsExtended;
    }
    cursor.reopen(tool, address, id);
}

/// What the path leaves out comes from a heading or from the command.
fn place_of(folder: &str, cursor: &mut Cursor<'_>) -> (Tool, Address) {
    let command = cursor.stream.command.clone();
    if let Some(mut address) = address_of(folder) {
        if let (DeviceName::Unnamed, Some(listed)) = (&address.device, &command.folder) {
            address.device = listed.device.clone();
        }
        return (Tool::Sysfs, address);
    }
    if let Some(part) = cursor.part()
        && folder.is_empty()
        && matches!(part.tool, Tool::Sysfs | Tool::Ethtool)
        && part.address.scope != Scope::Driver
    {
        return (part.tool, part.address.clone());
    }
    if command.is_ethtool {
        return (Tool::Ethtool, Address::port(command.device.clone(), None));
    }
    (Tool::Sysfs, command.folder.clone().unwrap_or_default())
}

//! Names and values one to a line, or one to a file: sysfs however it is listed, and `ethtool -S`.

use hfilens_base::text::printable;

use super::link_facts;
use crate::read::cursor::{
    Cursor, UNREADABLE, decimal, is_digits, is_identifier, looks_like_a_name,
};
use crate::read::names::NameId;
use crate::read::source_map::Span;
use crate::read::stream::{Address, Owner, Pending, Tool};

const COUNTER_FOLDERS: [&str; 3] = ["counters", "hw_counters", "counters_ext"];

/// What stands in place of a value that the kernel would not give.
const READ_ERRORS: [&str; 6] = [
    "N/A",
    "Invalid argument",
    "Operation not",
    "Permission denied",
    "No such",
    "Input/output error",
];

/// The port or unit of a path such as `/sys/class/infiniband/mlx5_0/ports/1/counters`, as far as the path tells.
pub(in crate::read) fn sysfs_address(folder: &str) -> Option<Address> {
    let parts: Vec<_> =
        folder.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
    let named = |place: Option<usize>| place.map(|place| printable(parts[place]).into_owned());
    if let Some(at) = parts.iter().rposition(|&part| part == "ports") {
        return Some(Address::port(
            named(at.checked_sub(1)),
            Some(parts.get(at + 1)?.parse().ok()?),
        ));
    }
    let before = parts.iter().rposition(|part| COUNTER_FOLDERS.contains(part))?.checked_sub(1)?;
    Some(if is_digits(parts[before]) {
        Address::port(None, parts[before].parse().ok())
    } else {
        Address::unit(named(Some(before)))
    })
}

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    match line.split_whitespace().take(5).collect::<Vec<_>>()[..] {
        ["NIC", "statistics:"] => {
            let address = Address::port(cursor.stream.command.device.clone(), None);
            open_headed(Tool::Ethtool, address, line, cursor);
        }
        ["Port", port, "hw", "counters:"] | ["Port", port, "counters:"] => {
            open_headed(Tool::Sysfs, Address::port(None, port.parse().ok()), line, cursor);
        }
        _ => {
            let entry = line.strip_prefix("grep: ").unwrap_or(line);
            // A PCI address earlier in the path has colons of its own.
            let from = entry.find("/infiniband/").unwrap_or(0);
            let separator = entry[from..]
                .find([':', '='])
                .or_else(|| entry[from..].find([' ', '\t']).filter(|_| from > 0));
            let Some(at) = separator.map(|at| from + at) else { return false };
            let path = entry[..at].trim_end();
            let name = cursor.span(path.rsplit('/').next().unwrap_or(path));
            return read_file(path, name, entry[at + 1..].trim(), cursor);
        }
    }
    true
}

/// `head`, `tail -n +1` and `more`: a line that names the file, then its value.
pub(super) fn read_file_block(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let between = |open, close| line.strip_prefix(open)?.strip_suffix(close);
    let is_rule = line == "::::::::::::::";
    let path = match &cursor.stream.pending {
        // The rule below a name, unless the file was unreadable and this is the rule above the next.
        Pending::FileValue { name, .. } if is_rule && name.line as usize + 1 == cursor.log.line => {
            return true;
        }
        Pending::FileName => Some(line),
        _ => between("==> ", " <==").or_else(|| between("=== ", " ===")),
    };
    if is_rule || path.is_some() {
        end_file_block(cursor);
        cursor.stream.pending = match path.filter(|_| !is_rule) {
            Some(path) => Pending::FileValue {
                path: path.to_owned(),
                name: cursor.span(path.rsplit('/').next().unwrap_or(path)),
            },
            None => Pending::FileName,
        };
        return true;
    }
    read_pending_value(line, cursor)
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

fn read_file(path: &str, span: Span, text: &str, cursor: &mut Cursor<'_>) -> bool {
    if let Some(port) = path.strip_suffix("/gid_attrs/ndevs/0").and_then(sysfs_address) {
        cursor.stream.interfaces.insert(text.to_owned(), port);
        return true;
    }
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let spaced_name = itertools::join(name.split_whitespace(), " ");
    let in_counter_folder =
        folder.rsplit('/').next().is_some_and(|last| COUNTER_FOLDERS.contains(&last));
    let in_listing =
        cursor.part().is_some_and(|part| matches!(part.tool, Tool::Sysfs | Tool::Ethtool));
    let was_named_above = (span.line as usize) < cursor.log.line;
    let is_read_error = text.is_empty() || READ_ERRORS.iter().any(|error| text.contains(error));
    let id = match cursor.names.known(&spaced_name) {
        Some(id) if cursor.names.get(id).is_setting() => {
            return read_fact(id, folder, span, text, cursor);
        }
        Some(id) if !folder.is_empty() || text.starts_with(|c: char| !c.is_alphabetic()) => id,
        Some(id) if is_read_error && (in_listing || was_named_above || !text.is_empty()) => id,
        Some(id) if in_listing && !text.contains(' ') => id,
        None if name == "lid" && sysfs_address(folder).is_some() => {
            let id = cursor.names.intern(name);
            open_at(folder, id, cursor);
            return cursor.part().map(|part| part.lid = link_facts::lid(text)).is_some();
        }
        None if in_counter_folder && spaced_name.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            cursor.names.intern(&printable(&spaced_name))
        }
        None if folder.is_empty() && is_digits(text) && is_bare_name(name, cursor) => {
            cursor.names.intern(name)
        }
        _ => return false,
    };
    open_at(folder, id, cursor);
    cursor.part().into_iter().for_each(|part| part.is_headed |= in_counter_folder);
    cursor.record(id, span, text, if is_read_error { Ok(UNREADABLE) } else { decimal(text) });
    true
}

fn is_bare_name(name: &str, cursor: &mut Cursor<'_>) -> bool {
    looks_like_a_name(name) || is_identifier(name) && cursor.part_of(Tool::Ethtool).is_some()
}

fn read_fact(id: NameId, folder: &str, span: Span, text: &str, cursor: &mut Cursor<'_>) -> bool {
    let name = &cursor.names.get(id).text;
    // sysfs names are lower case. `State: down` in a letter is prose.
    let fact = link_facts::parse(name, text)
        .filter(|_| name.starts_with(|c: char| c.is_ascii_lowercase()));
    if fact.is_none() && !is_digits(text) {
        return false;
    }
    open_at(folder, id, cursor);
    if let (Some(part), Some(fact)) = (cursor.part(), fact) {
        part.link.fill_from(&fact);
    }
    cursor.record(id, span, text, Ok(UNREADABLE));
    true
}

fn open_headed(tool: Tool, address: Address, heading: &str, cursor: &mut Cursor<'_>) {
    cursor.open(tool, address.clone(), Some(heading));
    cursor.stream.latest.insert((tool, address), cursor.stream.parts.len() - 1);
}

pub(super) fn open_bare(id: NameId, cursor: &mut Cursor<'_>) {
    open_at("", id, cursor);
}

/// Opens the part for a counter in `folder`. What the path leaves out comes from a heading or the command.
fn open_at(folder: &str, id: NameId, cursor: &mut Cursor<'_>) {
    let name = cursor.names.get(id);
    let is_driver_statistic = name.is_driver_statistic;
    // These stand beside the counters that they repeat, so they are no new sample.
    let is_second_copy = folder.ends_with("counters_ext")
        || name.text.starts_with("vport_")
        || name.text.ends_with("_64");
    let command = cursor.stream.command.clone();
    let headed = cursor
        .part()
        .filter(|part| folder.is_empty() && matches!(part.tool, Tool::Sysfs | Tool::Ethtool));
    let (tool, address) = match (sysfs_address(folder), headed) {
        _ if is_driver_statistic => (Tool::Sysfs, Address::driver()),
        (Some(address), _) => {
            let device = address.device.or_else(|| command.folder.as_ref()?.device.clone());
            (Tool::Sysfs, Address { device, ..address })
        }
        (None, Some(part)) if part.address.owner != Owner::Driver => {
            (part.tool, part.address.clone())
        }
        (None, _) if command.is_ethtool => {
            (Tool::Ethtool, Address::port(command.device.clone(), None))
        }
        (None, _) => (Tool::Sysfs, command.folder.clone().unwrap_or_default()),
    };
    cursor.reopen(
        if is_second_copy && tool == Tool::Sysfs { Tool::SysfsExtended } else { tool },
        address,
        id,
    );
}

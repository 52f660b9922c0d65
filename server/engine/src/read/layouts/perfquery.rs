//! `perfquery` and `perfquery -x`.

use crate::catalog::{Kind, Role};
use crate::model::{DeviceName, Tool};
use crate::read::cursor::Cursor;
use crate::read::names::NameId;
use crate::read::stream::Pending;
use crate::read::value::{Value, decimal, is_identifier, lid, number, single_spaced, word_after};

/// In CapMask: plain perfquery has PortXmitWait.
const HAS_XMIT_WAIT: u32 = 0x1000;
/// In CapMask2: `perfquery -x` has the error counters and PortXmitWait.
const HAS_EXTENDED_ERRORS: u32 = 0x2;

const MOST_ADAPTER_PORTS: u32 = 2;
/// The port number of `perfquery -a`.
const ALL_PORTS: u32 = 255;

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    // Old versions' headings have lost their `#` in many a mail.
    if line.starts_with('#') || line.starts_with("Port counters:") {
        return read_heading(line, cursor);
    }
    let Some((name, dotted)) = line.split_once(":.") else { return false };
    if !is_identifier(name) {
        return false;
    }
    let open_tool =
        cursor.open_tool().filter(|tool| matches!(tool, Tool::Perfquery | Tool::PerfqueryExtended));
    let id = match cursor.names.known(name) {
        Some(id) => id,
        None if open_tool.is_some() => cursor.names.intern(name),
        None => return false,
    };
    if !open_tool.is_some_and(|tool| cursor.can_add(tool, id)) {
        // The heading was grepped away.
        let tool = if cursor.stream.command.is_extended {
            Tool::PerfqueryExtended
        } else {
            Tool::Perfquery
        };
        cursor.open_asked(tool, None, None);
        cursor.stream.pending = Pending::Nothing;
    }
    record(id, name, dotted.trim_start_matches('.').trim(), cursor);
    true
}

fn record(id: NameId, name: &str, text: &str, cursor: &mut Cursor<'_>) {
    let counter = &cursor.names.get(id).counter;
    let is_wait = counter.plays(Role::CreditWaitTicks);
    let was_not_asked = match cursor.stream.pending {
        Pending::Unasked { wait, .. } if is_wait => wait,
        Pending::Unasked { errors, .. } => {
            errors && counter.kind().is_some_and(|kind| kind != Kind::Traffic)
        }
        _ => false,
    };
    if let Some(part) = cursor.part_of(Tool::PerfqueryExtended) {
        part.link.has_wide_wait |= is_wait && !was_not_asked;
        part.link.was_asked_for_wide = true;
    }
    let value = if was_not_asked && text == "0" { Ok(Value::UNREADABLE) } else { decimal(text) };
    cursor.record(id, cursor.span(name), text, value);
}

/// `# Port counters: Lid 12 port 1 (CapMask: 0x1300)`.
fn read_heading(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let heading = single_spaced(line.trim_start_matches('#')).to_ascii_lowercase();
    let lacks = |mask: &str, bit: u32| match word_after(&heading, mask) {
        Some(word) => number(word.trim_end_matches(')')).is_some_and(|mask| mask & bit == 0),
        None => false,
    };
    let (tool, unasked) = if heading.starts_with("port extended counters:") {
        let lacks_errors = lacks("capmask2:", HAS_EXTENDED_ERRORS);
        (Tool::PerfqueryExtended, Pending::Unasked { wait: lacks_errors, errors: lacks_errors })
    } else if heading.starts_with("port counters:") {
        (
            Tool::Perfquery,
            Pending::Unasked { wait: lacks("capmask:", HAS_XMIT_WAIT), errors: false },
        )
    } else {
        return false;
    };
    let (_, target) = heading.split_once(':').unwrap_or_default();
    let port = word_after(target, " port ").and_then(|port| port.parse().ok());
    let is_asked_locally =
        cursor.stream.command.device != DeviceName::Unnamed || cursor.stream.command.port.is_some();
    let part = cursor.open_asked(tool, port, Some(line));
    // Where no command shows, a high port number still gives a switch away.
    part.is_remote |= !is_asked_locally
        && port.is_some_and(|port| (MOST_ADAPTER_PORTS + 1..ALL_PORTS).contains(&port));
    part.lid = word_after(target, " lid ").and_then(lid).or(part.lid);
    cursor.stream.pending = unasked;
    true
}

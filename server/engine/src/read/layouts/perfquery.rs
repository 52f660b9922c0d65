//! `perfquery` and `perfquery -x`.

use super::{link_facts, number, word_after};
use crate::catalog::Kind;
use crate::read::cursor::{Cursor, UNREADABLE, decimal, is_identifier};
use crate::read::stream::{Pending, Tool};

/// In CapMask: plain perfquery has PortXmitWait.
const HAS_XMIT_WAIT: u32 = 0x1000;
/// In CapMask2: `perfquery -x` has the error counters and PortXmitWait.
const HAS_EXTENDED_ERRORS: u32 = 0x2;

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    if line.starts_with('#') {
        return read_heading(line, cursor);
    }
    let Some((name, dotted)) = line.split_once(":.").filter(|(name, _)| is_identifier(name)) else {
        return false;
    };
    let text = dotted.trim_start_matches('.').trim();
    let open = cursor
        .part()
        .map(|part| part.tool)
        .filter(|tool| matches!(tool, Tool::Perfquery | Tool::PerfqueryExtended));
    let Some(id) = cursor.names.known(name).or_else(|| open.map(|_| cursor.names.intern(name)))
    else {
        return false;
    };
    if !open.is_some_and(|tool| cursor.can_add(tool, id)) {
        // The heading was grepped away.
        let command = cursor.stream.command.clone();
        let tool = if command.is_extended { Tool::PerfqueryExtended } else { Tool::Perfquery };
        cursor.open(tool, command.address(command.port), None);
        cursor.stream.pending = Pending::Nothing;
    }
    let counter = &cursor.names.get(id).counter;
    let is_wait = counter.name == "port_xmit_wait";
    let was_not_asked = match cursor.stream.pending {
        Pending::Unasked { wait, .. } if is_wait => wait,
        Pending::Unasked { errors, .. } => {
            errors && counter.kind().is_some_and(|kind| kind != Kind::Traffic)
        }
        _ => false,
    };
    if let Some(part) = cursor.part_of(Tool::PerfqueryExtended) {
        part.link.has_wide_wait |= is_wait && !was_not_asked;
    }
    cursor.record(
        id,
        cursor.span(name),
        text,
        if was_not_asked && text == "0" { Ok(UNREADABLE) } else { decimal(text) },
    );
    true
}

fn read_heading(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let spaced = itertools::join(line.split_whitespace(), " ");
    let is_extended = spaced.starts_with("# Port extended counters:");
    if !is_extended && !spaced.starts_with("# Port counters:") {
        return false;
    }
    let lacks = |mask, bit| {
        word_after(line, mask)
            .and_then(|word| number(word.trim_end_matches(')')))
            .is_some_and(|mask| mask & bit == 0)
    };
    let (tool, wait, errors) = if is_extended {
        let lacks_errors = lacks("CapMask2:", HAS_EXTENDED_ERRORS);
        (Tool::PerfqueryExtended, lacks_errors, lacks_errors)
    } else {
        (Tool::Perfquery, lacks("CapMask:", HAS_XMIT_WAIT), false)
    };
    let port = word_after(&spaced, " port ").and_then(|port| port.parse().ok());
    cursor.open(tool, cursor.stream.command.address(port), Some(line));
    cursor.stream.pending = Pending::Unasked { wait, errors };
    cursor
        .part()
        .into_iter()
        .for_each(|part| part.lid = word_after(&spaced, " Lid ").and_then(link_facts::lid));
    true
}

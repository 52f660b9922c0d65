//! `opaextractperf2`: a row for each port, with its neighbour and its counters.

use itertools::Itertools;

use super::layout::{Layout, enter, unreadable};
use super::scanner::{Scanner, description};
use super::speeds;
use crate::model::{Gear, Mention, Sighting, SweepTool, Wire};
use crate::read::cursor::Cursor;
use crate::read::snapshot::{catalogue_name, counted};
use crate::read::sweeps::{CellText, Counts, Spans};
use crate::read::value::decimal;

pub(super) const LAYOUT: Layout = Layout { starts, is_whole, read };

const TOOL: SweepTool = SweepTool::ExtractPerf;
const FIRST_COLUMNS: [&str; 5] = ["NodeDesc", "NodeType", "NodeGUID", "PortNum", "nNodeDesc"];
/// The tool's own, and those that a spreadsheet saves it with.
const SEPARATORS: [char; 3] = [';', ',', '\t'];
/// Name, type, GUID and port.
const COLUMNS_OF_AN_END: usize = 4;
/// The columns of every version that is known.
const USUAL_COLUMNS: usize = 41;
const LAST_COLUMN: &str = "RcvRemotePhysicalErrors";

fn split(line: &str, separator: char) -> impl Iterator<Item = &str> {
    line.split(separator).map(|field| field.trim().trim_matches('"'))
}

fn is_header<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let same =
        fields.zip(FIRST_COLUMNS).take_while(|(field, name)| field.eq_ignore_ascii_case(name));
    same.count() == FIRST_COLUMNS.len()
}

/// What stands between the fields, if the line is the header or a row.
fn separator(line: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| {
        let Some((name, kind, guid)) = split(line, separator).next_tuple() else { return false };
        // What pdsh, grep or a launcher puts before a line is no part of the name.
        let has_a_prefix = name.contains(':') || name.starts_with('[');
        matches!(kind, "FI" | "SW") && guid.starts_with("0x") && !has_a_prefix
            || is_header(split(line, separator))
    })
}

fn starts(line: &str) -> bool {
    memchr::memchr3(b';', b',', b'\t', line.as_bytes()).is_some() && separator(line).is_some()
}

fn is_whole(line: &str) -> bool {
    let Some(separator) = separator(line) else { return false };
    let fields = split(line, separator).collect_vec();
    let has_its_end = !is_header(fields.iter().copied())
        || fields.iter().any(|name| name.eq_ignore_ascii_case(LAST_COLUMN));
    fields.len() >= USUAL_COLUMNS && has_its_end
}

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    let fields = split(line, separator(line)?).collect_vec();
    if is_header(fields.iter().copied()) {
        let columns = fields.iter().map(|name| name.to_ascii_lowercase()).collect();
        cursor.stream.open_sweep(TOOL, cursor.log).columns = columns;
        return Some(());
    }
    let columns = cursor.stream.sweeps.open_of(TOOL)?.columns.clone();
    if fields.len() != columns.len() {
        return None;
    }
    let (own, far) = fields.get(..2 * COLUMNS_OF_AN_END)?.split_at(COLUMNS_OF_AN_END);
    let port = end(own)?;
    enter(TOOL, Some(&port), cursor);
    let sighting = Sighting { port, far: end(far), ..Sighting::default() };
    let mut spans = Spans { own: cursor.span(own[0]), ..Spans::default() };
    if sighting.far.is_some() {
        spans.far = Some(cursor.span(far[0]));
    }
    cursor.stream.sweeps.open()?.add(sighting, spans, cursor.log);
    read_values(&columns, &fields, cursor)
}

/// Gives the last sighting what its row has after the two ends.
fn read_values(columns: &[String], fields: &[&str], cursor: &mut Cursor<'_>) -> Option<()> {
    let mut wire = Wire::default();
    let mut counts = Counts::default();
    for (column, &text) in columns.iter().zip(fields).skip(2 * COLUMNS_OF_AN_END) {
        match column.as_str() {
            "linkspeedactive" => wire.speed = speeds::of_omni_path(text),
            "linkwidthdngradetxactive" => wire.lanes_sending = text.parse().ok(),
            "linkwidthdngraderxactive" => wire.lanes_receiving = text.parse().ok(),
            "linkqualityindicator" => wire.quality = text.parse().ok(),
            // A port that did not answer has empty fields.
            _ if text.is_empty() => {}
            _ => read_counter(column, text, &mut counts, cursor),
        }
    }
    // A link never gains a lane, so it trained with at least as many as one direction has.
    wire.lanes = wire.lanes_sending.max(wire.lanes_receiving);
    let readings = counts.finish(cursor.names);
    let sighting = cursor.stream.sweeps.open()?.last()?;
    (sighting.wire, sighting.readings) = (wire, readings);
    Some(())
}

fn end(fields: &[&str]) -> Option<Mention> {
    let [name, kind, guid, number] = fields else { return None };
    Some(Mention {
        node_guid: Some(Scanner::new(guid).guid()?),
        number: number.parse().ok()?,
        description: description(name),
        gear: Some(if *kind == "SW" { Gear::Switch } else { Gear::Adapter }),
        ..Mention::default()
    })
}

fn read_counter(column: &str, text: &str, counts: &mut Counts, cursor: &mut Cursor<'_>) {
    let Some(name) = catalogue_name(column) else { return };
    let id = cursor.names.intern(name);
    let value = match decimal(text) {
        Ok(value) => counted(value.raw, cursor.names.get(id)),
        Err(flaw) => unreadable(name, text, flaw, cursor),
    };
    counts.push(id, value, cursor.names);
    let span = cursor.span(text);
    if let Some(draft) = cursor.stream.sweeps.open() {
        let cell = CellText { id, name: span, value: span, count: Some(value) };
        draft.mark_cell(cell, cursor.names, cursor.log);
    }
}

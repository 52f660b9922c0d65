//! `opaextractperf2`: a row for each port, with its neighbour and its counters, between semicolons.

use hfilens_base::text::excerpt;
use itertools::Itertools;

use super::layout::{Layout, enter};
use super::scanner::{Scanner, description};
use super::speeds;
use crate::model::{Gear, Mention, ProblemKind, Sighting, SweepTool, Wire};
use crate::read::cursor::Cursor;
use crate::read::snapshot::{catalogue_name, counted};
use crate::read::sweeps::{CellText, Counts, Spans};
use crate::read::value::{Value, decimal};

pub(super) const LAYOUT: Layout = Layout { starts, is_whole, read };

const TOOL: SweepTool = SweepTool::ExtractPerf;
const HEADER: &str = "NodeDesc;NodeType;NodeGUID;PortNum;nNodeDesc;";
/// Name, type, GUID and port.
const COLUMNS_OF_AN_END: usize = 4;
/// The columns of every version that is known.
const USUAL_COLUMNS: usize = 41;

fn starts(line: &str) -> bool {
    let Some((name, rest)) = line.split_once(';') else { return false };
    // What pdsh, grep or a launcher puts before a line is no part of the name.
    let has_a_prefix = name.contains(':') || name.starts_with('[');
    line.starts_with(HEADER)
        || (rest.starts_with("FI;0x") || rest.starts_with("SW;0x")) && !has_a_prefix
}

fn is_whole(line: &str) -> bool {
    let has_its_end = !line.starts_with(HEADER) || line.ends_with("Errors");
    line.split(';').count() >= USUAL_COLUMNS && !line.ends_with(';') && has_its_end
}

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    if line.starts_with(HEADER) {
        let columns = line.split(';').map(str::to_owned).collect();
        cursor.stream.open_sweep(TOOL, cursor.log).columns = columns;
        return Some(());
    }
    let fields = line.split(';').collect_vec();
    let columns = cursor.stream.sweeps.open_of(TOOL)?.columns.clone();
    if fields.len() != columns.len() {
        return None;
    }
    let (own, far) = fields.get(..2 * COLUMNS_OF_AN_END)?.split_at(COLUMNS_OF_AN_END);
    let port = end(own)?;
    enter(TOOL, Some(&port), cursor);
    let far_span = cursor.span(far[0]);
    let far = end(far);
    let spans = Spans { own: cursor.span(own[0]), far: far.as_ref().map(|_| far_span), link: None };
    cursor.stream.sweeps.open()?.add(
        Sighting { port, far, ..Sighting::default() },
        spans,
        cursor.log,
    );

    let mut wire = Wire::default();
    let mut counts = Counts::default();
    for (column, &text) in columns.iter().zip(&fields).skip(2 * COLUMNS_OF_AN_END) {
        match column.as_str() {
            "LinkSpeedActive" => wire.speed = speeds::of_omni_path(text),
            "LinkWidthDnGradeTxActive" => wire.lanes_sending = text.parse().ok(),
            "LinkWidthDnGradeRxActive" => wire.lanes_receiving = text.parse().ok(),
            "LinkQualityIndicator" => wire.quality = text.parse().ok(),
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
        Err(flaw) => {
            let message = format!("the value of {column}, `{}`, {flaw}", excerpt(text));
            cursor.log.complain_of_fabric(cursor.log.here(ProblemKind::Unreadable, message));
            Value::UNREADABLE
        }
    };
    counts.push(id, value, cursor.names);
    let span = cursor.span(text);
    if let Some(draft) = cursor.stream.sweeps.open() {
        let cell = CellText { id, name: span, value: span, count: Some(value) };
        draft.mark_cell(cell, cursor.names, cursor.log);
    }
}

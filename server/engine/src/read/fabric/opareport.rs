//! `opareport -o links`, `errors` and `slowlinks`: a line for each end of a link, with details below.

use std::sync::Arc;

use hfilens_base::text::printable;

use super::layout::Layout;
use super::scanner::{Scanner, description};
use super::speeds;
use crate::model::{CablePart, Gear, Mention, Sighting, SweepTool, Wire};
use crate::read::cursor::Cursor;
use crate::read::snapshot::catalogue_name;
use crate::read::sweeps::{CellText, Counts, Draft, Spans};
use crate::read::value::{decimal, is_digits, is_identifier};

pub(super) const LAYOUT: Layout = Layout { starts, is_whole: |_| true, read };

const COLUMNS: &str = "Rate NodeGUID ";
const SECOND_END: &str = "<->";
/// The lanes of a link that has lost none.
const WHOLE_LANES: u8 = 4;

/// `RcvErrors: 288 Exceeds Threshold: 1`.
struct Excess<'a> {
    name: &'a str,
    value: &'a str,
}

fn starts(line: &str) -> bool {
    is_title(line)
        || line.starts_with(COLUMNS)
        || end(line).is_some()
        || excess(line).is_some()
        || checked_links(line).is_some()
        || promised_links(line).is_some()
}

/// Other reports of opareport have the same rows, so only a title shows that this is one to read.
pub(super) fn is_title(line: &str) -> bool {
    tool_of_title(line).is_some()
}

fn tool_of_title(line: &str) -> Option<SweepTool> {
    match line.strip_suffix(" Summary")? {
        "Link"
        | "External Link"
        | "FI Link"
        | "Inter-Switch Link"
        | "External Inter-Switch Link" => Some(SweepTool::Links),
        title if title.starts_with("Links with errors ") => Some(SweepTool::LinkErrors),
        title if title.starts_with("Links running slower ") => Some(SweepTool::SlowLinks),
        _ => None,
    }
}

fn open_report<'c>(cursor: &'c mut Cursor<'_>) -> Option<&'c mut Draft> {
    let draft = cursor.stream.sweeps.open()?;
    let is_own =
        matches!(draft.sweep.tool, SweepTool::Links | SweepTool::LinkErrors | SweepTool::SlowLinks);
    if is_own { Some(draft) } else { None }
}

fn read(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    if let Some(tool) = tool_of_title(line) {
        let draft = cursor.stream.open_sweep(tool, cursor.log);
        draft.is_partial |= tool == SweepTool::Links && line != "Link Summary";
        return Some(());
    }
    if open_report(cursor).is_none() {
        // An excerpt, such as people paste into a ticket.
        cursor.stream.open_sweep(SweepTool::Links, cursor.log).is_partial = true;
    }
    if let Some(checked) = checked_links(line) {
        let draft = open_report(cursor)?;
        draft.sweep.checked = Some(checked);
        draft.promised_faults += Scanner::new(line.split_once(',')?.1).number()? as usize;
        draft.has_ended = true;
    } else if let Some(promised) = promised_links(line) {
        open_report(cursor)?.promised_links = Some(promised);
    } else if let Some(excess) = excess(line) {
        read_excess(&excess, cursor)?;
    } else if !line.starts_with(COLUMNS) {
        read_end(line, cursor)?;
    }
    Some(())
}

/// `40 Links in Fabric:`, or the same of some kind of link.
fn promised_links(line: &str) -> Option<usize> {
    line.strip_suffix(" Links in Fabric:")?.split(' ').next()?.parse().ok()
}

/// `40 of 40 Links Checked, 2 Errors found`.
fn checked_links(line: &str) -> Option<usize> {
    let mut line = Scanner::new(line);
    let checked = line.number()?;
    line.expect("of")?;
    line.number()?;
    line.expect("Links Checked,")?;
    Some(checked as usize)
}

/// `100g 0xGUID 1 FI node01 hfi1_0`, and what stands in place of its rate.
fn end(line: &str) -> Option<(&str, Mention)> {
    let mut line = Scanner::new(line);
    let rate = line.word()?;
    let node_guid = Some(line.guid()?);
    let number = line.number()?;
    let gear = match line.word()? {
        "FI" => Gear::Adapter,
        "SW" => Gear::Switch,
        _ => return None,
    };
    // `host: ` or a time may stand there too.
    let is_a_rate = rate.strip_suffix('g').is_some_and(|gbps| gbps.parse::<f32>().is_ok());
    if rate != SECOND_END && !is_a_rate && !rate.starts_with("Unk") {
        return None;
    }
    let description = description(line.rest);
    Some((rate, Mention { node_guid, number, description, gear: Some(gear), ..Mention::default() }))
}

fn read_end(line: &str, cursor: &mut Cursor<'_>) -> Option<()> {
    let (rate, port) = end(line)?;
    let mut spans = Spans { own: cursor.span(line[rate.len()..].trim()), ..Spans::default() };
    let mut sighting = Sighting { port, ..Sighting::default() };
    if rate == SECOND_END {
        let first = open_report(cursor)?.last().filter(|first| first.far.is_none())?;
        first.far = Some(sighting.port.clone());
        sighting.far = Some(first.port.clone());
        sighting.wire.stated_gbps = first.wire.stated_gbps;
    } else {
        sighting.wire.stated_gbps = rate.trim_end_matches('g').parse().ok();
        spans.link = Some(cursor.span(rate));
    }
    cursor.stream.sweeps.open()?.add(sighting, spans, cursor.log);
    Some(())
}

fn excess(line: &str) -> Option<Excess<'_>> {
    if !line.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (name, rest) = line.split_once(": ")?;
    let (value, verdict) = rest.split_once(' ')?;
    let is_own =
        verdict.starts_with("Exceeds Threshold:") || verdict.starts_with("Below Threshold:");
    if is_own && is_identifier(name) && is_digits(value) {
        Some(Excess { name, value })
    } else {
        None
    }
}

fn read_excess(excess: &Excess<'_>, cursor: &mut Cursor<'_>) -> Option<()> {
    let value = decimal(excess.value).ok()?;
    let id = cursor.names.intern(catalogue_name(excess.name).unwrap_or(excess.name));
    let (name, text) = (cursor.span(excess.name), cursor.span(excess.value));
    let draft = cursor.stream.sweeps.open()?;
    let sighting = draft.last()?;
    let mut count = None;
    match excess.name {
        "LinkQualityIndicator" => sighting.wire.quality = Some(value.raw.try_into().ok()?),
        "NumLanesDown" => {
            sighting.wire.lanes = Some(WHOLE_LANES);
            sighting.wire.lanes_receiving =
                Some(WHOLE_LANES.checked_sub(value.raw.try_into().ok()?)?);
        }
        _ => {
            let mut counts = Counts::default();
            counts.push(id, value, cursor.names);
            sighting.readings.absorb(&counts.finish(cursor.names));
            count = Some(value);
        }
    }
    draft.mark_cell(CellText { id, name, value: text, count }, cursor.names, cursor.log);
    Some(())
}

/// The lines that mean something only inside a report. Returns whether this is one.
pub(super) fn read_detail(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let span = cursor.span(line);
    let Some(draft) = open_report(cursor) else { return false };
    let words: Vec<_> = line.split_whitespace().take(8).collect();
    match words[..] {
        ["Focused", "on:"] => draft.is_partial = true,
        // A threshold, which must not pass for a host's counter.
        [name, limit] if draft.sweep.sightings.is_empty() => {
            return draft.sweep.tool == SweepTool::LinkErrors
                && !draft.has_ended
                && is_identifier(name)
                && is_digits(limit);
        }
        _ => {
            let Some(sighting) = draft.last() else { return false };
            let Some(wire) = widths(&words) else { return read_part(line, &mut sighting.part) };
            sighting.wire = wire;
            if let Some(draft) = cursor.stream.sweeps.open()
                && let Some(mark) = draft.extend_mark(cursor.log)
            {
                mark.link = Some(span);
            }
        }
    }
    true
}

/// `4 4 3 25Gb 4 3,4 25Gb`: the lanes trained, sending and receiving, and their speed; then the
/// lanes enabled, those that it may fall to, and the speeds enabled.
fn widths(words: &[&str]) -> Option<Wire> {
    let [lanes, sending, receiving, speed, enabled, _, speeds_enabled] = words else { return None };
    Some(Wire {
        lanes: Some(lanes.parse().ok()?),
        lanes_sending: Some(sending.parse().ok()?),
        lanes_receiving: Some(receiving.parse().ok()?),
        speed: speeds::of_omni_path(speed),
        lanes_enabled: enabled.rsplit(',').next()?.parse().ok(),
        speed_enabled: speeds::of_omni_path(speeds_enabled),
        ..Wire::default()
    })
}

/// `QSFP Copper, 2m MAKER P/N PART Rev 01`, and below it `… S/N SERIAL Mfg DATE`.
fn read_part(line: &str, part: &mut Option<Arc<CablePart>>) -> bool {
    let stated = |text: &str| match text.trim() {
        "" => None,
        text => Some(printable(text).into_owned()),
    };
    if let Some((_, rest)) = line.split_once(" S/N ") {
        let serial = rest.split(" Mfg").next().unwrap_or(rest);
        Arc::make_mut(part.get_or_insert_default()).serial = stated(serial);
        return true;
    }
    let Some((start, rest)) = line.split_once(" P/N ") else { return false };
    let part = Arc::make_mut(part.get_or_insert_default());
    part.part_number = stated(rest.split(" Rev").next().unwrap_or(rest));
    let (kind, rest) = start.split_once(',').unwrap_or((start, ""));
    if kind.contains("Copper") || kind.contains("Cu") {
        part.medium = Some("copper");
    } else if kind.contains("AOC") || kind.contains("Opt") || kind.contains("Xcvr") {
        part.medium = Some("optical");
    }
    let mut rest = Scanner::new(rest);
    if let Some(length) = rest.take_while(|c| c.is_ascii_digit() || c == '.')
        && rest.eat("m")
    {
        part.length_m = length.parse().ok();
    }
    part.vendor = stated(rest.rest);
    true
}

//! What only the end of a sweep shows: whether it is whole, and what its silence means.

use hfilens_base::text::{grouped, plural};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::model::{Gear, Mention, ProblemKind, Sighting, SweepTool};
use crate::read::command::Command;
use crate::read::cursor::Cursor;
use crate::read::log::{Complaint, Log};
use crate::read::names::Names;
use crate::read::sweeps::{Counts, Draft};
use crate::read::value::Value;

/// What ibqueryerrors prints whenever it is above its threshold.
const QUERIED: [&str; 13] = [
    "SymbolErrorCounter",
    "LinkErrorRecoveryCounter",
    "LinkDownedCounter",
    "PortRcvErrors",
    "PortRcvRemotePhysicalErrors",
    "PortRcvSwitchRelayErrors",
    "PortXmitDiscards",
    "PortXmitConstraintErrors",
    "PortRcvConstraintErrors",
    "LocalLinkIntegrityErrors",
    "ExcessiveBufferOverrunErrors",
    "VL15Dropped",
    "PortXmitWait",
];

/// Words that only an adapter has in its description.
const SIGNS_OF_AN_ADAPTER: [&str; 5] = [" mlx", " HCA-", " ibp", "ConnectX", "Aggregation Node"];

/// Reports a fabric tool that was run at a prompt, and printed no sweep.
pub(in crate::read) fn report_silence(command: &Command, log: &mut Log) {
    if let Some(asked) = &command.sweeping
        && asked.must_print
        && log.last_sweep_line <= command.line
    {
        let message = format!(
            "{} gave no ports and no summary, so nothing was checked; run it as root, and check \
             that the fabric has a manager",
            asked.program
        );
        log.complain_of_fabric(Complaint {
            kind: ProblemKind::Failed,
            line: command.line,
            message,
        });
    }
}

pub(in crate::read) fn finish(cursor: &mut Cursor<'_>) {
    for draft in &mut cursor.stream.sweeps.drafts {
        let lack = what_is_lacking(draft);
        draft.sweep.is_whole = lack.is_none() && !draft.is_partial && !draft.has_holes;
        let tool = draft.sweep.tool;
        if draft.is_partial {
            let remark = format!("{} covers only a part of the fabric", name_of(tool));
            draft.sweep.remarks.push(remark);
        }
        // Whoever asks for a part gets no whole. A snapshot has its end even then.
        let is_markup = matches!(tool, SweepTool::Snapshot | SweepTool::HardwareSnapshot);
        if let Some(lack) = lack
            && (!draft.is_partial || is_markup)
        {
            let message = format!(
                "the output of {} is cut short or filtered: {lack}; give all of it",
                tool.command()
            );
            let line =
                draft.sweep.sightings.last().map_or(draft.sweep.line, |last| last.line as usize);
            cursor.log.complain_of_fabric(Complaint { kind: ProblemKind::CutShort, line, message });
        }
        if tool == SweepTool::Ibqueryerrors && draft.has_ended {
            settle_omissions(draft, cursor.names);
        }
        draft.sweep.sightings.retain(|sighting| sighting.port.number != 0);
        draft.sweep.sightings.shrink_to_fit();
    }
}

/// An excerpt without its title may be of any of opareport's lists.
fn name_of(tool: SweepTool) -> String {
    match tool {
        SweepTool::Links => "the output of opareport".into(),
        _ => format!("the output of {}", tool.command()),
    }
}

fn what_is_lacking(draft: &Draft) -> Option<String> {
    let sightings = &draft.sweep.sightings;
    match draft.sweep.tool {
        SweepTool::Snapshot | SweepTool::HardwareSnapshot if !draft.has_ended => {
            Some("it has no `</Snapshot>`".into())
        }
        SweepTool::Ibqueryerrors | SweepTool::IbTraffic if !draft.has_ended => {
            Some("it lacks its summary, so a port that it does not list may have errors".into())
        }
        SweepTool::LinkErrors | SweepTool::SlowLinks if !draft.has_ended => {
            Some("it lacks its count of the links checked".into())
        }
        SweepTool::Ibqueryerrors => {
            shortfall(sightings.len() - draft.totals, draft.promised_faults, "port")
        }
        SweepTool::LinkErrors | SweepTool::SlowLinks => {
            // Below `-d 2`, it names the links and not what is wrong with them.
            let tells = |end: &Sighting| {
                !end.readings.is_empty() || end.wire.quality.is_some() || end.wire.lanes.is_some()
            };
            let told = sightings.chunks(2).filter(|link| link.iter().any(tells)).count();
            shortfall(told, draft.promised_faults, "link")
        }
        SweepTool::Links => {
            let listed = sightings.iter().filter(|sighting| sighting.far.is_some()).count() / 2;
            match draft.promised_links {
                Some(promised) if listed >= promised => None,
                Some(promised) => Some(format!(
                    "it has {} of its {}",
                    grouped(listed as u64),
                    plural(promised, "link")
                )),
                None => Some("it lacks its count of links".into()),
            }
        }
        SweepTool::Ibnetdiscover
        | SweepTool::IbnetdiscoverPorts
        | SweepTool::Iblinkinfo
        | SweepTool::ExtractPerf => match one_sided_links(sightings, draft.sweep.tool) {
            0 if sightings.iter().all(|sighting| sighting.far.is_none()) => {
                Some("it lists no link".into())
            }
            0 => None,
            count => Some(format!("it has only one end of {}", plural(count, "link"))),
        },
        _ => None,
    }
}

fn shortfall(told: usize, promised: usize, noun: &str) -> Option<String> {
    if told >= promised {
        return None;
    }
    Some(format!(
        "it finds fault with {}, and has the values of {}",
        plural(promised, noun),
        grouped(told as u64)
    ))
}

/// These tools have no last line, but they list each link from both ends.
fn one_sided_links(sightings: &[Sighting], tool: SweepTool) -> usize {
    let mut by_guid = FxHashSet::default();
    let mut by_lid = FxHashSet::default();
    for Sighting { port, .. } in sightings {
        by_guid.extend(port.guids().map(|guid| (guid, port.number)));
        by_lid.insert((port.lid, port.number));
    }
    let is_listed = |far: &Mention| match far.guid() {
        Some(guid) => by_guid.contains(&(guid, far.number)),
        None => by_lid.contains(&(far.lid, far.number)),
    };
    let far_ends = sightings.iter().filter_map(|sighting| sighting.far.as_ref());
    let unlisted = far_ends.filter(|far| !is_listed(far)).collect_vec();

    // `iblinkinfo --switches-only` gives every link, and those of adapters once.
    let is_of_switches = tool == SweepTool::Iblinkinfo
        && unlisted.iter().all(|far| is_surely_an_adapter(far))
        && !sightings.iter().any(|sighting| is_surely_an_adapter(&sighting.port));
    if is_of_switches { 0 } else { unlisted.len() }
}

fn is_surely_an_adapter(port: &Mention) -> bool {
    let description = port.description.as_deref().unwrap_or_default();
    port.gear == Some(Gear::Adapter)
        || SIGNS_OF_AN_ADAPTER.iter().any(|sign| description.contains(sign))
}

/// Under a whole footer, a counter that is left out is zero, unless the footer says otherwise.
fn settle_omissions(draft: &mut Draft, names: &mut Names) {
    let mut zeros = Counts::default();
    let mut hidden = Vec::new();
    for name in QUERIED {
        let id = names.intern(name);
        let canonical = names.get(id).canonical;
        if draft.hidden.iter().any(|&other| names.get(other).canonical == canonical) {
            hidden.push(name);
        } else {
            zeros.push(id, Value::exact(0), names);
        }
    }
    draft.sweep.omitted = zeros.finish(names);
    if !hidden.is_empty() {
        let hidden = hidden.join(", ");
        draft.sweep.remarks.push(format!("ibqueryerrors was told to hide some or all of {hidden}"));
    }
}

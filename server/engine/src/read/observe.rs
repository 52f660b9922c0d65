//! Turns the parts that were read into observations, and the complaints into problems.

use hfilens_base::hosts;
use hfilens_base::text::grouped;
use itertools::Itertools;

use super::log::{Complaint, Log};
use super::names::Names;
use super::part::Part;
use super::stream::{NamedBy, Stream};
use crate::model::{Input, NodeKind, Observation, Problem, ProblemKind, Readings, Sweep, Tool};

const NO_COUNTERS: &str = "no counters were found; expected the output of hfi1stats, opainfo, \
    perfquery, ibstat, mlxlink, ethtool -S, dmesg, opareport, ibnetdiscover or ibqueryerrors, or a \
    sysfs listing";

pub(super) fn input(source: &str, streams: Vec<Stream>, log: &Log, names: &mut Names) -> Input {
    let mut input = Input::new(source, &names.catalog);
    if let Some(refusal) = &log.refusal {
        input.problems.push(problem(source, refusal));
        return input;
    }
    input.problems = problems(source, &streams, log);
    let most = streams.iter().map(|stream| stream.parts.len() * stream.hosts.len().max(1)).sum();
    input.observations.reserve_exact(most);
    for (id, mut stream) in (0..).zip(streams) {
        input.node_names.append(&mut stream.sweeps.node_names);
        for draft in std::mem::take(&mut stream.sweeps.drafts) {
            input.sweeps.push(Sweep { stream: id, ..draft.sweep });
        }
        let first = input.observations.len();
        for mut part in std::mem::take(&mut stream.parts) {
            if part.tool == Tool::Sysfs {
                sort_by_catalogue(&mut part, names);
            }
            if is_evidence(&mut part, names) {
                input.observations.push(observation(part, id, &stream, names));
            }
        }
        // The other hosts under a `clush -b` label printed the same as the first.
        let of_first_host = first..input.observations.len();
        for host in stream.hosts.iter().skip(1) {
            for place in of_first_host.clone() {
                let same = input.observations[place].clone();
                input.observations.push(Observation { node: Some(host.clone()), ..same });
            }
        }
    }
    if input.is_empty() && input.problems.is_empty() {
        input.problems.push(Problem::of_kind(ProblemKind::NoCounters, source, NO_COUNTERS));
    }
    input
}

/// Lines such as `max_size: 5` count only beside a name that the catalogue knows.
fn is_evidence(part: &mut Part, names: &mut Names) -> bool {
    if part.is_empty() {
        return false;
    }
    if part.is_headed {
        return true;
    }
    let counters = part.seal(names);
    counters.is_empty() || counters.iter().any(|counter| counter.entry.is_some())
}

fn observation(mut part: Part, stream_id: u32, stream: &Stream, names: &mut Names) -> Observation {
    // A prompt names only the host that someone typed at, and a file only itself.
    let is_named = stream.named_by != NamedBy::FileOrPrompt && part.address.device.name().is_some();
    part.origin.is_anonymous = part.lid.is_none() && !is_named;
    part.origin.stream = stream_id;
    let when = stream.time_of(part.origin);
    if part.link.has_log() {
        part.link.log_mut().settle(when);
    }
    let counters = part.seal(names).clone();
    Observation {
        kind: if part.is_remote { NodeKind::Unidentified } else { NodeKind::Host },
        node: stream.hosts.first().cloned(),
        guid: part.guid,
        lid: part.lid,
        interface: stream.interfaces.get(&part.address).cloned(),
        when,
        link: part.link,
        origin: part.origin,
        readings: Readings { counters, values: part.values.finish() },
        ..Observation::new(part.tool, part.address)
    }
}

/// sysfs comes in no order. Sorted, it reads well and hosts can share one list of names.
fn sort_by_catalogue(part: &mut Part, names: &Names) {
    let values = std::mem::take(&mut part.values).finish();
    let mut rows: Vec<_> = part.names.drain(..).zip(values.iter()).collect();
    rows.sort_by_cached_key(|&(id, _)| {
        let counter = &names.get(id).counter;
        let place = counter.entry.as_ref().map_or(usize::MAX, |entry| entry.id);
        (place, counter.index, &counter.name)
    });
    for (id, (raw, quality)) in rows {
        part.names.push(id);
        part.values.push(raw, quality);
    }
}

/// In the order of their lines.
fn problems(source: &str, streams: &[Stream], log: &Log) -> Vec<Problem> {
    let fruitful = streams.iter().filter(|stream| !stream.parts.is_empty());
    let fruitful: Vec<_> = fruitful.map(|stream| stream.named_by).unique().collect();
    let hosts_of = |stream: &Stream| match &stream.hosts[..] {
        [] => vec![hosts::from_path(source)],
        hosts => hosts.iter().map(|host| host.to_string()).collect(),
    };

    let mut problems = Vec::new();
    for stream in streams {
        let mut failures: Vec<_> = stream.failures.complaints().cloned().collect();
        // Whoever ran a fabric tool was not asked for counters, and is no host that is missing.
        let has_swept = !stream.sweeps.drafts.is_empty() || stream.command.sweeping.is_some();
        if has_swept && stream.parts.is_empty() {
            problems.extend(failures.iter().map(|failure| problem(source, failure)));
            continue;
        }
        if failures.is_empty() && stream.reported_tools.is_empty() {
            failures.extend(silence(stream, &fruitful));
        }
        for failure in failures {
            problems.extend(
                hosts_of(stream).iter().map(|host| problem(source, &failure).on_host(host)),
            );
        }
    }
    for (stream, complaint) in &log.complaints {
        let stream = &streams[*stream];
        // Nor is whoever ran a tool that is not read.
        let is_bystander = stream.parts.is_empty() && !stream.named_by.implies_a_request();
        if complaint.kind == ProblemKind::NotRead && is_bystander {
            problems.push(problem(source, complaint));
            continue;
        }
        let hosts = hosts_of(stream);
        let label = hosts::fold(hosts.iter().map(String::as_str));
        problems.push(problem(source, complaint).on_host(&label));
    }
    problems.extend(log.fabric_complaints.iter().map(|complaint| problem(source, complaint)));
    problems.sort_by_key(|problem| problem.line);
    if log.unlisted > 0 {
        let message = format!("{} more lines could not be read", grouped(log.unlisted));
        problems.push(Problem::new(source, message));
    }
    problems
}

/// A label or header with nothing under it is a failure, provided that others like it have counters.
fn silence(stream: &Stream, fruitful: &[NamedBy]) -> Option<Complaint> {
    let was_expected = stream.named_by.implies_a_request() && fruitful.contains(&stream.named_by);
    if !was_expected || !stream.parts.is_empty() {
        return None;
    }
    let message = match &stream.first_words {
        Some(words) => format!("no counters came from this host: {words}"),
        None => "no counters came from this host".into(),
    };
    Some(Complaint { kind: ProblemKind::Failed, line: stream.first_line, message })
}

fn problem(source: &str, complaint: &Complaint) -> Problem {
    Problem {
        line: Some(complaint.line),
        ..Problem::of_kind(complaint.kind, source, &complaint.message)
    }
}

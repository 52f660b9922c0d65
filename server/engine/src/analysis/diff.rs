//! Pairs the hosts of two inputs, so that each becomes one host with two samples.

use hfilens_base::hosts;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::delta::{has_fallen, pairs};
use crate::catalog::Kind;
use crate::merge;
use crate::model::{Device, Dump, Host, Problem, Sample};

/// The hosts of `after`, each with its earlier sample. Those on one side only, and swapped ones, become problems.
pub fn pair_hosts(mut before: Dump, mut after: Dump) -> Dump {
    merge::one_entry_per_host(&mut before);
    merge::one_entry_per_host(&mut after);
    let mut problems = [before.problems, after.problems].concat();
    let partners = partners(&before.hosts, &after.hosts);
    let mut unpaired: Vec<_> = before.hosts.iter().map(Some).collect();
    let mut hosts = Vec::new();
    for (later, partner) in after.hosts.iter().zip(partners) {
        match partner.and_then(|place| unpaired[place].take()).map(|earlier| pair(earlier, later)) {
            Some(Ok(host)) => hosts.push(host),
            Some(Err(message)) => problems.push(Problem::of_host(later, message)),
            None => {
                problems.push(Problem::of_host(
                    later,
                    "not compared: the host is only on the later side, so its totals are judged",
                ));
                hosts.extend(
                    later
                        .latest()
                        .map(|totals| Host { samples: vec![totals.into_owned()], ..later.clone() }),
                );
            }
        }
    }
    let missing = |host| {
        Problem::of_host(
            host,
            "not compared: the host is only on the earlier side; check that it is up",
        )
    };
    problems.extend(unpaired.into_iter().flatten().map(missing));
    Dump { hosts, problems }
}

/// For each later host, the earlier one of the same name, or of the same short name if only one on each side has it.
fn partners(before: &[Host], after: &[Host]) -> Vec<Option<usize>> {
    if let ([_], [_]) = (before, after) {
        return vec![Some(0)];
    }
    let by_name: FxHashMap<_, _> = before.iter().map(|host| host.name.as_str()).zip(0..).collect();
    let by_short_name =
        before.iter().map(|host| hosts::short(&host.name)).zip(0_usize..).into_group_map();
    let later_short_names = after.iter().counts_by(|host| hosts::short(&host.name));
    let partner = |host: &Host| {
        let short = hosts::short(&host.name);
        by_name.get(host.name.as_str()).copied().or_else(|| match by_short_name.get(short)?[..] {
            [only]
                if later_short_names[short] == 1
                    && (short == host.name || short == before[only].name) =>
            {
                Some(only)
            }
            _ => None,
        })
    };
    after.iter().map(partner).collect()
}

fn pair(earlier: &Host, later: &Host) -> Result<Host, String> {
    let (Some(before), Some(after)) = (earlier.latest(), later.latest()) else {
        return Err("not compared: one side has only changes, and no totals".into());
    };
    let (mut before, mut after) = (before.into_owned(), after.into_owned());
    if let ([ours], [theirs]) = (&mut before.devices[..], &mut after.devices[..]) {
        share_names(ours, theirs);
    }
    if let Some((first, second)) =
        before.collected.zip(after.collected).filter(|(first, second)| second < first)
    {
        return Err(format!(
            "not compared: the arguments are swapped; this is from {second}, and {} from {first}",
            earlier.source
        ));
    }
    let is_dated = before.collected.is_some() && after.collected.is_some();
    let has_clock = after.collected.is_some() || after.uptime_s.is_some();
    if has_clock && (before.collected, before.uptime_s) == (after.collected, after.uptime_s) {
        return Err(format!(
            "not compared: this is the same snapshot as {}; collect the host again",
            earlier.source
        ));
    }
    if !is_dated && has_slipped_back(&before, &after) {
        return Err(format!(
            "not compared: every total is a little lower than in {}, so the arguments look swapped",
            earlier.source
        ));
    }
    let shares_a_device =
        before.devices.iter().cartesian_product(&after.devices).any(|(a, b)| a.key() == b.key());
    if !shares_a_device {
        return Err(format!("not compared: {} has none of the same devices", earlier.source));
    }
    Ok(Host { samples: vec![before, after], ..later.clone() })
}

/// With one device on each side, what one side leaves unnamed is the other's.
fn share_names(a: &mut Device, b: &mut Device) {
    if a.name.is_none() || b.name.is_none() {
        a.name = a.name.take().or(b.name.take());
        (b.name, b.alias) = (a.name.clone(), a.alias.clone());
    }
    if let ([a], [b]) = (&mut a.ports[..], &mut b.ports[..]) {
        a.number = a.number.or(b.number);
        b.number = b.number.or(a.number);
    }
}

/// A restart sends totals back towards zero. Swapped samples only slip back by one interval's worth.
fn has_slipped_back(before: &Sample, after: &Sample) -> bool {
    const LEAST_SHARE_LEFT: f64 = 0.8;
    let ports = before.devices.iter().zip(&after.devices).filter(|(a, b)| a.key() == b.key());
    let ports = ports
        .flat_map(|(a, b)| a.ports.iter().filter_map(|port| Some((port, b.port(port.number)?))));
    let mut changed = ports
        .flat_map(|(a, b)| pairs(&a.readings, &b.readings))
        .filter(|(a, b)| a.raw != b.raw && a.counter.kind() == Some(Kind::Traffic))
        .peekable();
    changed.peek().is_some()
        && changed
            .all(|pair| has_fallen(pair) && pair.1.count() >= LEAST_SHARE_LEFT * pair.0.count())
}

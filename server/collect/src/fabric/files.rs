//! A folder's sweeps. It has one of each fabric, whichever host made it, and a record of each
//! failure that no later sweep has made up for.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use hfilens_base::hosts::short;
use hfilens_store::FailureRecord;

use super::census::{Census, each_line};
use super::sweep::Sweep;
use super::text::unpacked;
use super::tools::Swept;
use crate::failure::Cause;
use crate::outcome::Outcome;
use crate::save::Destination;

/// Sets the sweep's `file` and `earlier`. `number` counts its host's sweeps, from 1.
pub(super) fn save(
    destination: &Destination,
    sweep: &mut Sweep,
    number: usize,
    swept: &Swept,
) -> anyhow::Result<()> {
    let Destination { folder, history } = destination;
    let number = if number == 1 { String::new() } else { format!("-{number}") };
    let packing = if swept.text.is_stored_packed() { ".gz" } else { "" };
    let file = folder.join(format!("{}.fabric{number}.txt{packing}", sweep.host));
    let content = swept.text.as_stored()?;

    // Before the save, so that two collections at once cannot each take the other's away.
    let mut retired = None;
    for entry in fs::read_dir(folder)? {
        let other = entry?.path();
        if other != file
            && let Some(census) = census_of(&other)
            && census.is_of_same_fabric(&swept.census)
        {
            retired = history.retire(&other)?.or(retired);
        }
    }
    sweep.earlier = history.save(&file, content)?.or(retired);
    sweep.file = Some(file);
    Ok(())
}

/// `None` unless the file is a sweep, under the name that it was saved with. A copy that someone has
/// made is theirs.
fn census_of(file: &Path) -> Option<Census> {
    let name = file.file_name()?.to_str()?;
    let stem = name.trim_end_matches(".gz").strip_suffix(".txt")?;
    let (host, number) = stem.rsplit_once(".fabric")?;
    let is_numbered = number.strip_prefix('-').is_some_and(|digit| digit.parse::<u8>().is_ok());
    if !(number.is_empty() || is_numbered) || !file.symlink_metadata().ok()?.is_file() {
        return None;
    }
    let mut text = open(file).ok()?;
    let mut first_line = String::new();
    text.read_line(&mut first_line).ok()?;
    let (_, own_host) = first_line.strip_prefix("# host")?.trim_end().split_once(": ")?;
    if own_host != host && short(own_host) != host {
        return None;
    }
    let mut census = Census::default();
    each_line(text, |line| census.add(line)).ok()?;
    Some(census)
}

fn open(file: &Path) -> io::Result<Box<dyn BufRead>> {
    let bytes = BufReader::new(File::open(file)?);
    if file.extension().is_some_and(|extension| extension == "gz") {
        return Ok(Box::new(unpacked(bytes)));
    }
    Ok(Box::new(bytes))
}

/// Whoever reads the folder later must learn that its sweep is not the latest. `found` is what the
/// sweeps that were saved have found.
pub(super) fn update_records(
    folder: &Path,
    hosts: &[Outcome],
    sweeps: &[Sweep],
    found: &[Census],
) -> anyhow::Result<()> {
    let earlier = FailureRecord::of_sweeps_in(folder);
    let failed: Vec<_> = sweeps.iter().filter(|sweep| sweep.failure.is_some()).collect();
    record_failures(folder, &failed, &earlier)?;

    for record in earlier {
        let host = record.host();
        if failed.iter().any(|sweep| sweep.host == host) {
            continue;
        }
        let has_answered =
            hosts.iter().any(|outcome| outcome.host == host && outcome.attachment.is_some());
        if (has_answered && failed.is_empty()) || is_made_up_for(&record, folder, found) {
            record.delete(folder)?;
        }
    }
    Ok(())
}

fn record_failures(
    folder: &Path,
    failed: &[&Sweep],
    earlier: &[FailureRecord],
) -> anyhow::Result<()> {
    for (place, sweep) in failed.iter().enumerate() {
        let Some(failure) = &sweep.failure else { continue };
        // A host has one record, with its first cause. Cancelling says nothing of the fabric, so an
        // earlier cause stands.
        let is_repeat = failed[..place].iter().any(|other| other.host == sweep.host);
        let has_record = earlier.iter().any(|record| record.host() == sweep.host);
        if is_repeat || (has_record && failure.cause == Cause::Cancelled) {
            continue;
        }
        let of_host = failed.iter().filter(|other| other.host == sweep.host);
        let ports: Vec<_> = of_host.filter_map(|other| other.port_guid).collect();
        let record = FailureRecord::new(&sweep.host, &failure.cause.name(), &failure.message);
        record.of_sweep_from(&ports).save(folder)?;
    }
    Ok(())
}

/// Whether the sweeps have covered the fabric that the record's sweep was meant for.
fn is_made_up_for(record: &FailureRecord, folder: &Path, found: &[Census]) -> bool {
    let ports = record.fabric_ports();
    if ports.is_empty() {
        // There is no telling which fabric was meant, so any will do, unless the host's own older
        // sweep is still here.
        return !found.is_empty() && !has_sweep_from(folder, record.host());
    }
    ports.iter().all(|&port| found.iter().any(|census| census.has(port)))
}

fn has_sweep_from(folder: &Path, host: &str) -> bool {
    ["txt", "txt.gz"]
        .iter()
        .any(|extension| folder.join(format!("{host}.fabric.{extension}")).exists())
}

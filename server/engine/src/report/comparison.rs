//! Names the two sides of a comparison: their files and their times.

use hfilens_base::text::{duration, plural, written};
use itertools::Itertools;

use super::page::Field;
use crate::verdict::{HostReport, Side};

/// `Before` and `After` for the hosts that were compared; nothing if none was.
pub(super) fn fields(hosts: &[HostReport]) -> Vec<Field> {
    let mut before = Vec::new();
    let mut after = Vec::new();
    for host in hosts {
        if let Some(earlier) = &host.earlier {
            before.push(earlier.clone());
            after.push(host.later());
        }
    }
    if before.is_empty() {
        return Vec::new();
    }
    let describe = |sides: &[Side]| format!("{}, {}", files(sides), times(sides));
    vec![("Before", describe(&before)), ("After", describe(&after))]
}

/// The one file, or the folder that holds them all.
fn files(sides: &[Side]) -> String {
    let sources: Vec<_> = sides.iter().map(|side| side.source.as_str()).unique().collect();
    let first = sources[0];
    if sources.len() == 1 {
        return first.to_owned();
    }
    for (end, _) in first.rmatch_indices('/') {
        let folder = &first[..=end];
        if sources.iter().all(|source| source.starts_with(folder)) {
            return format!("{} in {folder}", plural(sources.len(), "file"));
        }
    }
    format!("{first} and {}", plural(sources.len() - 1, "other file"))
}

fn times(sides: &[Side]) -> String {
    let dates: Vec<_> = sides.iter().filter_map(|side| side.collected).collect();
    let Some((&first, &last)) = dates.iter().minmax().into_option() else {
        return match sides {
            [Side { uptime_s: Some(seconds), .. }] => format!("undated, up {}", duration(*seconds)),
            _ => "undated".to_owned(),
        };
    };
    let mut times = written(first);
    if last != first {
        times += &format!(" to {}", written(last));
    }
    if dates.len() < sides.len() {
        times += &format!(" ({} undated)", plural(sides.len() - dates.len(), "host"));
    }
    times
}

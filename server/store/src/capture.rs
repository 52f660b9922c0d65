//! `opacapture` bundles, in which one host is spread over several files among hundreds of others.

use std::collections::{BTreeMap, HashMap};

use hfilens_base::hosts::without_archive_extension;
use hfilens_engine::{Catalog, Input, Problem, ProblemKind, Reader};

use crate::found::{Found, is_named_as_dump, not_read};
use crate::uncollected::Uncollected;

const SYSFS: &str = "sys/class/infiniband/";
const NO_COUNTERS: &str =
    "the capture has no counters; opacapture saves them only when debugfs is mounted";

/// Whether the file's path says what its first line is.
pub(crate) fn is_known_by_path(source: &str) -> bool {
    let path = source.replace('\\', "/");
    path.ends_with("/os_version") || path.ends_with("/proc/uptime") || path.contains(SYSFS)
}

/// What some files hold.
#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) inputs: Vec<Input>,
    pub(crate) uncollected: Vec<Uncollected>,
}

/// Makes one input of each capture's files, and drops its other files. The rest passes through.
pub(crate) fn join(found: Vec<Found>, catalog: &Catalog) -> Contents {
    let paths: Vec<_> = found.iter().map(|found| found.source().replace('\\', "/")).collect();
    // A capture's root holds `proc` and `sys`, and its own folder holds the tools' output.
    let own_folders = paths.iter().filter_map(|path| capture_folder(path));
    let folders_by_root: HashMap<_, _> =
        own_folders.map(|folder| (root_of(folder), folder)).collect();

    let mut captures: BTreeMap<&str, Capture> = BTreeMap::new();
    let mut inputs = Vec::with_capacity(found.len());
    let mut uncollected = Vec::new();
    for (path, found) in paths.iter().zip(found) {
        let mut ancestors = path.rmatch_indices('/').map(|(end, _)| &path[..end]);
        let enclosing = ancestors.find_map(|ancestor| folders_by_root.get(ancestor).copied());
        let name = path.rsplit('/').next().unwrap_or_default();
        match (found, capture_folder(path)) {
            (Found::Failure(problem), _) => inputs.push(Input::failed(problem, catalog)),
            (Found::Uncollected(host), _) => uncollected.push(host),
            (Found::Text(input), Some(folder))
                if name == "hfi1stats" || name.starts_with("opainfo") =>
            {
                captures.entry(folder).or_default().tools.push(input);
            }
            (Found::Text(input), _)
                if enclosing.is_none() || is_named_as_dump(path) || is_snapshot(path) =>
            {
                inputs.push(input)
            }
            (Found::PassedOver { source, message }, _)
                if enclosing.is_none() || is_named_as_dump(path) =>
            {
                inputs.push(Input::failed(not_read(&source, &message), catalog));
            }
            (Found::Text(_) | Found::PassedOver { .. }, _) => {}
            (Found::Line { line, .. }, Some(folder)) if name == "os_version" => {
                // It holds the output of `uname -a`.
                captures.entry(folder).or_default().host =
                    line.split_whitespace().nth(1).map(str::to_owned);
            }
            (Found::Line { line, .. }, _) => {
                if let Some((root, file)) = path.split_once(SYSFS) {
                    let folder = enclosing.unwrap_or(root.trim_end_matches('/'));
                    captures
                        .entry(folder)
                        .or_default()
                        .sysfs
                        .push((format!("/{SYSFS}{file}"), line));
                } else if let Some(folder) = enclosing
                    && name == "uptime"
                {
                    captures.entry(folder).or_default().uptime_s = uptime_s(&line);
                }
            }
        }
    }
    inputs.extend(
        captures.into_iter().filter_map(|(folder, capture)| capture.into_input(folder, catalog)),
    );
    Contents { inputs, uncollected }
}

/// `opacapture -d 2` saves the whole fabric. Its other reports say nothing that these do not.
pub(crate) fn is_snapshot(path: &str) -> bool {
    let mut parts = path.rsplit('/');
    matches!(parts.next(), Some("snapshot.xml" | "snapshot_direct.xml"))
        && parts.nth(1) == Some("fabric")
}

fn uptime_s(line: &str) -> Option<f64> {
    line.split(' ').next()?.parse().ok().filter(|seconds: &f64| seconds.is_finite())
}

#[derive(Default)]
struct Capture {
    tools: Vec<Input>,
    host: Option<String>,
    uptime_s: Option<f64>,
    /// The path and first line of each file in its copy of sysfs.
    sysfs: Vec<(String, String)>,
}

impl Capture {
    fn into_input(self, folder: &str, catalog: &Catalog) -> Option<Input> {
        let mut files = self.tools;
        files.sort_by(|a, b| a.source.cmp(&b.source));
        if !self.sysfs.is_empty() {
            let mut reader = Reader::new(catalog);
            for (path, value) in &self.sysfs {
                reader.feed_sysfs_file(path, value);
            }
            files.push(reader.finish_input(&format!(
                "{}/{}",
                root_of(folder),
                SYSFS.trim_end_matches('/')
            )));
        }

        if files.iter().any(|file| !file.is_empty()) {
            // opacapture runs every tool that it knows, installed or not. Where other files have the
            // counters, only the loss of hfi1stats takes anything away.
            files.retain(|file| !file.is_empty() || file.source.ends_with("hfi1stats"));
        } else if files.is_empty() {
            files.push(Input::failed(
                Problem::of_kind(ProblemKind::NoCounters, folder, NO_COUNTERS),
                catalog,
            ));
        }
        Input::captured_together(
            files,
            self.host.as_deref().unwrap_or(host_of_folder(folder)),
            self.uptime_s,
        )
    }
}

/// The file's folder, if that is a capture's own.
fn capture_folder(path: &str) -> Option<&str> {
    let (folder, _) = path.rsplit_once('/')?;
    let (parent, name) = folder.rsplit_once('/').unwrap_or(("tmp", folder));
    let is_numbered = name.strip_prefix("capture").is_some_and(|pid| pid.parse::<u32>().is_ok());
    if is_numbered && parent.ends_with("tmp") || name == "hostcapture" {
        Some(folder)
    } else {
        None
    }
}

fn root_of(folder: &str) -> &str {
    match folder.rsplit_once("/tmp/capture") {
        Some((root, pid)) if !pid.contains('/') => root,
        _ => folder,
    }
}

/// For a capture that does not say its host's name.
fn host_of_folder(folder: &str) -> &str {
    match root_of(folder).trim_end_matches("/hostcapture").rsplit('/').next() {
        None | Some("" | ".") => "localhost",
        Some(name) => without_archive_extension(name),
    }
}

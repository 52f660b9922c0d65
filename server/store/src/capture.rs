//! `opacapture` bundles, in which one host is spread over several files among hundreds of others.

use std::collections::{BTreeMap, HashMap};
use std::io::{BufRead, Read};

use hfilens_base::hosts::{from_path, without_archive_extension};
use hfilens_base::text::printable;
use hfilens_engine::internal::absorb;
use hfilens_engine::{Catalog, Dump, Problem};

use crate::input::{Member, is_named_as_dump};

const SYSFS: &str = "sys/class/infiniband/";

pub(crate) struct Found {
    pub(crate) source: String,
    pub(crate) content: Content,
}

pub(crate) enum Content {
    Dump(Dump),
    /// The first line of a file that means something only by its path.
    Line(String),
}

impl Found {
    pub(crate) fn problem(problem: Problem) -> Self {
        let mut dump = Dump::default();
        dump.problems.push(problem);
        Self { source: String::new(), content: Content::Dump(dump) }
    }
}

pub(crate) fn read_small_file(member: &Member<'_>, bytes: &mut dyn BufRead) -> Option<Content> {
    let path = member.source.replace('\\', "/");
    let is_known_by_path =
        path.ends_with("/os_version") || path.ends_with("/proc/uptime") || path.contains(SYSFS);
    if member.is_named || !is_known_by_path {
        return None;
    }
    // A sysfs file that will not be read is an unreadable value, so it stays empty.
    let mut line = String::new();
    let _ = bytes.take(4096).read_line(&mut line);
    Some(Content::Line(line.trim().to_owned()))
}

#[derive(Default)]
struct Capture {
    dumps: Vec<(String, Dump)>,
    host: Option<String>,
    uptime_s: Option<f64>,
    /// As `grep -r` would list the copy of sysfs.
    sysfs: String,
}

/// Joins each capture's files into one host, and drops its other files. The rest passes through.
pub(crate) fn join(found: Vec<Found>, catalog: &Catalog) -> Dump {
    let paths: Vec<_> = found.iter().map(|found| found.source.replace('\\', "/")).collect();
    // A capture's root holds `proc` and `sys`; its own folder holds the tools' output.
    let folders_by_root: HashMap<_, _> = paths
        .iter()
        .filter_map(|path| capture_folder(path))
        .map(|folder| (root_of(folder), folder))
        .collect();
    let mut captures: BTreeMap<&str, Capture> = BTreeMap::new();
    let mut dump = Dump::default();
    for (path, Found { source, content }) in paths.iter().zip(found) {
        let mut ancestors = path.rmatch_indices('/').map(|(at, _)| &path[..at]);
        let enclosing = ancestors.find_map(|ancestor| folders_by_root.get(ancestor).copied());
        let name = path.rsplit('/').next().unwrap_or_default();
        match (content, capture_folder(path)) {
            (Content::Dump(tools), Some(folder))
                if name == "hfi1stats" || name.starts_with("opainfo") =>
            {
                captures.entry(folder).or_default().dumps.push((source, tools));
            }
            (Content::Dump(other), _) if enclosing.is_none() || is_named_as_dump(path) => {
                dump.append(other)
            }
            (Content::Dump(_), _) => {}
            (Content::Line(line), Some(folder)) if name == "os_version" => {
                captures.entry(folder).or_default().host =
                    line.split_whitespace().nth(1).map(|host| printable(host).into_owned());
            }
            (Content::Line(line), _) => match (path.split_once(SYSFS), enclosing) {
                (Some((before, file)), _) => {
                    let capture = captures
                        .entry(enclosing.unwrap_or(before.trim_end_matches('/')))
                        .or_default();
                    capture.sysfs += &format!("/{SYSFS}{file}:{line}\n");
                }
                (None, Some(folder)) => {
                    let seconds = line.split(' ').next().and_then(|seconds| seconds.parse().ok());
                    captures.entry(folder).or_default().uptime_s =
                        seconds.filter(|seconds: &f64| seconds.is_finite());
                }
                (None, None) => {}
            },
        }
    }
    captures
        .into_iter()
        .for_each(|(folder, capture)| dump.append(capture.into_dump(folder, catalog)));
    dump
}

impl Capture {
    fn into_dump(mut self, folder: &str, catalog: &Catalog) -> Dump {
        let root = root_of(folder).trim_end_matches("/hostcapture");
        let by_folder = root
            .rsplit('/')
            .next()
            .filter(|name| !matches!(*name, "" | "."))
            .unwrap_or("localhost");
        let name = self
            .host
            .unwrap_or_else(|| printable(without_archive_extension(by_folder)).into_owned());
        self.dumps.sort_by(|(a, _), (b, _)| a.cmp(b));
        if !self.sysfs.is_empty() {
            let source = format!("{}/{}", root_of(folder), SYSFS.trim_end_matches('/'));
            let sysfs = hfilens_engine::read(&self.sysfs, &source, catalog);
            self.dumps.push((source, sysfs));
        }
        let mut joined = Dump::default();
        let has_counters = self.dumps.iter().any(|(_, dump)| !dump.hosts.is_empty());
        for (source, dump) in self.dumps {
            // Where other files have the counters, a tool that was missing or failed takes nothing away.
            if !(has_counters && dump.hosts.is_empty()) || source.ends_with("hfi1stats") {
                joined.problems.extend(dump.problems);
            }
            for mut host in dump.hosts {
                if host.name == from_path(&source) {
                    host.name.clone_from(&name);
                }
                match joined.hosts.first_mut() {
                    Some(first) => absorb(first, &host),
                    None => joined.hosts.push(host),
                }
            }
        }
        if !has_counters && joined.problems.is_empty() {
            joined.problems.push(Problem::new(
                folder,
                "the capture has no counters; opacapture saves them only when debugfs is mounted",
            ));
        }
        let name = joined.hosts.first().map_or(name, |host| host.name.clone());
        joined.problems.iter_mut().for_each(|problem| problem.host = Some(name.clone()));
        if let Some(sample) = joined.hosts.first_mut().and_then(|host| host.samples.first_mut()) {
            sample.uptime_s = sample.uptime_s.or(self.uptime_s);
        }
        joined
    }
}

/// The file's folder, if that is a capture's own.
fn capture_folder(path: &str) -> Option<&str> {
    let (folder, _) = path.rsplit_once('/')?;
    let name = folder.rsplit('/').next()?;
    let is_numbered = name.strip_prefix("capture").is_some_and(|pid| pid.parse::<u32>().is_ok());
    let is_in_tmp = folder
        .strip_suffix(name)
        .is_some_and(|before| before.is_empty() || before.ends_with("tmp/"));
    (is_numbered && is_in_tmp || name == "hostcapture").then_some(folder)
}

fn root_of(folder: &str) -> &str {
    folder
        .rsplit_once("/tmp/capture")
        .filter(|(_, pid)| !pid.contains('/'))
        .map_or(folder, |(root, _)| root)
}

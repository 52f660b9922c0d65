//! Turns a whole reply into the text of a dump.

use hfilens_engine::{Catalog, Config, Input, Judge, ProblemKind, Reader, Status, resolve};

use crate::failure::{Cause, Failure};
use crate::header::Header;
use crate::reply::{Reply, Sample};
use crate::section::{Ending, Section, Tool};

pub(crate) struct Snapshot {
    pub(crate) text: String,
    /// As `analyze` will judge the text.
    pub(crate) status: Status,
    pub(crate) warnings: Vec<String>,
}

/// `reader` is one for `catalog`.
pub(crate) fn compose(
    host: &str,
    reply: &Reply,
    reader: &mut Reader,
    catalog: &Catalog,
    config: &Config,
) -> Result<Snapshot, Failure> {
    if reply.samples.is_empty() {
        return Err(Failure::new(Cause::CutShort, ""));
    }
    let mut whole = Snapshot { text: String::new(), status: Status::Unknown, warnings: Vec::new() };
    for arming in &reply.preparation {
        // The script exits 0 on its errors, and prints nothing that matters when it arms.
        if arming.ending != Ending::Succeeded || arming.output.contains("Bad ") {
            whole.warnings.push(format!("PCC was not armed: {}", arming.reason(catalog)));
        }
    }
    for sample in &reply.samples {
        let part = of_sample(host, reply, sample, reader, catalog, config)?;
        whole.text += &part.text;
        whole.status = part.status;
        whole.warnings.extend(part.warnings);
    }
    // Some faults show only in the changes between the samples.
    if reply.samples.len() > 1 {
        let fabric = resolve(vec![read(&whole.text, host, reader)]);
        let report = Judge::new(config).brief().report(&fabric);
        whole.status = report.hosts.first().map_or(whole.status, |host| host.status);
    }
    whole.warnings.sort();
    whole.warnings.dedup();
    Ok(whole)
}

fn of_sample(
    host: &str,
    reply: &Reply,
    sample: &Sample,
    reader: &mut Reader,
    catalog: &Catalog,
    config: &Config,
) -> Result<Snapshot, Failure> {
    let sections = Sections::of(sample, catalog);
    if sections.kept.iter().all(|section| section.is_supplement()) {
        return Err(sections.why_nothing(catalog));
    }
    let body: String = sections.kept.iter().map(|section| section.text(&reply.sysfs)).collect();

    // The sample is judged as it will be when its file is read, which takes the header's times.
    let mut header = Header::new(host, &reply.hostname, sample);
    let fabric = resolve(vec![read(&(header.text() + &body), host, reader)]);
    let Some(report) = Judge::new(config).brief().report(&fabric).hosts.into_iter().next() else {
        return Err(sections.why_nothing(catalog));
    };
    let mut warnings = sample.incomplete.clone();
    for problem in &fabric.problems {
        if problem.kind == ProblemKind::CutShort {
            let evidence = "hfi1stats stopped before its last counters";
            return Err(Failure::new(Cause::CutShort, evidence));
        }
        warnings.push(problem.message.clone());
    }

    for port in &report.ports {
        header.add_traffic(port);
    }
    for section in sections.skipped {
        let reason = section.reason(catalog);
        if section.tool == Tool::Pcc {
            warnings.push(format!("no PCC counters: {reason}"));
        }
        header.add_skipped(format!("{}: {reason}", section.command));
    }
    for what in sample.skipped.iter().chain(&sample.incomplete) {
        header.add_skipped(what.clone());
    }
    Ok(Snapshot { text: header.text() + &body, status: report.status, warnings })
}

pub(crate) fn read(text: &str, host: &str, reader: &mut Reader) -> Input {
    reader.feed(text.as_bytes());
    reader.finish_input(host)
}

/// A sample's sections, by whether they go into the dump.
#[derive(Default)]
struct Sections<'a> {
    kept: Vec<&'a Section>,
    skipped: Vec<&'a Section>,
}

impl<'a> Sections<'a> {
    fn of(sample: &'a Sample, catalog: &Catalog) -> Self {
        let mut sections = Self::default();
        for section in &sample.sections {
            if !section.has_data(catalog) {
                // A listing is no command, and the script itself says when it left one unfinished.
                if section.tool != Tool::Sysfs {
                    sections.skipped.push(section);
                }
                continue;
            }
            // The script tries one way after another to read the log, until it has the whole boot.
            if section.tool == Tool::KernelLog {
                sections.kept.retain(|earlier| earlier.tool != Tool::KernelLog);
                sections.skipped.retain(|earlier| earlier.tool != Tool::KernelLog);
            }
            sections.kept.push(section);
        }
        sections
    }

    /// The failure of a node that gave no counters.
    fn why_nothing(&self, catalog: &Catalog) -> Failure {
        // A driver that could not start the adapter says so last.
        let log = self.kept.iter().find(|section| section.tool == Tool::KernelLog);
        let last_words = log.and_then(|log| log.output.lines().next_back());
        // opainfo is run wherever it is installed, and says less than that.
        let says_more = |section: &Section| {
            let found_no_adapter = section.output.contains("No HFIs found");
            !(section.is_supplement() || (found_no_adapter && last_words.is_some()))
        };
        let Some(first) = self.skipped.iter().find(|section| says_more(section)) else {
            return Failure::new(Cause::NoDriver, last_words.unwrap_or_default());
        };
        let cause = if first.output.starts_with("sudo:") {
            Cause::PermissionDenied
        } else if first.output.contains("Unit0:") {
            Cause::CutShort
        } else {
            Cause::NoDriver
        };
        // PCC was asked for by name, so its reason is the one that the user is looking for.
        let pcc = self.skipped.iter().find(|section| section.tool == Tool::Pcc);
        Failure::new(cause, &pcc.unwrap_or(first).reason(catalog))
    }
}

//! Judges one port: on its totals, on its interval, and on each part of that interval.

use hfilens_base::text::written;
use rustc_hash::FxHashSet;

use super::draft::Extras;
use super::overruled::Circumstances;
use super::spans::{Dates, Held};
use super::steps::{Walk, Walked};
use super::subject::Subject;
use super::{overruled, unordered};
use crate::catalog::{CheckName, Kind, Role};
use crate::checks::port::Checked;
use crate::checks::{self, Detail, Finding};
use crate::config::Config;
use crate::model::{Problem, ProblemKind, Quality, Reading};
use crate::verdict::{CableEnd, Change, Pass, PortReport, TableRow};
use crate::window::{
    Basis, History, Interval, PortView, Scale, Stretch, Stretches, Timing, timeline,
};

pub(super) struct Job<'a> {
    pub(super) subject: &'a Subject<'a>,
    /// The unit's other ports, if its counters are judged with this one.
    pub(super) siblings: &'a [&'a History],
    pub(super) config: &'a Config,
    pub(super) detail: Detail,
}

impl Job<'_> {
    pub(super) fn judge(&self, problems: &mut Vec<Problem>) -> (PortReport, Extras) {
        let Subject { node, history, listed, standing, .. } = self.subject;
        let timing =
            Timing { given_seconds: self.config.interval_s, ltp_ns: standing.profile.ltp_ns };
        let stretches = Stretches::of(history, listed, timing);
        let main = stretches.main.as_ref().map(|stretch| &stretch.whole);

        let mut report = self.blank_report();
        let mut extras = Extras {
            is_unused: standing.is_unused(),
            is_real_port: self.subject.is_real_port(),
            is_unreadable: !listed.of_port.is_empty()
                && !listed.of_port.iter().any(|found| found.is_readable()),
            ..Extras::default()
        };
        if self.subject.has_totals() {
            self.run(
                &standing.view_of_totals(listed, main, self.siblings),
                &mut report,
                &mut extras,
            );
            self.date_old_findings(&mut report.findings);
        }
        let dates = Dates::of(self.subject, &stretches);
        let mut older = Vec::new();
        if let Some(stretch) = &stretches.main {
            let sound = dates.as_ref().and_then(|_| stretch.without_set_backs());
            let interval = sound.as_ref().unwrap_or(&stretch.whole);
            // After a restart, all of the totals lie within the interval.
            if node.leaves_out_older() && interval.restart.is_none() {
                older = leave_out_older(&mut report, interval);
            }
            self.judge_interval(interval, &mut report, &mut extras);
            report.workings.has_restarted = stretch.whole.restart.is_some();
            report.changes = Some(self.all_changes(interval, &stretches.others));
        }
        match &dates {
            Some(dates) => self.judge_history(dates, &stretches, &mut report, &mut extras),
            None => self.judge_parts(&stretches, &mut report),
        }

        let has_set_back = stretches.all().any(|stretch| stretch.whole.has_a_set_back());
        let known: Vec<_> = report.findings.iter().chain(&older).collect();
        let given = Circumstances { has_set_back, has_history: dates.is_some() };
        extras.overruled =
            overruled::samples(self.subject, self.siblings, self.config, &known, given);
        if has_set_back {
            extras.overruled.extend(unordered::samples(
                self.subject,
                self.siblings,
                self.config,
                &known,
            ));
        }
        older.retain(|old| {
            old.is_serious()
                && !report.findings.iter().any(|new| new.kind == old.kind && new.is_serious())
        });
        extras.older = older.iter().map(|finding| finding.check_name).collect();
        if stretches.is_incomplete {
            let message = format!(
                "the samples of {} list too many different sets of counters, so some changes were not judged; compare two of them with `hfilens diff`",
                report.label
            );
            problems.push(node.problem(ProblemKind::NotCompared, message));
        }
        (report, extras)
    }

    /// The later pass gives the report its metrics, and comes first in it.
    fn run(&self, view: &PortView<'_>, report: &mut PortReport, extras: &mut Extras) {
        let Checked { runs, findings, .. } =
            checks::port::run(view, &self.config.limits, self.detail);
        report.findings.retain(|earlier| !findings.iter().any(|later| later.repeats(earlier)));
        report.findings.splice(0..0, findings);
        report.basis = view.basis;
        report.metrics = view.metrics.clone();
        extras.measures = checks::fleet::measure(view);

        let mut pass = Pass { basis: view.basis, elapsed: view.elapsed, table: Vec::new(), runs };
        if self.detail == Detail::Full && view.basis == Basis::Total {
            pass.table = self.table(view, &report.findings);
        }
        report.workings.passes.reserve_exact(1);
        report.workings.passes.insert(0, pass);
    }

    /// Says so where a finding rests on a counter that the host's latest sample did not read.
    fn date_old_findings(&self, findings: &mut [Finding]) {
        let Some(latest) = self.subject.node.last_clock().collected else { return };
        for finding in findings {
            let read =
                finding.counters.first().and_then(|main| self.subject.history.last_read(main));
            if let Some(read) = read
                && read < latest
            {
                finding.message = format!("As of {}: {}", written(read), finding.message);
            }
        }
    }

    fn judge_interval(
        &self,
        interval: &Interval<'_>,
        report: &mut PortReport,
        extras: &mut Extras,
    ) {
        let view = self.subject.standing.view_of_interval(interval, self.siblings);
        self.run(&view, report, extras);
        if interval.restart.is_some() {
            // No change is known, which one line says better than a dozen.
            let runs = &mut report.workings.passes[0].runs;
            runs.retain(|run| run.has_data || run.check.name == CheckName::LinkStability);
        }
    }

    /// Judges each step, and says where each finding stands.
    fn judge_history(
        &self,
        dates: &Dates<'_>,
        stretches: &Stretches<'_>,
        report: &mut PortReport,
        extras: &mut Extras,
    ) {
        let walk = Walk::new(self.subject, self.siblings, self.config, dates);
        let Walked { past, figures } = walk.through(stretches, &report.findings);
        report.findings = checks::history::restate(&report.findings, &past);
        report.workings.history = Some(Box::new(dates.sampled(stretches)));
        if let Some(stretch) = &stretches.main {
            report.workings.timeline = timeline(stretch, &report.metrics, &figures.metrics);
            // A cable that was mended last week is no outlier today.
            if !self.subject.node.is_excerpt {
                extras.measures = walk.recent_measures(stretch);
            }
        }
        extras.held = Some(Held::of(dates, &past, &figures.measures, &extras.measures));
    }

    /// Without dates. A sum hides a fault that a reset made unknown, or that a long quiet time outweighs.
    fn judge_parts(&self, stretches: &Stretches<'_>, report: &mut PortReport) {
        for other in &stretches.others {
            self.judge_part(&other.whole, &other.whole, report);
        }
        for stretch in stretches.all() {
            // The ticks of a watch are one measurement, and each alone is too short to judge.
            if !stretch.whole.is_watch {
                for step in stretch.steps.iter().rev() {
                    self.judge_part(step, &stretch.whole, report);
                }
            }
            for run in stretch.between_set_backs() {
                self.judge_part(&run, &stretch.whole, report);
            }
        }
        if let Some(main) = &stretches.main {
            for finding in &mut report.findings {
                finding.fit_advice_to(&main.whole);
            }
            let view_of = |step| self.subject.standing.view_of_interval(step, &[]);
            let of_steps: Vec<_> = main.steps.iter().map(|step| view_of(step).metrics).collect();
            report.workings.timeline = timeline(main, &report.metrics, &of_steps);
        }
    }

    /// Adds the part's warnings and errors that the report does not have yet.
    fn judge_part(&self, part: &Interval<'_>, whole: &Interval<'_>, report: &mut PortReport) {
        let view = self.subject.standing.view_of_interval(part, self.siblings);
        let Checked { runs, findings, .. } =
            checks::port::run(&view, &self.config.limits, Detail::Brief);
        for mut finding in findings {
            finding.is_past = part.to.moment < whole.to.moment;
            let is_known =
                |known: &Finding| known.covers(&finding) && (finding.is_past || !known.is_past);
            if !finding.is_serious() || report.findings.iter().any(is_known) {
                continue;
            }
            finding.message = format!("{}: {}", name_of_part(part), finding.message);
            if let Some(pass) = report.workings.passes.first_mut()
                && let Some(run) = runs.iter().find(|run| run.check.name == finding.check_name)
            {
                match pass.runs.binary_search_by_key(&run.check.name, |known| known.check.name) {
                    Ok(place) if pass.runs[place].has_data => {}
                    Ok(place) => pass.runs[place] = run.clone(),
                    Err(place) => pass.runs.insert(place, run.clone()),
                }
            }
            report.findings.push(finding);
        }
    }

    /// The main stretch's changes, and those of the counters that only another stretch has.
    fn all_changes(&self, main: &Interval<'_>, others: &[Stretch<'_>]) -> Vec<Change> {
        let mut all = Vec::new();
        let mut covered = FxHashSet::default();
        for interval in std::iter::once(main).chain(others.iter().map(|other| &other.whole)) {
            let changed = changes(interval, self.scale(), self.detail);
            all.extend(changed.filter(|change| !covered.contains(change.counter.as_str())));
            if !others.is_empty() {
                covered.extend(interval.deltas().map(|delta| delta.counter.name.as_str()));
            }
        }
        all
    }

    fn scale(&self) -> Scale<'_> {
        let standing = &self.subject.standing;
        Scale { profile: standing.profile, rate_gbps: standing.rate_gbps() }
    }

    fn table(&self, view: &PortView<'_>, findings: &[Finding]) -> Vec<TableRow> {
        let mut rows = Vec::new();
        for reading in view.counters.all() {
            if is_telling(reading) || findings.iter().any(|finding| finding.cites(reading.name())) {
                rows.push(TableRow {
                    counter: reading.name().to_owned(),
                    value: reading.raw,
                    is_rounded: reading.quality == Quality::Rounded,
                    meaning: self.scale().meaning(reading).unwrap_or_default(),
                });
            }
        }
        rows
    }

    fn blank_report(&self) -> PortReport {
        let Subject { id, adapter, port, standing, is_guess, .. } = self.subject;
        let device = adapter.name.name().map(str::to_owned);
        let number = port.and_then(|port| port.number);
        let mut report =
            PortReport::blank(self.subject.label(), device, number, standing.profile.hardware);
        report.id = Some(*id);
        report.guid = port.and_then(|port| port.guid);
        report.lid = port.and_then(|port| port.lid);
        report.link = standing.link.clone();
        report.far_end =
            report.link.neighbour().map(|found| Box::new(CableEnd::of_neighbour(found)));
        report.workings.is_guess = *is_guess;
        report.workings.is_for_editor = standing.is_for_editor;
        report.workings.owns_unit = standing.owns_unit;
        report
    }
}

/// The counters that changed, or whose change is unknown: the unit's, then the port's.
pub(super) fn changes(
    interval: &Interval<'_>,
    scale: Scale<'_>,
    detail: Detail,
) -> impl Iterator<Item = Change> {
    let deltas = interval.of_unit.iter().chain(interval.of_port.iter());
    deltas.filter(|delta| !delta.is_idle && delta.amount != Some(0)).map(move |delta| Change {
        counter: delta.counter.name.clone(),
        delta: delta.amount,
        how: delta.how,
        meaning: match detail {
            Detail::Full => scale.change(delta, interval.seconds()),
            Detail::Brief => String::new(),
        },
    })
}

/// A comparison leaves old history out, but not a fault in a counter whose change is unknown: one
/// that was cleared, is stuck, or is missing from the earlier sample. Returns what it left out.
fn leave_out_older(report: &mut PortReport, interval: &Interval<'_>) -> Vec<Finding> {
    let has_known_change = |finding: &mut Finding| {
        finding.counters.first().is_some_and(|main| interval.change_of(main).is_some())
    };
    let older = report.findings.extract_if(.., has_known_change).collect();
    for pass in &mut report.workings.passes {
        pass.table.clear();
        pass.runs
            .retain(|run| report.findings.iter().any(|kept| kept.check_name == run.check.name));
    }
    report.workings.passes.retain(|pass| !pass.runs.is_empty());
    older
}

fn name_of_part(part: &Interval<'_>) -> String {
    match (part.from.when.collected, part.to.when.collected) {
        (Some(from), Some(to)) => format!("From {} to {}", written(from), written(to)),
        _ => format!("Up to sample {}", part.to.moment),
    }
}

/// Whether the table of totals shows it even when no finding cites it.
fn is_telling(reading: Reading<'_>) -> bool {
    let counter = reading.counter;
    if counter.plays(Role::CreditWait) || counter.plays(Role::GoodLinkPackets) {
        return true;
    }
    // People query these few counters to see each of them, and a zero is an answer.
    if counter.check() == Some(CheckName::Pcc) {
        return true;
    }
    let is_whole = counter.index.is_none();
    let is_first_lane = counter.plays(Role::LanePacketsSent) && counter.index == Some(0);
    match counter.kind() {
        _ if reading.raw == 0 => false,
        Some(Kind::Traffic) => is_first_lane || is_whole && !counter.plays(Role::SecondCopy),
        Some(Kind::Congestion | Kind::Retry) => is_whole,
        _ => false,
    }
}

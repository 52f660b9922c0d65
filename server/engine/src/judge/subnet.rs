//! Judges each cable of a fabric once, and traces its waiting.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::cabled_hosts::Hosts;
use super::headline;
use super::sweep_steps::{CableKey, Steps};
use crate::catalog::CheckName;
use crate::checks::cable::{self, Circumstances, EndId, Peers, Sign, Tree};
use crate::config::Config;
use crate::model::{Problem, ProblemKind, Subnet, Survey, SweptPort};
use crate::verdict::{
    CableEnd, CableReport, Congestion, EarlierSweep, FabricReport, Report, Status,
};
use crate::window::{Basis, CableView, End, Fate};

/// Ports that are down are named in a remark up to this many.
const MAX_NAMED: usize = 5;

const NOTHING_JUDGED: &str = "no cable could be judged: give a topology, with the counters of both \
    ends; `hfilens collect HOST --fabric` saves them";

/// A cable, with the comparison in which it shows.
struct Case<'a> {
    view: CableView<'a>,
    given: Circumstances<'a>,
}

/// What the judging of each of a subnet's cables draws on, and adds to.
struct CableJudge<'a> {
    config: &'a Config,
    peers: Peers<'a>,
    /// The roots of waiting, each until its cable has been judged.
    roots: FxHashMap<CableKey, Vec<Sign>>,
    /// Present if the subnet has a history.
    steps: Option<Steps>,
    /// The sweep has read errors, if not at every port.
    has_error_counts: bool,
    fabric: FabricReport,
    /// The labels of the ports that are down with no finding, and have counted drops or errors.
    down_with_counts: Vec<String>,
}

/// Adds the subnet's cables and congestion to the report, and their findings to its hosts.
pub(super) fn judge(subnet: &Subnet, config: &Config, hosts: &mut Hosts, report: &mut Report) {
    let (steps, comparisons) = Steps::of(subnet, config, hosts).unzip();
    let given = Circumstances::of(subnet, &config.limits, config.interval_s);
    let mut fabric = outline(subnet, given.seconds);
    fabric.history = steps.as_ref().map(Steps::sampled);

    // Waiting that a week's sums show may be long over, so a history is traced in its last step.
    let traced = match &comparisons {
        Some(comparisons) if !subnet.is_comparison => &comparisons.latest,
        _ => subnet,
    };
    let roots = trace(traced, config, hosts, &mut fabric, &mut report.congestion);

    let views = CableView::all(subnet);
    let mut judge = CableJudge {
        config,
        peers: Peers::of(&views, subnet.now.is_omni_path),
        roots,
        steps,
        has_error_counts: has_error_counts(&subnet.now, &views),
        fabric,
        down_with_counts: Vec::new(),
    };
    let mut cases = views.into_iter().map(|view| Case { view, given }).collect_vec();
    if let Some(comparisons) = &comparisons {
        for earlier in &comparisons.before_losses {
            add_gone(Circumstances::of(earlier, &config.limits, None), &mut cases);
        }
    }
    let first = report.cables.len();
    for case in &cases {
        report.cables.extend(judge.cable(case, hosts));
    }

    let CableJudge { mut fabric, down_with_counts, .. } = judge;
    fabric.remarks.extend(remark_on_down_ports(&down_with_counts));
    report.problems.extend(nothing_judged(&report.cables[first..], &fabric, &report.problems));
    report.fabrics.push(fabric);
}

impl CableJudge<'_> {
    /// `None` for a port that nothing shows to have a cable of its own.
    fn cable(&mut self, case: &Case<'_>, hosts: &mut Hosts) -> Option<CableReport> {
        let view = &case.view;
        let given = hosts.circumstances(view, self.config, &case.given);
        let checked = cable::run(view, &self.peers, &given);
        self.fabric.older += usize::from(checked.has_older_errors);
        let mut signs = self.settle(checked.signs, view, &given);
        if matches!(view.fate, Fate::Down) && signs.is_empty() {
            if view.ends[0].has_had_trouble() {
                self.down_with_counts.push(view.ends[0].port.label());
            }
            return None;
        }

        let status = self.status_without_findings(view, &given.subnet.now);
        let mut judged = blank_cable(view, status, checked.no_data);
        hosts.exchange(view, &judged, &mut signs, &given, self.config);
        if !is_a_cable(view, &signs) {
            return None;
        }
        conclude(&mut judged, signs);
        Some(judged)
    }

    /// Adds the waiting that starts on the cable and what its history says, and then suppresses.
    fn settle(
        &mut self,
        mut signs: Vec<Sign>,
        view: &CableView<'_>,
        given: &Circumstances<'_>,
    ) -> Vec<Sign> {
        signs.extend(self.roots.remove(&CableKey::of(view)).unwrap_or_default());
        if let Some(steps) = &mut self.steps {
            signs = steps.restate(view, &signs, given);
        }
        let found = signs.len();
        signs.retain(|sign| !is_suppressed(sign.finding.check_name, view, self.config));
        self.fabric.suppressed += found - signs.len();
        signs
    }

    fn status_without_findings(&self, view: &CableView<'_>, survey: &Survey) -> Status {
        // Where other cables have their counters, one without has an end that did not answer.
        let is_judged = if self.has_error_counts {
            view.has_error_counts()
        } else {
            view.rate_gbps().is_some()
        };
        if is_judged && !survey.lacks_manager { Status::Ok } else { Status::Unknown }
    }
}

/// A snapshot has every port's counters or none, where ibqueryerrors may list only some.
fn has_error_counts(survey: &Survey, cables: &[CableView<'_>]) -> bool {
    if survey.is_omni_path {
        cables.iter().flat_map(|cable| &cable.ends).any(End::has_error_counts)
    } else {
        cables.iter().any(CableView::has_error_counts)
    }
}

/// Adds each root of waiting to `congestions`, and returns its sign by its cable.
fn trace(
    subnet: &Subnet,
    config: &Config,
    hosts: &mut Hosts,
    fabric: &mut FabricReport,
    congestions: &mut Vec<Congestion>,
) -> FxHashMap<CableKey, Vec<Sign>> {
    let cables = CableView::all(subnet);
    let given = Circumstances::of(subnet, &config.limits, config.interval_s);
    let traced = cable::trace(&cables, &given, config.tick_bytes);
    fabric.remarks.extend(traced.remarks);
    let mut roots: FxHashMap<CableKey, Vec<Sign>> = FxHashMap::default();
    for tree in traced.trees {
        let root = &cables[tree.root.cable];
        if !is_suppressed(CheckName::Congestion, root, config) {
            let congestion = congestion(&tree, &cables);
            for &victim in &tree.victims {
                hosts.tell_victim(port_of(victim, &cables), &congestion);
            }
            congestions.push(congestion);
        }
        roots.entry(CableKey::of(root)).or_default().push(tree.sign);
    }
    roots
}

/// A cable that came after the first sweep, and has gone since, shows only against a later one.
fn add_gone<'a>(given: Circumstances<'a>, cases: &mut Vec<Case<'a>>) {
    for view in CableView::all(given.subnet) {
        if !matches!(view.fate, Fate::Gone) {
            continue;
        }
        let key = CableKey::of(&view);
        if cases.iter().all(|known| CableKey::of(&known.view) != key) {
            // Its ends are listed as ports that are down, which it now accounts for.
            cases.retain(|known| !key.has_end(&CableKey::of(&known.view)));
            cases.push(Case { view, given });
        }
    }
}

fn outline(subnet: &Subnet, seconds: Option<f64>) -> FabricReport {
    let now = &subnet.now;
    let has_counters = |survey: &Survey| survey.ports.iter().any(|port| !port.readings.is_empty());
    let has_changes =
        subnet.before.as_ref().is_some_and(|before| has_counters(before) || !has_counters(now));
    let mut remarks = now.remarks.iter().unique().cloned().collect_vec();
    if let Some(before) = &subnet.before
        && !(before.has_whole_topology && now.has_whole_topology)
    {
        remarks.push(
            "a cable that is gone can be missed, unless both sides have a whole topology".into(),
        );
    }
    let switches =
        now.ports.iter().filter(|port| port.is_switch()).filter_map(|port| port.id.guid());
    FabricReport {
        sources: now.sources.clone(),
        switches: switches.dedup().unique().count(),
        basis: if has_changes { Basis::Interval } else { Basis::Total },
        elapsed_seconds: seconds,
        remarks,
        suppressed: 0,
        older: 0,
        collected: now.collected,
        earlier: subnet.before.as_ref().map(|before| EarlierSweep {
            sources: before.sources.clone(),
            collected: before.collected,
        }),
        history: None,
        is_whole: now.has_whole_topology,
        screened_by: if now.lacks_manager { Vec::new() } else { now.screened_by.clone() },
        is_omni_path: now.is_omni_path,
    }
}

/// A rule's `hosts` may name a switch too.
fn is_suppressed(check: CheckName, cable: &CableView<'_>, config: &Config) -> bool {
    cable.ends.iter().any(|end| {
        let names = &end.port.names;
        config.suppresses(
            check,
            names.host.as_ref().unwrap_or(&names.node),
            names.device.as_deref(),
        )
    })
}

fn port_of<'a>(id: EndId, cables: &[CableView<'a>]) -> &'a SweptPort {
    cables[id.cable].ends[id.end].port
}

fn congestion(tree: &Tree, cables: &[CableView<'_>]) -> Congestion {
    let end = |&id: &EndId| CableEnd::of_swept(port_of(id, cables));
    Congestion {
        root: end(&tree.root),
        feeds: end(&EndId { end: 1 - tree.root.end, ..tree.root }),
        cause: tree.cause,
        severity: tree.sign.finding.severity,
        also_full: tree.also_full.iter().map(end).collect(),
        victims: tree.victims.iter().map(end).collect(),
        gist: tree.sign.gist.clone(),
    }
}

fn blank_cable(view: &CableView<'_>, status: Status, no_data: Vec<&'static str>) -> CableReport {
    let ends = view.ends.iter().map(|end| CableEnd::of_swept(end.port)).collect();
    CableReport {
        status,
        is_up: view.is_up(),
        rate_gbps: if view.is_up() { view.rate_gbps() } else { None },
        part: view.ends.iter().find_map(|end| end.port.part.clone()),
        no_data,
        is_swept: true,
        ..CableReport::blank(ends)
    }
}

/// Without a topology, an adapter's port is most likely the far end of a switch's that is listed too.
fn is_a_cable(view: &CableView<'_>, signs: &[Sign]) -> bool {
    let [only] = &view.ends[..] else { return true };
    let has_counted = only.port.readings.iter().any(|reading| reading.raw > 0);
    !signs.is_empty() || only.port.is_switch() && (has_counted || only.port.wire.state.is_some())
}

fn conclude(cable: &mut CableReport, mut signs: Vec<Sign>) {
    signs.sort_by_key(|sign| sign.finding.worst_first());
    cable.headline = headline::of(cable, &signs).map(Box::new);
    cable.findings = signs.into_iter().map(|sign| sign.finding).collect();
    if let Some(worst) = cable.findings.first() {
        cable.status = worst.severity.into();
    }
}

fn remark_on_down_ports(labels: &[String]) -> Option<String> {
    if labels.is_empty() {
        return None;
    }
    let mut names = labels.iter().take(MAX_NAMED).join(", ");
    if labels.len() > MAX_NAMED {
        names += &format!(" and {} more", labels.len() - MAX_NAMED);
    }
    Some(format!(
        "down, with drops or errors of some earlier cable: {names}; only an earlier topology tells \
         a lost link from an unused port"
    ))
}

/// A problem, unless something was judged or another problem says why not.
fn nothing_judged(
    cables: &[CableReport],
    fabric: &FabricReport,
    problems: &[Problem],
) -> Option<Problem> {
    let has_judged = !fabric.screened_by.is_empty()
        || cables.iter().any(|cable| cable.status != Status::Unknown);
    if has_judged || problems.iter().any(|problem| fabric.sources.contains(&problem.source)) {
        return None;
    }
    Some(Problem::of_kind(ProblemKind::NotJudged, fabric.sources.first()?, NOTHING_JUDGED))
}

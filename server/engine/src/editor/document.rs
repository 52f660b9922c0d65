//! The analysis of a document, and the way from each of its cells to its port and findings.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::earlier::{self, Earlier, Joining};
use super::fabric::{Cabling, FabricText};
use super::places::{self, Place};
use super::spots::{FindingId, Spots, Subject};
use crate::catalog::{Catalog, Hardware};
use crate::checks::Finding;
use crate::config::Config;
use crate::drop_port::{self, Droppable};
use crate::judge::Judge;
use crate::model::{Fabric, Input, Problem, ProblemKind};
use crate::read::{Cell, Reader, SourceMap, Span, Vocabulary};
use crate::resolve::{resolve, resolve_since};
use crate::verdict::{Change, PortReport, Report, Row};
use crate::window::Scale;

/// The analysis of one version of a document.
#[derive(Debug)]
pub struct Document {
    input: Input,
    /// The text, joined with its company.
    fabric: Fabric,
    pub(super) company: Company,
    pub(super) map: SourceMap,
    /// That of `fabric`. In a comparison, it is the verdict on the changes.
    pub(super) report: Report,
    cabling: Cabling,
    config: Config,
    /// One for each of the map's sections.
    pub(super) places: Vec<Option<Place>>,
    pub(super) spots: Spots,
}

/// What the text is judged together with.
#[derive(Debug)]
pub(super) enum Company {
    /// Those earlier snapshots of its file that can be used, if any.
    History(Joining),
    /// The snapshot that the user has chosen to compare it with. No keystroke needs the text
    /// without it, so that is judged only when asked for.
    Baseline(OnceLock<Box<Alone>>),
}

/// A text that is being compared, without its baseline.
#[derive(Debug)]
pub(super) struct Alone {
    fabric: Fabric,
    report: Report,
}

/// What a text is judged by.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    /// What the counters mean.
    pub catalog: &'a Catalog,
    /// The thresholds.
    pub config: &'a Config,
    /// An earlier snapshot. With one, the text is judged on its changes since then.
    pub baseline: Option<&'a [Input]>,
    /// Gives the earlier snapshots of its file, for the time of the text's latest sample in seconds
    /// since 1970. It is not asked in a comparison, or for text with no date.
    pub earlier: Option<&'a dyn Fn(i64) -> Arc<Earlier>>,
    /// Why these are not the user's own settings. Each becomes a problem of the text.
    pub caveats: &'a [String],
    /// That of the text's last version, which makes reading quicker and changes no result.
    pub vocabulary: Option<&'a Vocabulary>,
}

impl<'a> Terms<'a> {
    /// For a text by itself.
    pub fn new(catalog: &'a Catalog, config: &'a Config) -> Self {
        Self { catalog, config, baseline: None, earlier: None, caveats: &[], vocabulary: None }
    }
}

impl Document {
    /// Reads and judges the text, which comes in pieces.
    pub fn new<'a>(
        text: impl IntoIterator<Item = &'a str>,
        source: &str,
        terms: Terms<'_>,
    ) -> Self {
        let empty = Vocabulary::default();
        let vocabulary = terms.vocabulary.unwrap_or(&empty);
        let mut reader = Reader::knowing(vocabulary, terms.catalog).with_source_map();
        for piece in text {
            reader.feed(piece.as_bytes());
        }
        let (mut input, map) = reader.finish_mapped(source);
        reader.pass_on_to(vocabulary);
        for caveat in terms.caveats {
            input.problems.push(Problem::of_kind(ProblemKind::NotJudged, source, caveat));
        }
        let (fabric, company) = join_with_company(&input, terms);

        let config = terms.config.for_editor();
        // Only a full analysis puts changes into words.
        let has_changes = fabric.nodes.iter().any(|node| node.moments.len() > 1);
        let judge = if has_changes { Judge::new(&config) } else { Judge::new(&config).brief() };
        let report = judge.report(&fabric);

        let places = places::of(map.sections.len(), &fabric, &report, source);
        let cabling = Cabling::of(&map.fabric, &fabric, &report);
        let fabric_text =
            FabricText { marks: &map.fabric, cabling: &cabling, fabric: &fabric, report: &report };
        let spots = Spots::find(&map, &places, &report, fabric_text.spots(), source);
        Self { input, fabric, company, map, report, cabling, config, places, spots }
    }

    /// Whether it has neither a host's dump nor a fabric tool's output.
    pub fn is_empty(&self) -> bool {
        self.report.hosts.is_empty() && self.report.fabrics.is_empty()
    }

    /// Where the other end of the cable on this line has a line of its own.
    pub fn far_end(&self, line: u32) -> Option<Span> {
        self.fabric_text().far_end(line)
    }

    /// How many hosts have a dump in it.
    pub fn host_count(&self) -> usize {
        self.report.dumped_hosts().len()
    }

    pub(super) fn fabric_text(&self) -> FabricText<'_> {
        let Self { map, cabling, fabric, report, .. } = self;
        FabricText { marks: &map.fabric, cabling, fabric, report }
    }

    /// The report on the text and the earlier snapshots of its file, with all its words.
    pub fn full_report(&self) -> Report {
        let (fabric, _) = self.uncompared();
        Judge::new(&self.config).report(fabric)
    }

    /// The same for its changes since an earlier snapshot.
    pub fn report_since(&self, baseline: &[Input], config: &Config) -> Report {
        Judge::new(&config.for_editor())
            .report(&resolve_since(baseline.to_vec(), vec![self.input.clone()]))
    }

    /// What Drop Port 1 would remove.
    pub fn droppable(&self) -> Droppable {
        // A comparison leaves out older findings, and those keep a port too. So does use in an
        // earlier snapshot, though a reboot has zeroed the port since.
        let (fabric, report) = self.uncompared();
        drop_port::find(fabric, report, &self.map, &self.config)
    }

    /// The text with its history, but with no baseline, and the report on that.
    fn uncompared(&self) -> (&Fabric, &Report) {
        let Company::Baseline(alone) = &self.company else { return (&self.fabric, &self.report) };
        let alone = alone.get_or_init(|| {
            let fabric = resolve(vec![self.input.clone()]);
            let report = Judge::new(&self.config).brief().report(&fabric);
            Box::new(Alone { fabric, report })
        });
        (&alone.fabric, &alone.report)
    }

    /// Where a port's counter stands, or else its section. `port` is a label such as `hfi1_0:1`.
    pub fn locate(&self, host: &str, port: &str, counter: Option<&str>) -> Option<Span> {
        if self.map.sections.is_empty() {
            return self.fabric_text().locate(host, port);
        }
        let is_wanted = |section: usize| {
            let Some(row) = self.row_of(section) else { return false };
            let is_host = self.host_count() == 1 || self.report.hosts[row.host].host == host;
            is_host && self.report.port(row).label == port
        };
        let cells = self.map.cells.iter();
        let cells = cells
            .filter(|cell| Some(cell.counter.name.as_str()) == counter && is_wanted(cell.section));
        if let Some(latest) = cells.max_by_key(|cell| self.sample_of(cell.section)) {
            return Some(latest.name);
        }
        let sections = (0..self.map.sections.len()).filter(|&section| is_wanted(section));
        Some(self.map.sections[sections.max_by_key(|&section| self.sample_of(section))?].start)
    }

    pub(super) fn catalog(&self) -> &Catalog {
        &self.input.catalog
    }

    pub(super) fn cells_on(&self, lines: Range<u32>) -> Range<usize> {
        let cells = &self.map.cells;
        let start = cells.partition_point(|cell| cell.value.line < lines.start);
        start..cells.partition_point(|cell| cell.name.line < lines.end).max(start)
    }

    pub(super) fn row_of(&self, section: usize) -> Option<Row> {
        self.places[section].as_ref()?.row
    }

    pub(super) fn sample_of(&self, section: usize) -> Option<usize> {
        Some(self.places[section].as_ref()?.sample)
    }

    pub(super) fn port_of(&self, cell: &Cell) -> Option<&PortReport> {
        Some(self.report.port(self.row_of(cell.section)?))
    }

    pub(super) fn finding(&self, id: FindingId) -> &Finding {
        &self.report.port(id.row).findings[id.index]
    }

    /// With its host, unless that goes without saying.
    pub(super) fn problem_in_words(&self, problem: &Problem) -> String {
        if problem.source != self.input.source {
            let name = problem.source.rsplit(['/', '\\']).next().unwrap_or_default();
            return format!("the earlier {}", Problem { source: name.into(), ..problem.clone() });
        }
        match (&problem.host, &self.report.hosts[..]) {
            (Some(host), [only]) if *host == only.host => problem.message.clone(),
            (Some(host), _) => format!("{host}: {}", problem.message),
            (None, _) => problem.message.clone(),
        }
    }

    /// Each problem of this text, and the line that it is marked on.
    pub(super) fn problems_by_line(&self) -> Vec<(u32, &Problem)> {
        let mut problems = Vec::new();
        for spot in &self.spots.all {
            if let Subject::Problem(index) = spot.subject
                && self.report.problems[index].source == self.input.source
            {
                problems.push((spot.spans.0.line, &self.report.problems[index]));
            }
        }
        problems
    }

    /// Whether the port's label alone would leave its host in doubt.
    pub(super) fn needs_host_name(&self, row: Row) -> bool {
        self.host_count() > 1 || self.report.hosts[row.host].asked_from.is_some()
    }

    /// Whether any of the text is of this port. One that is missing or gone has none.
    pub(super) fn has_section(&self, row: Row) -> bool {
        self.places.iter().flatten().any(|place| place.row == Some(row))
    }

    pub(super) fn scale(&self, cell: &Cell) -> Scale<'_> {
        match self.port_of(cell) {
            Some(port) => Scale::of_link(self.catalog().profile(port.hardware), &port.link),
            None => Scale { profile: self.catalog().profile(Hardware::Hfi1), rate_gbps: None },
        }
    }

    /// The cell's change against the baseline or, in the latest of several samples, since the first.
    pub(super) fn change(&self, cell: &Cell) -> Option<&Change> {
        let place = self.places[cell.section].as_ref()?;
        if place.sample + 1 != place.samples || place.is_tick {
            return None;
        }
        let changes = match self.port_of(cell) {
            Some(port) => &port.changes,
            None => &self.report.hosts[place.host].driver_changes,
        };
        changes.as_ref()?.iter().find(|change| change.counter == cell.counter.name)
    }
}

fn join_with_company(text: &Input, terms: Terms<'_>) -> (Fabric, Company) {
    if let Some(baseline) = terms.baseline {
        let compared = resolve_since(baseline.to_vec(), vec![text.clone()]);
        return (compared, Company::Baseline(OnceLock::new()));
    }
    let alone = resolve(vec![text.clone()]);
    if let Some(snapshots_before) = terms.earlier
        && let Some(date) = earlier::last_date(text)
    {
        let (fabric, joining) = earlier::join(text, alone, &snapshots_before(date.as_second()));
        return (fabric, Company::History(joining));
    }
    (alone, Company::History(Joining::default()))
}

//! What a counter or a check means: for `explain`, for hovers, and for the manual.

use hfilens_base::text::{grouped, ratio, whole};
use itertools::Itertools;

use crate::catalog::{Catalog, Confidence, Entry, Hardware, Kind, Overflow};
use crate::checks::fleet::{MEASURES, Measure};
use crate::checks::{self, Check, Threshold};
use crate::report::{Format, Markdown, Page, Style};

const MAX_NEAR_NAMES: usize = 5;
const MIN_LIKENESS: f64 = 0.8;
/// The time to compare grows with a name's length, and a name may be any pasted text.
const MAX_COMPARED_CHARS: usize = 80;

/// What the counter or check of this name means, as Markdown.
pub fn explain(name: &str, catalog: &Catalog) -> Option<String> {
    explain_styled(name, catalog, Format::Markdown, &Style::default())
}

/// [`explain`] as text or Markdown. Case is ignored when the exact name is unknown.
pub fn explain_styled(
    name: &str,
    catalog: &Catalog,
    format: Format,
    style: &Style,
) -> Option<String> {
    if let Some(check) = checks::named(name) {
        return Some(style.page(format, |page| {
            page.prose(&check.heading(), &format!("(`{}`)", check.name.as_str()));
            write_check(check, page);
        }));
    }
    let mut counter = catalog.resolve(name);
    if counter.entry.is_none() {
        // `RcvHdrOvr` without its number, or a name in another case.
        let is_meant = |known: &&str| known.replace("{n}", "").eq_ignore_ascii_case(name);
        counter = catalog.resolve(spellings(catalog).find(is_meant)?);
    }
    let entry = counter.entry.as_ref()?;
    Some(style.page(format, |page| {
        page.prose(&counter.name, "");
        page.prose("", &entry.describe(counter.index));
        write_facts(entry, page);
    }))
}

/// The known names most like `name`.
pub fn near_names(name: &str, catalog: &Catalog) -> Vec<String> {
    let wanted: String =
        name.chars().take(MAX_COMPARED_CHARS).flat_map(char::to_lowercase).collect();
    let mut near = Vec::new();
    for known in spellings(catalog).chain(checks::all().map(|check| check.name.as_str())) {
        let likeness = likeness(&wanted, &known.to_lowercase());
        if likeness >= MIN_LIKENESS {
            near.push((likeness, known));
        }
    }
    let nearest = near.into_iter().k_largest_by(MAX_NEAR_NAMES, |(a, _), (b, _)| a.total_cmp(b));
    nearest.map(|(_, known)| known.replace("{n}", "0")).collect()
}

/// From 0 to 1, and half more where the known name has the wanted one in it.
fn likeness(wanted: &str, known: &str) -> f64 {
    let is_a_part = wanted.len() > 2 && known.contains(wanted);
    strsim::jaro_winkler(wanted, known) + if is_a_part { 0.5 } else { 0.0 }
}

fn spellings(catalog: &Catalog) -> impl Iterator<Item = &str> {
    catalog
        .entries()
        .iter()
        .flat_map(|entry| std::iter::once(&entry.name).chain(&entry.aliases))
        .map(String::as_str)
}

pub(crate) fn write_facts(entry: &Entry, page: &mut dyn Page) {
    page.prose("Does it matter?", &entry.matters);
    page.prose("What to do:", &entry.advice);
    write_provenance(entry, page);
}

/// The register, and how its meaning is known.
fn write_provenance(entry: &Entry, page: &mut dyn Page) {
    let register = register(entry);
    let known_from = match entry.confidence {
        Confidence::Source => "Known from the source code",
        Confidence::Measured => "Known from the values of real nodes",
        Confidence::Vendor => "Known from the vendor's documents",
        Confidence::Name => "Inferred from the name only",
        Confidence::Disputed => "The vendor's documents disagree on it",
        Confidence::Unknown => "No source explains it",
    };
    let is_idle_on_cn5000 = entry.never_counts_on == [Hardware::Cn5000];
    let idle = if is_idle_on_cn5000 { " CN5000 lists it but does not count it." } else { "" };
    let check = entry.check.map(|name| format!(" Check: `{}`.", name.as_str())).unwrap_or_default();
    page.prose("", &format!("{register}{known_from} ({}).{idle}{check}", entry.source));
}

/// A sentence on its unit and its width, with the space after it. A setting has neither.
fn register(entry: &Entry) -> String {
    let limit = match (entry.kind, entry.overflow) {
        (Kind::Setting, _) => return String::new(),
        (Kind::Gauge, _) => "a level, not a count".into(),
        (_, Overflow::Wraps) => format!("{} bits, wraps to zero", entry.bits),
        (_, Overflow::Saturates) => {
            format!("sticks at {} unless read in 64 bits", grouped(entry.ceiling()))
        }
        (_, Overflow::Unknown) => "whether it wraps is not known".into(),
        (_, Overflow::None) => format!("{} bits, does not wrap", entry.bits),
    };
    format!("Unit: {}; {limit}. ", entry.unit.label())
}

fn write_check(check: &Check, page: &mut dyn Page) {
    page.prose("What it measures:", check.measures);
    page.prose("Why it matters:", check.matters);
    page.prose("What to do:", check.action);
    page.prose("Source:", check.source);
    write_thresholds(check.name.as_str(), check.thresholds, page);
}

fn write_thresholds(table: &str, thresholds: &[&Threshold], page: &mut dyn Page) {
    if thresholds.is_empty() {
        return;
    }
    let mut rows = Vec::new();
    for &&Threshold { key, default, is_vendors, meaning } in thresholds {
        let default = if default < 0.01 { ratio(default) } else { default.to_string() };
        let set_by = if is_vendors { "vendor" } else { "hfilens" };
        rows.push(vec![key.into(), default, set_by.into(), meaning.into()]);
    }
    page.prose("Thresholds,", &format!("under `[thresholds.{table}]` in `hfilens.toml`:"));
    page.table(&["Key", "Default", "Set by", "Meaning"], &rows);
}

/// The text of `docs/checks.md`.
pub fn checks_manual() -> String {
    let mut page = Markdown::default();
    page.title("Checks", &[]);
    page.prose("", "This page is generated from the checks' source: after changing one, run `UPDATE_DOCS=1 cargo test -p hfilens-engine generated`. `hfilens explain CHECK` prints one entry.");
    page.prose("", "A check without data says so, and is never counted as passed. An error counter that no formula covers still gets a note when it is not zero. Elapsed time is the interval between two samples; for totals it is the header's uptime, or else OPA100's link time (DcGoodLTP × 10.24 ns), which is an estimate. Thresholds set by hfilens are this project's judgement, not a vendor's.");
    for check in checks::all() {
        page.heading(check.name.as_str());
        page.prose(&check.heading(), "");
        write_check(check, &mut page);
    }
    page.heading("fleet");
    page.prose("", "`hfilens fleet` compares these measures among like ports. An outlier must pass both minimums, and is a warning from the serious rate. Set these under `[thresholds.fleet.COUNTER]`.");
    write_measures(&mut page);
    write_thresholds("fleet", checks::fleet::THRESHOLDS, &mut page);
    page.heading("history");
    page.prose("", "Where a port or a cable has several dated samples, each step between them is judged, and each finding is called new, ongoing, fixed or rising.");
    write_thresholds("history", checks::history::THRESHOLDS, &mut page);
    page.text
}

fn write_measures(page: &mut dyn Page) {
    let rows = MEASURES.iter().map(row_of_measure).collect_vec();
    page.table(&["Counter", "Rate", "min-count", "min-rate", "serious-rate"], &rows);
}

fn row_of_measure(measure: &Measure) -> Vec<String> {
    let serious_rate = measure.serious_rate.default;
    vec![
        measure.counter.into(),
        measure.per.label().into(),
        whole(measure.min_count.default),
        ratio(measure.min_rate.default),
        if serious_rate.is_finite() { ratio(serious_rate) } else { "never".into() },
    ]
}

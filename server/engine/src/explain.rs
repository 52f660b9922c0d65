//! What a counter or a check means: for `explain`, for hovers, and for the manual.

use hfilens_base::text::{grouped, ratio};
use itertools::Itertools;

use crate::catalog::{Catalog, Confidence, Entry, Hardware, Kind, Overflow};
use crate::checks::{self, Check, Threshold};
use crate::report::{Format, Markdown, Page, Style};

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
        counter = catalog.resolve(
            spellings(catalog).find(|known| known.replace("{n}", "").eq_ignore_ascii_case(name))?,
        );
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
    let wanted: String = name.chars().take(80).flat_map(char::to_lowercase).collect();
    let likeness = |known: &str| {
        let known = known.to_lowercase();
        strsim::jaro_winkler(&wanted, &known)
            + if wanted.len() > 2 && known.contains(&wanted) { 0.5 } else { 0.0 }
    };
    let names = spellings(catalog)
        .chain(checks::all().map(|check| check.name.as_str()))
        .map(|known| (likeness(known), known));
    let near =
        names.filter(|&(likeness, _)| likeness >= 0.8).k_largest_by(5, |a, b| a.0.total_cmp(&b.0));
    near.map(|(_, known)| known.replace("{n}", "0")).collect()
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
    let register = match entry.overflow {
        _ if entry.kind == Kind::Setting => String::new(),
        _ if entry.kind == Kind::Gauge => {
            format!("Unit: {}; a level, not a count. ", entry.unit.label())
        }
        Overflow::Wraps => {
            format!("Unit: {}; {} bits, wraps to zero. ", entry.unit.label(), entry.bits)
        }
        Overflow::Saturates => {
            format!(
                "Unit: {}; sticks at {} unless read in 64 bits. ",
                entry.unit.label(),
                grouped(entry.ceiling())
            )
        }
        Overflow::Unknown => {
            format!("Unit: {}; whether it wraps is not known. ", entry.unit.label())
        }
        Overflow::None => {
            format!("Unit: {}; {} bits, does not wrap. ", entry.unit.label(), entry.bits)
        }
    };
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

fn write_check(check: &Check, page: &mut dyn Page) {
    page.prose("What it measures:", check.measures);
    page.prose("Why it matters:", check.matters);
    page.prose("What to do:", check.action);
    page.prose("Source:", check.source);
    write_thresholds(check.name.as_str(), check.thresholds, page);
}

fn write_thresholds(table: &str, thresholds: &[&Threshold], page: &mut dyn Page) {
    let row = |threshold: &&Threshold| {
        let default = if threshold.default < 0.01 {
            ratio(threshold.default)
        } else {
            threshold.default.to_string()
        };
        vec![
            threshold.key.into(),
            default,
            if threshold.is_vendors { "vendor" } else { "hfilens" }.into(),
            threshold.meaning.into(),
        ]
    };
    if !thresholds.is_empty() {
        page.prose("Thresholds,", &format!("under `[thresholds.{table}]` in `hfilens.toml`:"));
        page.table(
            &["Key", "Default", "Set by", "Meaning"],
            &thresholds.iter().map(row).collect::<Vec<_>>(),
        );
    }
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
    let row = |measure: &checks::fleet::Measure| {
        let serious = if measure.serious_rate.default.is_finite() {
            ratio(measure.serious_rate.default)
        } else {
            "never".into()
        };
        vec![
            measure.counter.into(),
            measure.per.label().into(),
            hfilens_base::text::whole(measure.min_count.default),
            ratio(measure.min_rate.default),
            serious,
        ]
    };
    page.table(
        &["Counter", "Rate", "min-count", "min-rate", "serious-rate"],
        &checks::fleet::MEASURES.iter().map(row).collect::<Vec<_>>(),
    );
    write_thresholds("fleet", checks::fleet::THRESHOLDS, &mut page);
    page.heading("history");
    page.prose("", "Where a port or a cable has several dated samples, each step between them is judged, and each finding is called new, ongoing, fixed or rising.");
    write_thresholds("history", checks::history::THRESHOLDS, &mut page);
    page.text
}

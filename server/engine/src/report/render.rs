//! The way from each verdict to each of its forms.

use super::style::{Format, Style};
use super::{analysis, cables, fleet, html, line, slurm};
use crate::verdict::{Fleet, Report};

impl Report {
    /// The whole report, without colour.
    pub fn render(&self, format: Format) -> String {
        self.render_styled(format, &Style::default())
    }

    /// The whole report in a given style.
    pub fn render_styled(&self, format: Format, style: &Style) -> String {
        match format {
            Format::Json => json(self),
            Format::Line => style.finish(line::of(self)),
            Format::Text | Format::Markdown => {
                style.page(format, |page| analysis::write(self, style, page))
            }
        }
    }
}

impl Fleet {
    /// The report. As text or Markdown it states each condition once, with every port that has it.
    pub fn render(&self, format: Format, style: &Style) -> String {
        match format {
            Format::Json => json(self),
            Format::Line => self.report.render_styled(format, style),
            Format::Text | Format::Markdown => style.page(format, |page| fleet::write(self, page)),
        }
    }

    /// The cables to look at, one to a row, for whoever goes to the rack.
    pub fn render_cable_csv(&self) -> String {
        cables::csv(&self.report)
    }

    /// A `scontrol` command for each host to drain, to be read and then given to a shell.
    pub fn render_slurm(&self) -> String {
        slurm::commands(self)
    }

    /// One web page that needs nothing else.
    pub fn render_html(&self, style: &Style) -> String {
        html::render(self, style)
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).expect("reports have only string keys") + "\n"
}

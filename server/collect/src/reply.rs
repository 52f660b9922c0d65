//! What a node's script printed, cut out of whatever else its login printed.

use crate::attachment::Attachment;
use crate::section::{Ending, Section};

#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub(crate) hostname: String,
    /// Where the node has `/sys/class/infiniband`.
    pub(crate) sysfs: String,
    pub(crate) attachment: Attachment,
    /// What ran before the first sample: arming PCC.
    pub(crate) preparation: Vec<Section>,
    pub(crate) samples: Vec<Sample>,
}

#[derive(Debug, Default)]
pub(crate) struct Sample {
    pub(crate) unix_s: Option<i64>,
    pub(crate) uptime_s: Option<f64>,
    pub(crate) sections: Vec<Section>,
    /// What the script left out, and why.
    pub(crate) skipped: Vec<String>,
    /// The same for ports that it left out, of which the user must be warned.
    pub(crate) incomplete: Vec<String>,
}

/// Why there is no reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Missing {
    NeverBegan,
    NeverEnded,
}

impl Reply {
    pub(crate) fn parse(stdout: &[u8], marker: &str) -> Result<Self, Missing> {
        let text = String::from_utf8_lossy(stdout).replace("\r\n", "\n");
        let separator = format!("\n{marker} ");
        // Each piece is one of the script's own lines, and the output below it.
        let mut pieces = text.split(&separator).skip(1);
        if pieces.next().and_then(|piece| piece.lines().next()) != Some("begin") {
            return Err(Missing::NeverBegan);
        }
        let mut reply = Self::default();
        for piece in pieces {
            let (line, output) = piece.split_once('\n').unwrap_or((piece, ""));
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            if word == "end" {
                return Ok(reply);
            }
            reply.add(word, rest, output);
        }
        Err(Missing::NeverEnded)
    }

    fn add(&mut self, word: &str, rest: &str, output: &str) {
        match (word, self.samples.last_mut()) {
            ("host", _) => self.hostname = output.trim().into(),
            ("sysfs", _) => self.sysfs = rest.into(),
            ("fabric", _) => self.attachment.add(rest),
            ("sample", _) => self.samples.push(Sample {
                unix_s: output.trim().parse().ok(),
                uptime_s: rest.parse().ok(),
                ..Sample::default()
            }),
            ("run", _) => self.sections().push(Section::new(rest, output)),
            ("errors", _) => {
                if let Some(section) = self.sections().last_mut() {
                    section.errors = output.trim_matches('\n').into();
                }
            }
            ("status", _) => {
                if let Some(section) = self.sections().last_mut() {
                    section.ending = if rest == "0" { Ending::Succeeded } else { Ending::Failed };
                }
            }
            ("skipped", Some(sample)) => sample.skipped.push(rest.into()),
            ("incomplete", Some(sample)) => sample.incomplete.push(rest.into()),
            _ => {}
        }
    }

    /// The list that the script is now adding to.
    fn sections(&mut self) -> &mut Vec<Section> {
        match self.samples.last_mut() {
            Some(sample) => &mut sample.sections,
            None => &mut self.preparation,
        }
    }
}

//! What a node's script printed, cut out of whatever else its login printed.

#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub(crate) hostname: String,
    /// What ran before the first sample: arming PCC.
    pub(crate) preparation: Vec<Section>,
    pub(crate) samples: Vec<Sample>,
}

#[derive(Debug, Default)]
pub(crate) struct Sample {
    pub(crate) unix_s: Option<i64>,
    pub(crate) uptime_s: Option<f64>,
    pub(crate) sections: Vec<Section>,
}

#[derive(Debug)]
pub(crate) struct Section {
    pub(crate) command: String,
    pub(crate) output: String,
    pub(crate) has_succeeded: bool,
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
        let mut pieces = text
            .split(&separator)
            .skip(1)
            .map(|piece| piece.split_once('\n').unwrap_or((piece, "")));
        pieces.next().filter(|&(line, _)| line == "begin").ok_or(Missing::NeverBegan)?;
        let mut reply = Self::default();
        for (line, output) in pieces {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            let sections = reply
                .samples
                .last_mut()
                .map_or(&mut reply.preparation, |sample| &mut sample.sections);
            match word {
                "end" => return Ok(reply),
                "host" => output.trim().clone_into(&mut reply.hostname),
                "run" => sections.push(Section {
                    command: rest.into(),
                    output: output.trim_matches('\n').into(),
                    has_succeeded: false,
                }),
                "status" => sections
                    .last_mut()
                    .into_iter()
                    .for_each(|section| section.has_succeeded = rest == "0"),
                "sample" => {
                    let (time, uptime) = (output.trim(), rest);
                    reply.samples.push(Sample {
                        unix_s: time.parse().ok(),
                        uptime_s: uptime.parse().ok(),
                        sections: Vec::new(),
                    });
                }
                _ => {}
            }
        }
        Err(Missing::NeverEnded)
    }
}

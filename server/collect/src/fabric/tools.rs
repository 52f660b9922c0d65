//! Turns a sweep's reply into its text, once every tool is known to have done its whole job.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::census::{Census, each_line};
use super::text::{SweepText, unpacked};
use crate::attachment::Port;
use crate::failure::{Cause, Failure};
use crate::header::Header;
use crate::reply::Reply;
use crate::section::{Ending, Section};

/// What a tool's standard error says, and what to do about it.
struct Sign {
    words: &'static [&'static str],
    cause: Cause,
    /// In place of the cause's own.
    explanation: Option<&'static str>,
}

/// The first that fits counts: a tool that finds no driver also says that it cannot open its port.
const SIGNS: [Sign; 7] = [
    Sign {
        words: &["password is required", "must have a tty", "not allowed to", "not in the sudoers"],
        cause: Cause::PermissionDenied,
        explanation: Some("sudo refused; let this user run the command without a password"),
    },
    Sign {
        words: &["ib_umad module"],
        cause: Cause::NoDriver,
        explanation: Some("no management driver; run `modprobe ib_umad` on the host"),
    },
    Sign { words: &["No FIs found", "No Active port"], cause: Cause::NoPort, explanation: None },
    Sign {
        words: &["management privileges", "requires full management"],
        cause: Cause::PermissionDenied,
        explanation: Some("this host may not manage the fabric; collect from a management node"),
    },
    Sign {
        words: &["can't open UMAD port", "Permission denied"],
        cause: Cause::PermissionDenied,
        explanation: Some("the fabric's tools need root; collect as root, or with sudo"),
    },
    Sign {
        words: &["No SM/SA found", "Query SA failed", "Service Not Operational"],
        cause: Cause::NoManager,
        explanation: None,
    },
    Sign { words: &[": not found", "command not found"], cause: Cause::NoTools, explanation: None },
];

/// A whole sweep.
pub(super) struct Swept {
    pub(super) text: SweepText,
    pub(super) census: Census,
}

/// A part is never kept: a topology without its counters would pass for a clean fabric.
pub(super) fn compose(host: &str, port: &Port, reply: &Reply) -> Result<Swept, Failure> {
    if reply.samples.is_empty() {
        return Err(Failure::new(Cause::CutShort, ""));
    }
    let mut swept = Swept { text: SweepText::default(), census: Census::default() };
    for sample in &reply.samples {
        swept.text.push(&Header::new(host, &reply.hostname, sample).text_for_sweep(port));
        for section in &sample.sections {
            add(&mut swept, section)?;
        }
    }
    Ok(swept)
}

fn add(swept: &mut Swept, section: &Section) -> Result<(), Failure> {
    let program = section.command.split(' ').next().unwrap_or_default();
    let damaged = |error: &dyn std::error::Error| {
        Failure::new(Cause::CutShort, &format!("{program}: {error}"))
    };
    let packed = BASE64_STANDARD
        .decode(section.output.replace('\n', ""))
        .map_err(|error| damaged(&error))?;
    let mut has_proof = false;
    let length = each_line(unpacked(&packed[..]), |line| {
        swept.census.add(line);
        has_proof |= is_proof(program, line);
    });
    let length = length.map_err(|error| damaged(&error))?;

    // ibqueryerrors exits 1 whenever it lists a port, and 0 when it could ask none.
    let has_failed = section.ending != Ending::Succeeded && program != "ibqueryerrors";
    if has_failed || !has_proof {
        return Err(why_not(program, section, length));
    }
    swept.text.push(&format!("\n# {}\n", section.command));
    swept.text.push_packed(&packed, length);
    if !section.errors.is_empty() {
        swept.text.push(&format!("\n{}\n", section.errors));
    }
    Ok(())
}

/// Whether the program prints this line only after it has been over the fabric.
fn is_proof(program: &str, line: &str) -> bool {
    match program {
        "ibnetdiscover" => line.starts_with("switchguid=") || line.starts_with("caguid="),
        "iblinkinfo" => line.contains(")==>"),
        "ibqueryerrors" => line.starts_with("## Summary:"),
        _ => line == "</Snapshot>",
    }
}

/// `length` is that of its output, in bytes.
fn why_not(program: &str, section: &Section, length: u64) -> Failure {
    for sign in &SIGNS {
        let fits = |line: &&str| sign.words.iter().any(|words| line.contains(words));
        let Some(line) = section.errors.lines().find(fits) else { continue };
        let evidence = format!("{}: {line}", section.command);
        return match sign.explanation {
            Some(explanation) => Failure::explained(sign.cause, explanation, &evidence),
            None => Failure::new(sign.cause, &evidence),
        };
    }
    if program == "ibqueryerrors" && length == 0 && section.ending == Ending::Succeeded {
        return Failure::new(Cause::NoManager, "ibqueryerrors printed nothing");
    }
    let explanation =
        format!("`{}` did not finish; run it on the host to see why", section.command);
    let last_words = section.errors.lines().rfind(|line| !line.trim().is_empty());
    Failure::explained(Cause::Other, &explanation, last_words.unwrap_or_default())
}

//! How a host is attached to fabrics: its active ports, and whether it has the tools for a sweep.

use serde::Serialize;

/// Each kind has its own tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum FabricKind {
    #[serde(rename = "infiniband")]
    InfiniBand,
    #[serde(rename = "omni-path")]
    OmniPath,
}

impl FabricKind {
    pub(crate) const ALL: [Self; 2] = [Self::InfiniBand, Self::OmniPath];

    /// For people.
    pub fn name(self) -> &'static str {
        match self {
            Self::InfiniBand => "InfiniBand",
            Self::OmniPath => "Omni-Path",
        }
    }

    /// As the node's script has it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::InfiniBand => "infiniband",
            Self::OmniPath => "omni_path",
        }
    }

    fn of_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word() == word)
    }
}

/// What a host said of itself while it was collected.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attachment {
    pub(crate) ports: Vec<Port>,
    /// Whether sysfs has any device. If not, it cannot tell which ports there are.
    pub(crate) has_devices: bool,
    lacking: Vec<Lack>,
}

#[derive(Clone, Debug)]
struct Lack {
    kind: FabricKind,
    program: String,
}

impl Attachment {
    /// `line` is the rest of the script's `fabric` line.
    pub(crate) fn add(&mut self, line: &str) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["device"] => self.has_devices = true,
            ["lacks", kind, program] => {
                if let Some(kind) = FabricKind::of_word(kind) {
                    self.lacking.push(Lack { kind, program: program.into() });
                }
            }
            ["port", kind, device, number, gid] => {
                if let Some(port) = self.port(kind, device, number, gid) {
                    self.ports.push(port);
                }
            }
            _ => {}
        }
    }

    /// The first program that a sweep needs and the host does not have.
    pub(crate) fn lacks(&self, kind: FabricKind) -> Option<&str> {
        let lack = self.lacking.iter().find(|lack| lack.kind == kind)?;
        Some(&lack.program)
    }

    /// `None` for a port that the tools cannot be pointed at.
    fn port(&self, kind: &str, device: &str, number: &str, gid: &str) -> Option<Port> {
        let kind = FabricKind::of_word(kind)?;
        let number: u8 = number.parse().ok()?;
        // The name goes back to the node as an argument, where it must not pass for a flag.
        let is_plain = device.starts_with(|c: char| c.is_ascii_alphanumeric())
            && device.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        if !is_plain {
            return None;
        }
        let flags = match kind {
            FabricKind::InfiniBand => format!("-C {device} -P {number}"),
            // opareport takes the first active port unasked, whatever udev has called it.
            FabricKind::OmniPath if self.ports.iter().all(|port| port.kind != kind) => {
                String::new()
            }
            // It knows any other only by its unit, and counts those from 1.
            FabricKind::OmniPath => {
                let unit: u8 = device.strip_prefix("hfi1_")?.parse().ok()?;
                format!("-h {} -p {number}", u16::from(unit) + 1)
            }
        };
        Some(Port { kind, name: Some(format!("{device}:{number}")), guid: guid_in(gid), flags })
    }
}

/// Where a sweep can start.
#[derive(Clone, Debug)]
pub(crate) struct Port {
    pub(crate) kind: FabricKind,
    /// Such as `mlx5_0:1`. `None` is whichever port the tools choose.
    pub(crate) name: Option<String>,
    pub(crate) guid: Option<u64>,
    /// The arguments that point the tools at it.
    pub(crate) flags: String,
}

impl Port {
    pub(crate) fn any(kind: FabricKind) -> Self {
        Self { kind, name: None, guid: None, flags: String::new() }
    }
}

/// A port's first GID ends with its GUID.
fn guid_in(gid: &str) -> Option<u64> {
    let whole = u128::from_str_radix(&gid.replace(':', ""), 16).ok()?;
    match whole as u64 {
        0 => None,
        guid => Some(guid),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_port_gets_the_flags_that_choose_it_and_no_name_becomes_a_flag() {
        let mut attachment = Attachment::default();
        for line in [
            "port infiniband mlx5_2 1 fe80:0000:0000:0000:0002:c903:00aa:0001",
            "port infiniband -k 1 unknown",
            "port infiniband mlx5_0 -K 1 unknown",
            "port infiniband * 1 unknown",
            "port omni_path opap59s0 1 unknown",
            "port omni_path hfi1_1 2 unknown",
        ] {
            attachment.add(line);
        }
        let flags: Vec<_> = attachment.ports.iter().map(|port| port.flags.as_str()).collect();
        assert_eq!(flags, ["-C mlx5_2 -P 1", "", "-h 2 -p 2"]);
        assert_eq!(attachment.ports[0].guid, Some(0x0002_c903_00aa_0001));
    }
}

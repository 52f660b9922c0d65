//! What `mlxlink` and `ethtool -m` say of a link's signal and of its module.

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Diagnosis {
    /// The firmware's code for what is wrong with the link; 0 for nothing.
    pub(crate) opcode: Option<u32>,
    /// The same in the firmware's words.
    pub(crate) recommendation: Option<String>,
    /// Such as `EDR,FDR,QDR`.
    pub(crate) enabled_speeds: Option<String>,
    pub(crate) cable_speeds: Option<String>,
    /// The time that the rates and counts cover.
    pub(crate) seconds_since_clear: Option<f64>,
    /// Before any correction.
    pub(crate) raw_ber: Option<f64>,
    /// After forward error correction.
    pub(crate) effective_ber: Option<f64>,
    /// After the link's retransmissions too.
    pub(crate) symbol_ber: Option<f64>,
    pub(crate) vendor: Option<String>,
    pub(crate) part_number: Option<String>,
    pub(crate) serial_number: Option<String>,
    /// In °C.
    pub(crate) temperature: Option<Monitor>,
    /// In mV.
    pub(crate) voltage: Option<Monitor>,
    /// In dBm.
    pub(crate) light_received: Option<Monitor>,
    /// In dBm.
    pub(crate) light_sent: Option<Monitor>,
}

/// One of a module's sensors, with the limits that the module itself gives.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Monitor {
    /// One for each lane, or one for the module.
    pub(crate) values: Vec<f64>,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Monitor {
    /// What a module reads on a lane with no light.
    pub(crate) const DARK_DBM: f64 = -40.0;
}

impl Diagnosis {
    /// `ACME X100-3, serial S17`.
    pub(crate) fn module(&self) -> Option<String> {
        let mut name = itertools::join(self.vendor.iter().chain(&self.part_number), " ");
        if let Some(serial) = &self.serial_number {
            name += &format!("{}serial {serial}", if name.is_empty() { "" } else { ", " });
        }
        if name.is_empty() { None } else { Some(name) }
    }

    /// The firmware's words, if it finds something wrong.
    pub(crate) fn complaint(&self) -> Option<String> {
        const NO_INFORMATION: u32 = 1023;
        match (self.opcode?, &self.recommendation) {
            (0 | NO_INFORMATION, _) => None,
            (code, Some(words)) => Some(format!("`{words}` (opcode {code})")),
            (code, None) => Some(format!("opcode {code}")),
        }
    }
}

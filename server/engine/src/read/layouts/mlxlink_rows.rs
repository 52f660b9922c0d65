//! The rows of `mlxlink` that bear on a link's health, and their values.

use hfilens_base::text::excerpt;

use super::card_facts;
use super::link_facts::{self, Generation};
use crate::model::{Diagnosis, Link, LinkState, Monitor, ProblemKind};
use crate::read::cursor::Cursor;
use crate::read::value::{decimal, single_spaced};

const CLOSED_BY_COMMAND: u32 = 1;
const UNPLUGGED: u32 = 1024;
/// What the tool prints for a rate with no errors is `15E-255`.
const NO_ERRORS_BELOW: f64 = 1e-200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Counter,
    State,
    PhysicalState,
    Speed,
    Width,
    EnabledSpeeds,
    CableSpeeds,
    Opcode,
    Recommendation,
    Firmware,
    MinutesSinceClear,
    RawBer,
    EffectiveBer,
    SymbolBer,
    Vendor,
    PartNumber,
    SerialNumber,
    Temperature,
    Voltage,
    LightReceived,
    LightSent,
}

impl Row {
    pub(super) fn of(key: &str) -> Option<Self> {
        Some(match key {
            "Symbol Errors"
            | "Effective Physical Errors"
            | "Link Down Counter"
            | "Link Error Recovery Counter" => Self::Counter,
            "State" => Self::State,
            "Physical state" => Self::PhysicalState,
            "Speed" => Self::Speed,
            "Width" => Self::Width,
            "Enabled Link Speed" | "Enabled Link Speed (Ext.)" => Self::EnabledSpeeds,
            "Supported Cable Speed" | "Supported Cable Speed (Ext.)" => Self::CableSpeeds,
            "Status Opcode" => Self::Opcode,
            "Recommendation" => Self::Recommendation,
            "Firmware Version" => Self::Firmware,
            "Time Since Last Clear [Min]" => Self::MinutesSinceClear,
            "Raw Physical BER" => Self::RawBer,
            "Effective Physical BER" => Self::EffectiveBer,
            "Symbol BER" => Self::SymbolBer,
            "Vendor Name" => Self::Vendor,
            "Vendor Part Number" => Self::PartNumber,
            "Vendor Serial Number" => Self::SerialNumber,
            "Temperature [C]" => Self::Temperature,
            "Voltage [mV]" => Self::Voltage,
            "Rx Power Current [dBm]" => Self::LightReceived,
            "Tx Power Current [dBm]" => Self::LightSent,
            _ => return None,
        })
    }

    /// Whether no other tool prints it, so that it is read where grep has taken the titles away.
    pub(super) fn is_unmistakable(self) -> bool {
        matches!(
            self,
            Self::Counter
                | Self::Opcode
                | Self::MinutesSinceClear
                | Self::RawBer
                | Self::EffectiveBer
                | Self::SymbolBer
                | Self::Temperature
                | Self::LightReceived
                | Self::LightSent
        )
    }

    /// Gives the row to the open part.
    pub(super) fn read(self, key: &str, value: &str, cursor: &mut Cursor<'_>) {
        // With the link down or a copper cable, most rows have no value.
        if value.is_empty() || value.starts_with("N/A") {
            return cursor.mark_fact(key, value);
        }
        if self == Self::Counter {
            let id = cursor.names.intern(&single_spaced(key));
            return cursor.record(id, cursor.span(key), value, decimal(value));
        }
        let Some(part) = cursor.part() else { return };
        if self.store(value, &mut part.link).is_none() {
            let message = format!("the value of {key}, `{}`, cannot be read", excerpt(value));
            cursor.complain(ProblemKind::Unreadable, message);
        }
        cursor.mark_fact(key, value);
    }

    /// `None` if the value is not one that the row can have.
    fn store(self, value: &str, link: &mut Link) -> Option<()> {
        let text = || Some(excerpt(value));
        match self {
            Self::Counter => {}
            Self::State => store_state(value, link),
            Self::PhysicalState => link.is_ethernet |= value.starts_with("ETH_"),
            Self::Speed => store_speed(value, link)?,
            Self::Width => {
                link.width = link_facts::width(value);
                link_facts::multiply_lanes(link);
            }
            Self::Opcode => {
                let opcode = value.parse().ok()?;
                link.is_disabled |= opcode == CLOSED_BY_COMMAND;
                link.is_uncabled |= opcode == UNPLUGGED;
                link.diagnosis_mut().opcode = Some(opcode);
            }
            Self::EnabledSpeeds => link.diagnosis_mut().enabled_speeds = speeds(value),
            Self::CableSpeeds => {
                link.diagnosis_mut().cable_speeds = speeds(value);
                raise_enabled_speed(link);
            }
            Self::Recommendation => link.diagnosis_mut().recommendation = text(),
            Self::Firmware => link.card_mut().firmware = card_facts::firmware(value),
            Self::MinutesSinceClear => {
                link.diagnosis_mut().seconds_since_clear = Some(60.0 * finite(value)?);
            }
            Self::RawBer => link.diagnosis_mut().raw_ber = Some(error_rate(value)?),
            Self::EffectiveBer => link.diagnosis_mut().effective_ber = Some(error_rate(value)?),
            Self::SymbolBer => link.diagnosis_mut().symbol_ber = Some(error_rate(value)?),
            Self::Vendor => link.diagnosis_mut().vendor = text(),
            Self::PartNumber => link.diagnosis_mut().part_number = text(),
            Self::SerialNumber => link.diagnosis_mut().serial_number = text(),
            Self::Temperature => link.diagnosis_mut().temperature = Some(monitor(value)?),
            Self::Voltage => link.diagnosis_mut().voltage = Some(monitor(value)?),
            Self::LightReceived => link.diagnosis_mut().light_received = Some(monitor(value)?),
            Self::LightSent => link.diagnosis_mut().light_sent = Some(monitor(value)?),
        }
        Some(())
    }
}

/// This is the state of the physical link, so every other word is a step on the way up or down.
fn store_state(value: &str, link: &mut Link) {
    let is_active = value.starts_with("Active");
    link.state = Some(if is_active { LinkState::Active } else { LinkState::Down });
    link.is_disabled |= value.starts_with("Disable");
}

/// `IB-HDR` is a lane's speed. `100G` or `100GbE` is a whole Ethernet link's.
fn store_speed(value: &str, link: &mut Link) -> Option<()> {
    let word = value.split_whitespace().next()?;
    if let Some(name) = word.strip_prefix("IB-") {
        link_facts::set_generation(Generation::named(name)?, link);
        return Some(());
    }
    link.is_ethernet = true;
    let (number, _) = word.split_once('G')?;
    link.rate_gbps = Some(finite(number).filter(|&gbps| gbps > 0.0)?);
    Some(())
}

/// The most that the link could do is the best speed that both the port and the cable allow.
fn raise_enabled_speed(link: &mut Link) {
    let Some(Diagnosis { enabled_speeds: Some(enabled), cable_speeds: Some(cable), .. }) =
        link.diagnosis()
    else {
        return;
    };
    let shared = enabled.split(',').filter(|name| cable.split(',').any(|other| other == *name));
    let best =
        shared.filter_map(Generation::named).map(|speed| speed.lane_gbps).fold(0.0, f64::max);
    if let Some(speed) = &mut link.lane_speed {
        speed.enabled_gbps = speed.enabled_gbps.max(best);
    }
}

/// The names in `0x00000035 (EDR,FDR,QDR,SDR)`.
fn speeds(text: &str) -> Option<String> {
    let names = text.split_once('(')?.1.strip_suffix(')')?;
    if names.is_empty() { None } else { Some(excerpt(names)) }
}

fn finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn error_rate(text: &str) -> Option<f64> {
    let rate = finite(text).filter(|&rate| rate >= 0.0)?;
    Some(if rate < NO_ERRORS_BELOW { 0.0 } else { rate })
}

/// `-1.4,-0.4 [-14.1..3.4]`. A module without the sensor has limits of `[0..0]`, or none.
fn monitor(text: &str) -> Option<Monitor> {
    let (values, limits) = text.split_once('[').unwrap_or((text, "0..0]"));
    let (low, high) = limits.split_once(']')?.0.split_once("..")?;
    let (low, high) = (finite(low)?, finite(high)?);
    let mut monitor = Monitor { values: Vec::new(), low, high };
    for value in values.split(',') {
        // A dark lane has no logarithm.
        monitor.values.push(if value.trim() == "-inf" {
            Monitor::DARK_DBM
        } else {
            finite(value)?
        });
    }
    Some(monitor)
}

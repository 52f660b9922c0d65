//! `ethtool -m`: a module's name, its sensors and their limits.

use hfilens_base::text::excerpt;

use crate::model::{Address, Diagnosis, Monitor, Tool};
use crate::read::cursor::Cursor;

#[derive(Clone, Copy)]
enum Sensor {
    Temperature,
    Voltage,
    LightReceived,
    LightSent,
}

/// How the keys of each sensor and of its limits start, on SFP and on QSFP modules.
const SENSORS: [(&str, Sensor); 7] = [
    ("Module temperature", Sensor::Temperature),
    ("Module voltage", Sensor::Voltage),
    ("Rcvr signal avg optical power", Sensor::LightReceived),
    ("Receiver signal average optical power", Sensor::LightReceived),
    ("Laser rx power", Sensor::LightReceived),
    ("Transmit avg optical power", Sensor::LightSent),
    ("Laser output power", Sensor::LightSent),
];

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((key, value)) = line.split_once(':') else { return false };
    let (key, value) = (key.trim_end(), value.trim());
    if key == "Identifier" && value.starts_with("0x") {
        let address = Address::port(cursor.stream.command.device.clone(), None);
        let address = cursor.stream.number_if_hidden(address);
        cursor.open(Tool::EthtoolModule, address, Some(key));
        return true;
    }
    let Some(part) = cursor.part_of(Tool::EthtoolModule) else { return false };
    let diagnosis = part.link.diagnosis_mut();
    match key {
        "Vendor name" => diagnosis.vendor = Some(excerpt(value)),
        "Vendor PN" => diagnosis.part_number = Some(excerpt(value)),
        "Vendor SN" => diagnosis.serial_number = Some(excerpt(value)),
        _ => return read_sensor(key, value, cursor),
    }
    cursor.mark_fact(key, value);
    true
}

fn read_sensor(key: &str, value: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some(&(start, sensor)) = SENSORS.iter().find(|(start, _)| key.starts_with(start)) else {
        return false;
    };
    // The flags, `On` or `Off`, only repeat what the values and limits say.
    let (Some(number), Some(part)) = (sensor.number(value), cursor.part()) else { return true };
    let unread = Monitor { values: Vec::new(), low: 0.0, high: 0.0 };
    let monitor = sensor.monitor(part.link.diagnosis_mut()).get_or_insert(unread);
    match key[start.len()..].trim() {
        "low alarm threshold" => monitor.low = number,
        "high alarm threshold" => monitor.high = number,
        rest if rest.is_empty() || rest.starts_with('(') => {
            monitor.values.push(number);
            cursor.mark_as(sensor.entry(), cursor.span(key), value);
        }
        _ => {}
    }
    true
}

impl Sensor {
    /// In mlxlink's units, from `30.5 degrees C / …`, `3.2350 V` or `1.39 mW / 1.44 dBm`.
    fn number(self, value: &str) -> Option<f64> {
        let first = |text: &str| text.split_whitespace().next()?.parse::<f64>().ok();
        let number = match self {
            Self::Temperature => first(value)?,
            Self::Voltage => (first(value)? * 1e4).round() / 10.0,
            // No light at all is `-inf`.
            Self::LightReceived | Self::LightSent => {
                first(value.split_once('/')?.1)?.max(Monitor::DARK_DBM)
            }
        };
        if number.is_finite() { Some(number) } else { None }
    }

    fn monitor(self, diagnosis: &mut Diagnosis) -> &mut Option<Monitor> {
        match self {
            Self::Temperature => &mut diagnosis.temperature,
            Self::Voltage => &mut diagnosis.voltage,
            Self::LightReceived => &mut diagnosis.light_received,
            Self::LightSent => &mut diagnosis.light_sent,
        }
    }

    /// The catalogue's name for it.
    fn entry(self) -> &'static str {
        match self {
            Self::Temperature => "Temperature [C]",
            Self::Voltage => "Voltage [mV]",
            Self::LightReceived => "Rx Power Current [dBm]",
            Self::LightSent => "Tx Power Current [dBm]",
        }
    }
}

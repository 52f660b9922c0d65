//! Part of (19): a module's sensors, against the limits that the module itself gives.

use itertools::Itertools;

use crate::catalog::Role;
use crate::checks::check::{Cited, Flag, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::model::{Diagnosis, LinkState, Monitor};
use crate::window::PortView;

pub(super) static NOTE_CELSIUS: Threshold = Threshold::vendors(
    "note-celsius",
    70.0,
    "Note above this temperature of the module. Beyond the module's own limit it is a warning.",
);

struct Sensor {
    name: &'static str,
    unit: &'static str,
    role: Role,
    kind: FindingKind,
}

const LIGHT_RECEIVED: Sensor = Sensor {
    name: "light received",
    unit: "dBm",
    role: Role::LightReceived,
    kind: FindingKind::LightOutOfRange,
};
const LIGHT_SENT: Sensor = Sensor {
    name: "light sent",
    unit: "dBm",
    role: Role::LightSent,
    kind: FindingKind::ModuleFault,
};
const TEMPERATURE: Sensor = Sensor {
    name: "temperature",
    unit: "°C",
    role: Role::ModuleTemperature,
    kind: FindingKind::ModuleTemperature,
};
const VOLTAGE: Sensor = Sensor {
    name: "voltage",
    unit: "mV",
    role: Role::ModuleVoltage,
    kind: FindingKind::ModuleFault,
};

/// A sentence that names the module, for whoever goes to pull it.
pub(super) fn remark(diagnosis: &Diagnosis) -> String {
    diagnosis.module().map(|module| format!(" The module is {module}.")).unwrap_or_default()
}

pub(super) fn judge(port: &PortView<'_>, diagnosis: &Diagnosis, out: &mut Outcome<'_>) {
    let link = port.link();
    // A port that is disabled turns its laser off, and a spare one's module sees no light.
    if !link.is_disabled && !port.standing.is_shelved() {
        // A link that is up on half of a module's lanes leaves the others dark.
        let lanes = if link.state == Some(LinkState::Active) { link.width } else { None };
        judge_sensor(&LIGHT_RECEIVED, diagnosis.light_received.as_ref(), lanes, diagnosis, out);
        judge_sensor(&LIGHT_SENT, diagnosis.light_sent.as_ref(), lanes, diagnosis, out);
    }
    judge_sensor(&TEMPERATURE, diagnosis.temperature.as_ref(), None, diagnosis, out);
    judge_sensor(&VOLTAGE, diagnosis.voltage.as_ref(), None, diagnosis, out);
    if let Some(module) = diagnosis.module() {
        out.remark(|| format!("module {module}"));
    }
}

fn judge_sensor(
    sensor: &Sensor,
    monitor: Option<&Monitor>,
    lanes_in_use: Option<u8>,
    diagnosis: &Diagnosis,
    out: &mut Outcome<'_>,
) {
    let Some(Monitor { values, low, high }) = monitor else { return };
    // A copper cable has no sensors, and shows zeros for their limits.
    let has_sensor = low < high && !values.is_empty();
    if !has_sensor {
        return;
    }
    let Sensor { name, unit, .. } = sensor;
    let figures =
        format!("{} {unit}; the module's limits are {low} to {high}", values.iter().join(", "));
    let within = values.iter().filter(|value| (low..=high).contains(value)).count();
    let needed = lanes_in_use.map_or(values.len(), |lanes| values.len().min(lanes.into()));

    let severity = if within < needed {
        Severity::Warning
    } else if sensor.role == Role::ModuleTemperature && values[0] > out.limit(&NOTE_CELSIUS) {
        Severity::Note
    } else {
        return out.state(|| format!("{name} {figures}"));
    };
    let is_dark = sensor.role == Role::LightReceived
        && values.iter().all(|&value| value <= Monitor::DARK_DBM);
    let start = if is_dark { "No light arrives:".into() } else { format!("The {name} is") };
    out.flag(Flag {
        kind: sensor.kind,
        severity,
        cited: Cited::Roles(&[sensor.role]),
        message: format!("{start} {figures}.{}", remark(diagnosis)),
        advice: None,
    });
}

#[cfg(test)]
mod tests {
    use crate::checks::port::signal::CHECK;
    use crate::checks::testing::{check, mlxlink};

    #[test]
    fn sensors_are_judged_on_the_modules_own_limits() {
        let with = |row: &str| {
            mlxlink(
                "IB-HDR",
                &format!("Vendor Part Number : X-1\nVendor Serial Number : S7\n{row}"),
            )
        };
        let light = |values| with(&format!("Rx Power Current [dBm] : {values} [-10..3]"));
        let of_ethtool = |light| {
            format!(
                "\tIdentifier : 0x03 (SFP)\n\tReceiver signal average optical power : {light} dBm\n\
                 \tLaser rx power low alarm : Off\n\tLaser rx power high alarm threshold : 2 mW / 3.01 dBm\n\
                 \tLaser rx power low alarm threshold : 0.1 mW / -10.00 dBm\n"
            )
        };
        check(
            "module",
            &CHECK,
            &[
                (light("-10,0,0,3"), ""),
                (light("-10.1,0,0,0"), "warning *"),
                (light("0,0,0,3.1"), "warning *"),
                (light("0,0,-40,-40").replace("4x", "2x"), ""),
                (
                    light("-40,-40,-40,-40").replace("Active", "Polling"),
                    "warning link-stability, warning *",
                ),
                (with("Rx Power Current [dBm] : 0,0,0,0 [0..0]"), ""),
                (with("Tx Power Current [dBm] : -9,0,0,0 [-8..3]"), "warning *"),
                (with("Temperature [C] : 70 [-5..80]"), ""),
                (with("Temperature [C] : 80 [-5..80]"), "note *"),
                (with("Temperature [C] : 81 [-5..80]"), "warning *"),
                (with("Voltage [mV] : 2969 [2970..3630]"), "warning *"),
                (of_ethtool("0.5 mW / -3.01"), ""),
                (of_ethtool("0.0000 mW / -inf"), "warning *"),
            ],
        );
    }
}

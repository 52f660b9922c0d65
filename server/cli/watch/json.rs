//! A watch as JSON, one object a line. `type` says which kind each is.

use hfilens_collect::Failure;
use serde_json::{Value, json};

use super::host::{Host, Tick};
use super::tally::Tally;

const SCHEMA: u32 = 1;

pub(super) fn rows(host: &Host, tick: &Tick) -> String {
    let mut text = String::new();
    for row in &tick.rows {
        let are_errors_known = row.has_counted_errors || !row.errors.is_empty();
        text += &line(json!({
            "schema": SCHEMA,
            "type": "tick",
            "host": host.name,
            "device": row.port.device,
            "port": row.port.number,
            "tick": host.ticks,
            "collected": tick.collected,
            "uptime_s": tick.uptime_s,
            "link": row.link(),
            "status": row.port.status,
            "metrics": row.metrics,
            "wait_share": row.wait_share(),
            "errors": if are_errors_known { json!(row.errors) } else { Value::Null },
            "reset": row.has_reset,
            "findings": row.port.findings,
        }));
    }
    text
}

/// A tick in which the host gave no counters.
pub(super) fn gap(host: &Host, failure: &Failure) -> String {
    line(json!({
        "schema": SCHEMA, "type": "gap", "host": host.name, "tick": host.ticks, "failure": failure,
    }))
}

pub(super) fn lost(host: &Host, failure: &Failure) -> String {
    line(json!({ "schema": SCHEMA, "type": "failure", "host": host.name, "failure": failure }))
}

pub(super) fn summary(hosts: &[Host]) -> String {
    let mut summaries = Vec::new();
    for host in hosts {
        summaries.push(json!({
            "host": host.name,
            "ticks": host.ticks,
            "failure": host.failure,
            "warnings": host.warnings,
            "ports": host.ports.iter().map(port).collect::<Vec<_>>(),
        }));
    }
    line(json!({ "schema": SCHEMA, "type": "summary", "hosts": summaries }))
}

fn port(tally: &Tally) -> Value {
    let mut findings = Vec::new();
    for seen in tally.findings() {
        let mut finding = json!(seen.finding);
        finding["ticks"] = seen.ticks.into();
        findings.push(finding);
    }
    json!({
        "device": tally.port.device,
        "port": tally.port.number,
        "ticks": tally.ticks,
        "status": tally.status,
        "mean_tx_gbps": tally.sent.mean(),
        "peak_tx_gbps": tally.sent.peak,
        "mean_rx_gbps": tally.received.mean(),
        "peak_rx_gbps": tally.received.peak,
        "wait_seconds": tally.waiting.total(),
        "wait_share": tally.waiting.mean(),
        "errors": errors(tally),
        "uncounted_ticks": tally.uncounted_ticks,
        "no_data": tally.no_data,
        "findings": findings,
    })
}

fn errors(tally: &Tally) -> Value {
    if tally.errors.is_empty() && tally.uncounted_ticks == tally.ticks {
        return Value::Null;
    }
    let mut errors = Vec::new();
    for (counter, &delta) in &tally.errors {
        let delta = u64::try_from(delta).unwrap_or(u64::MAX);
        errors.push(json!({ "counter": counter, "delta": delta }));
    }
    errors.into()
}

fn line(object: Value) -> String {
    format!("{object}\n")
}

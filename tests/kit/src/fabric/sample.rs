//! The state of every port of a fabric at one moment.

use jiff::Timestamp;

use crate::fabric::tree::{DeviceId, FatTree, PortId, far};

/// Time 0 is 2026-04-26 00:00 UTC.
pub(crate) const TIME_ZERO: u64 = 1_777_161_600;
/// Counters were last cleared this long before time 0.
pub(crate) const CLEARED_S: u64 = 6 * 3600;
pub(crate) const LANES: u8 = 4;

#[derive(Clone, Debug)]
pub struct Sample {
    pub(crate) tree: FatTree,
    /// Seconds after time 0.
    pub(crate) at_s: u64,
    /// In the order of the tree's ports.
    pub(crate) ports: Vec<PortState>,
}

#[derive(Clone, Debug)]
pub(crate) struct PortState {
    pub(crate) is_up: bool,
    /// The lanes that this port sends on, and so those that the far end receives on.
    pub(crate) lanes: u8,
    /// From 1, bad, to 5, excellent.
    pub(crate) quality: u8,
    /// What it has sent, as seconds at the rate of all four lanes.
    pub(crate) sent_s: f64,
    /// What it could not send for want of credit, in the same measure.
    pub(crate) waited_s: f64,
    /// Transfers that arrived damaged and were sent again.
    pub(crate) replays: u64,
    pub(crate) recoveries: u64,
    pub(crate) bad_packets: u64,
    pub(crate) link_drops: u64,
    /// When the far end announced a reboot, in seconds since 1970.
    pub(crate) far_reboot: Option<u64>,
}

impl Sample {
    /// Every link is up, and every counter is zero.
    pub(crate) fn blank(tree: FatTree, at_s: u64) -> Self {
        let port = PortState {
            is_up: true,
            lanes: LANES,
            quality: 5,
            sent_s: 0.0,
            waited_s: 0.0,
            replays: 0,
            recoveries: 0,
            bad_packets: 0,
            link_drops: 0,
            far_reboot: None,
        };
        Self { ports: vec![port; tree.ports.len()], tree, at_s }
    }

    pub(crate) fn time(&self) -> Timestamp {
        Timestamp::from_second((TIME_ZERO + self.at_s) as i64).unwrap()
    }

    pub(crate) fn received_s(&self, port: PortId) -> f64 {
        self.ports[far(port)].sent_s
    }

    /// The devices that a sweep finds.
    pub(crate) fn reachable(&self) -> Vec<DeviceId> {
        let devices = 0..self.tree.devices.len();
        devices.filter(|&device| !self.live_ports(device).is_empty()).collect()
    }

    /// In the order of their numbers.
    pub(crate) fn cabled_ports(&self, device: DeviceId) -> Vec<PortId> {
        let device = &self.tree.devices[device];
        [&device.down[..], &device.up[..]].concat()
    }

    pub(crate) fn live_ports(&self, device: DeviceId) -> Vec<PortId> {
        let mut ports = self.cabled_ports(device);
        ports.retain(|&port| self.ports[port].is_up);
        ports
    }
}

pub(crate) fn lid(device: DeviceId) -> usize {
    device + 1
}

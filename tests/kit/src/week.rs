//! A made-up week of daily samples, with a story for each host.

use crate::node::Node;

const DAY_S: u64 = 86_400;
/// Each is a step from one sample to the next, so there is one sample more.
const DAYS: u64 = 7;
/// In a day at 100 Gb/s, a bit error rate of 3e-11.
const BAD_CABLE_ERRORS: u64 = 264_000;
/// Tripled on each of the other days, this stays under a bit error rate of 1e-12.
const FIRST_RISING_ERRORS: u64 = 5;

/// Enough for every check to have data, and few enough for a small example.
const KEPT_COUNTERS: &str = "DcTotCrc DcCrcLn0 DcCrcLn1 DcCrcLn2 DcCrcLn3 DcRxReplay DcGoodLTP \
    DcRecvErr DcUnctblErr RxICrcErr RcvOverflow SendSched RxRbufDataUncErr \
    TxWords RxWords TxPkt RxPkt TxWait TxFlitVL0 TxWaitVL0 TxWaitVL15 TxPktVL0 PktDrop SwLinkDown \
    XmitDscd RcvHdrOvr0 RcResend RcTimeOut RcSeqNak RcAcks RcQacks RcDelayComp DmaWait";

/// What happens to a host's port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    Healthy,
    /// Bit errors on every day.
    BadThroughout,
    /// Bit errors on the first three days, and on the fourth the link drop of the repair.
    Mended,
    /// Bit errors on the last day.
    GoesBad,
    /// Bit errors that triple daily, and stay under the limit.
    Rising,
    /// Link drops on the second day.
    Flapped,
    /// Starved of credits on the last day.
    Waits,
    /// Reboots on the fourth day, and is healthy.
    Reboots,
}

impl Story {
    pub const ALL: [Self; 8] = [
        Self::Healthy,
        Self::BadThroughout,
        Self::Mended,
        Self::GoesBad,
        Self::Rising,
        Self::Flapped,
        Self::Waits,
        Self::Reboots,
    ];

    /// An OPA100 host at 09:00 UTC on each day from 2026-04-26 to 2026-05-03.
    pub fn week(self, host: &str) -> Vec<Node> {
        let seed = self as u64;
        let mut node = Node::opa100(host, 1, seed);
        let mut samples = vec![node.clone()];
        for day in 1..=DAYS {
            if (self, day) == (Self::Reboots, 4) {
                node.reboot(DAY_S / 2);
                node.run(DAY_S / 2, seed * DAYS + day);
            } else {
                node.run(DAY_S, seed * DAYS + day);
            }
            self.plant(&mut node, day);
            samples.push(node.clone());
        }
        for sample in &mut samples {
            sample.keep_counters(|name| KEPT_COUNTERS.split(' ').any(|kept| kept == name));
        }
        samples
    }

    fn plant(self, node: &mut Node, day: u64) {
        match (self, day) {
            (Self::BadThroughout, _) | (Self::Mended, 1..=3) | (Self::GoesBad, DAYS) => {
                add_bit_errors(node, BAD_CABLE_ERRORS + 1000 * day);
            }
            (Self::Mended, 4) => node.drop_link(0, 1),
            (Self::Rising, _) => {
                add_bit_errors(node, FIRST_RISING_ERRORS * 3_u64.pow(day as u32 - 1));
            }
            (Self::Flapped, 2) => node.drop_link(0, 6),
            (Self::Waits, DAYS) => node.wait(0, 0.3 * DAY_S as f64),
            _ => {}
        }
    }
}

/// One text a day, in which `node01` and the hosts after it each have one of the stories.
pub fn week_of_fleet() -> Vec<String> {
    let mut days = vec![String::new(); DAYS as usize + 1];
    for (place, story) in Story::ALL.into_iter().enumerate() {
        for (text, sample) in days.iter_mut().zip(story.week(&format!("node{:02}", place + 1))) {
            *text += &sample.dump();
        }
    }
    days
}

fn add_bit_errors(node: &mut Node, errors: u64) {
    for name in ["DcTotCrc", "DcCrcLn2", "DcRxReplay"] {
        node.add(0, name, errors);
    }
}

//! What tools say about a link, and about the adapter and the module at this end of it.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::card::Card;
use super::diagnosis::Diagnosis;
use super::kernel_log::{KernelLog, Message, Neighbour};

/// The slowest link that is split from a port of four lanes: HDR100.
pub(super) const SLOWEST_SPLIT_GBPS: f64 = 100.0;

/// A link's state, rate and width. Whatever the input does not give is `None` or `false`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// Whether it is up.
    pub state: Option<LinkState>,
    /// It was switched off by an administrator.
    pub is_disabled: bool,
    /// The port says that it has no cable.
    pub is_uncabled: bool,
    /// The rate for sending, in Gb/s, as the tool gave it.
    pub rate_gbps: Option<f64>,
    /// Its width.
    pub lanes: Option<Lanes>,
    /// Omni-Path's grade, from 0 to 5.
    pub quality: Option<u8>,
    /// It carries Ethernet, and not InfiniBand or Omni-Path.
    pub is_ethernet: bool,
    pub(crate) lane_speed: Option<LaneSpeed>,
    /// The lanes at work, also where nothing says how many are enabled.
    pub(crate) width: Option<u8>,
    pub(crate) line_code: LineCode,
    /// The wire works, whatever the port's state.
    pub(crate) is_physically_up: bool,
    /// The two ends see each other, and have not agreed on a link.
    pub(crate) is_training: bool,
    /// `perfquery -x` gave the 64-bit `port_xmit_wait`.
    pub(crate) has_wide_wait: bool,
    /// `perfquery -x` was run, whatever it had to give.
    pub(crate) was_asked_for_wide: bool,
    card: Option<Arc<Card>>,
    diagnosis: Option<Arc<Diagnosis>>,
    log: Option<Arc<KernelLog>>,
}

/// How much of InfiniBand's named rate is data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LineCode {
    /// All of it: FDR10, and EDR and later.
    #[default]
    Plain,
    /// SDR, DDR and QDR.
    EightInTen,
    /// A lane that is named 14 Gb/s runs at 14.0625, and carries 64 bits in every 66.
    Fdr,
}

/// Whether a link is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkState {
    /// There is no link.
    Down,
    /// It is up on the wire, and waiting for the fabric manager.
    Initializing,
    /// It can carry traffic.
    Active,
}

/// A link's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    /// The lanes at work, in the worse direction.
    pub working: u8,
    /// The most that the port's settings allow.
    pub enabled: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LaneSpeed {
    pub(crate) active_gbps: f64,
    /// The highest that the port's settings allow.
    pub(crate) enabled_gbps: f64,
}

impl Link {
    /// The rate that is left for data after the line code, in Gb/s.
    pub fn data_rate_gbps(&self) -> Option<f64> {
        let efficiency = match self.line_code {
            _ if self.is_ethernet => 1.0,
            LineCode::Plain => 1.0,
            LineCode::EightInTen => 0.8,
            LineCode::Fdr => 14.0625 / 14.0 * 64.0 / 66.0,
        };
        Some(self.rate_gbps? * efficiency)
    }

    /// Whether it has lost lanes. Ethernet runs on one lane by design.
    pub(crate) fn is_narrowed(&self) -> bool {
        match self.lanes {
            Some(lanes) if lanes.working < lanes.enabled => !self.may_be_split(),
            _ => self.width == Some(1) && !self.is_ethernet,
        }
    }

    /// Whether it looks like one half of a splitter cable, as HDR100 and NDR200 are.
    pub(crate) fn may_be_split(&self) -> bool {
        self.width == Some(2) && self.rate_gbps.is_some_and(|gbps| gbps >= SLOWEST_SPLIT_GBPS)
    }

    /// On Ethernet, the mlx5 driver says `Disabled` for any lost carrier.
    pub(crate) fn is_switched_off(&self) -> bool {
        self.is_disabled && !self.is_ethernet
    }

    /// Whether the wire works, and only the subnet manager has yet to bring the port up.
    pub(crate) fn awaits_manager(&self) -> bool {
        match self.state {
            Some(LinkState::Initializing) => true,
            Some(LinkState::Down) => self.is_physically_up && !self.is_ethernet,
            _ => false,
        }
    }

    /// Whether something answers at the other end, though the link does not come up.
    pub(crate) fn sees_far_end(&self) -> bool {
        /// mlxlink's codes for training, a mismatch, the far end's fault and a poor signal.
        const OPCODES: RangeInclusive<u32> = 5..=17;
        let opcode = self.diagnosis().and_then(|diagnosis| diagnosis.opcode);
        self.is_training || opcode.is_some_and(|opcode| OPCODES.contains(&opcode))
    }

    /// Its rate, unless it is down: then tools show one that means nothing.
    pub(crate) fn running_rate_gbps(&self) -> Option<f64> {
        if self.state == Some(LinkState::Down) { None } else { self.rate_gbps }
    }

    pub(crate) fn card(&self) -> &Card {
        static UNKNOWN: LazyLock<Card> = LazyLock::new(Card::default);
        self.card.as_deref().unwrap_or(&UNKNOWN)
    }

    pub(crate) fn card_mut(&mut self) -> &mut Card {
        Arc::make_mut(self.card.get_or_insert_default())
    }

    pub(crate) fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_deref()
    }

    pub(crate) fn diagnosis_mut(&mut self) -> &mut Diagnosis {
        Arc::make_mut(self.diagnosis.get_or_insert_default())
    }

    pub(crate) fn has_log(&self) -> bool {
        self.log.is_some()
    }

    /// The kernel's messages, oldest first.
    pub(crate) fn messages(&self) -> &[Message] {
        self.log.as_ref().map_or(&[], |log| &log.messages)
    }

    pub(crate) fn neighbour(&self) -> Option<Neighbour> {
        self.log.as_ref()?.neighbour
    }

    pub(crate) fn without_log(&self) -> Self {
        Self { log: None, ..self.clone() }
    }

    pub(crate) fn log_mut(&mut self) -> &mut KernelLog {
        Arc::make_mut(self.log.get_or_insert_default())
    }

    /// Whether the two cannot be of one moment.
    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        fn differ<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
            a.is_some() && b.is_some() && a != b
        }
        differ(self.state, other.state)
            || differ(self.rate_gbps, other.rate_gbps)
            || differ(self.lanes, other.lanes)
            || differ(self.lane_speed, other.lane_speed)
            || differ(self.quality, other.quality)
    }

    /// Adds what another row or tool says of the same moment.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        self.state = self.state.or(other.state);
        self.is_disabled |= other.is_disabled;
        self.is_uncabled |= other.is_uncabled;
        self.is_physically_up |= other.is_physically_up;
        self.is_training |= other.is_training;
        // ibstat's bare `40` may be QDR or FDR10, so the code goes with the rate that is used.
        if self.rate_gbps.is_none() {
            self.rate_gbps = other.rate_gbps;
            self.line_code = other.line_code;
        }
        self.width = self.width.or(other.width);
        self.lanes = self.lanes.or(other.lanes);
        self.lane_speed = self.lane_speed.or(other.lane_speed);
        self.quality = self.quality.or(other.quality);
        self.is_ethernet |= other.is_ethernet;

        self.has_wide_wait |= other.has_wide_wait;
        self.was_asked_for_wide |= other.was_asked_for_wide;
        if self.diagnosis.is_none() {
            self.diagnosis.clone_from(&other.diagnosis);
        }
        match (&self.card, &other.card) {
            (Some(_), Some(theirs)) => self.card_mut().fill_from(theirs),
            (None, theirs) => self.card.clone_from(theirs),
            (Some(_), None) => {}
        }
        match (&self.log, &other.log) {
            (Some(_), Some(theirs)) => self.log_mut().fill_from(theirs),
            (None, theirs) => self.log.clone_from(theirs),
            (Some(_), None) => {}
        }
    }

    /// Adds what only an earlier sample says.
    pub(crate) fn carry_from(&mut self, earlier: &Self) {
        let mut kept = earlier.clone();
        // The reason why it was down goes with its old state, and the lanes with its old rate.
        if self.state.is_some() {
            kept.is_disabled = false;
            kept.is_uncabled = false;
            kept.is_physically_up = false;
            kept.is_training = false;
        }
        if self.rate_gbps.is_some() {
            kept.width = None;
        }
        // A later log has all that still matters of an earlier one.
        if self.has_log() {
            kept.log = None;
        }
        self.fill_from(&kept);
    }
}

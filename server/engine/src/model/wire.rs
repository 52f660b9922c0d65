//! What fabric tools say of the link at one port: its state, its lanes and their speed.

use std::fmt;

use super::link::{LinkState, SLOWEST_SPLIT_GBPS};

/// Whatever the tool does not give is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Wire {
    pub(crate) state: Option<LinkState>,
    pub(crate) why_down: Option<WhyDown>,
    /// The lanes that the link trained with.
    pub(crate) lanes: Option<u8>,
    /// Omni-Path keeps a link up when it loses a lane, in one direction or in both.
    pub(crate) lanes_sending: Option<u8>,
    pub(crate) lanes_receiving: Option<u8>,
    /// The most that the port's settings allow.
    pub(crate) lanes_enabled: Option<u8>,
    pub(crate) speed: Option<Speed>,
    /// The best that the port's settings allow.
    pub(crate) speed_enabled: Option<Speed>,
    /// The whole link's rate, from a tool that gives neither lanes nor speed.
    pub(crate) stated_gbps: Option<f32>,
    /// Omni-Path's grade for what the port receives, from 0 to 5.
    pub(crate) quality: Option<u8>,
}

/// What the physical state of a port that is down tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhyDown {
    /// Nothing answers at the other end.
    Silent,
    /// The two ends see each other, and have not agreed on a link.
    Training,
    Disabled,
}

/// One lane's speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Speed {
    Sdr,
    Ddr,
    Qdr,
    Fdr10,
    Fdr,
    Edr,
    Hdr,
    Ndr,
    Xdr,
    OmniPath12,
    OmniPath25,
    OmniPath50,
    OmniPath100,
}

impl Speed {
    /// The rate by which it is sold.
    pub(crate) fn gbps(self) -> f64 {
        match self {
            Self::Sdr => 2.5,
            Self::Ddr => 5.0,
            Self::Qdr | Self::Fdr10 => 10.0,
            Self::OmniPath12 => 12.5,
            Self::Fdr => 14.0,
            Self::Edr | Self::OmniPath25 => 25.0,
            Self::Hdr | Self::OmniPath50 => 50.0,
            Self::Ndr | Self::OmniPath100 => 100.0,
            Self::Xdr => 200.0,
        }
    }

    /// What is left for data after the line code.
    pub(crate) fn data_gbps(self) -> f64 {
        match self {
            Self::Sdr | Self::Ddr | Self::Qdr => self.gbps() * 0.8,
            Self::Fdr => 14.0625 * 64.0 / 66.0,
            _ => self.gbps(),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OmniPath12 | Self::OmniPath25 | Self::OmniPath50 | Self::OmniPath100 => {
                write!(f, "{}G", self.gbps())
            }
            _ => f.write_str(&format!("{self:?}").to_uppercase()),
        }
    }
}

impl Wire {
    pub(crate) fn is_down(&self) -> bool {
        self.state == Some(LinkState::Down)
    }

    /// The lanes at work, in the worse direction.
    pub(crate) fn working_lanes(&self) -> Option<u8> {
        [self.lanes, self.lanes_sending, self.lanes_receiving].into_iter().flatten().min()
    }

    /// In the worse direction. A port that is down has none, whatever tools show.
    pub(crate) fn rate_gbps(&self) -> Option<f64> {
        if self.is_down() {
            return None;
        }
        match (self.working_lanes(), self.speed) {
            (Some(lanes), Some(speed)) => Some(f64::from(lanes) * speed.gbps()),
            _ => self.stated_gbps.map(f64::from),
        }
    }

    /// How fast the port can send data.
    pub(crate) fn sending_gbps(&self) -> Option<f64> {
        match (self.lanes_sending.or(self.lanes), self.speed) {
            (Some(lanes), Some(speed)) => Some(f64::from(lanes) * speed.data_gbps()),
            _ => self.rate_gbps(),
        }
    }

    /// Whether it looks like one half of a splitter cable, as HDR100 and NDR200 are.
    pub(crate) fn may_be_split(&self) -> bool {
        self.lanes == Some(2) && self.rate_gbps().is_some_and(|gbps| gbps >= SLOWEST_SPLIT_GBPS)
    }

    /// What the same words say of the port at the other end.
    pub(crate) fn mirrored(&self) -> Self {
        Self {
            state: self.state,
            lanes: self.lanes,
            lanes_sending: self.lanes_receiving,
            lanes_receiving: self.lanes_sending,
            speed: self.speed,
            stated_gbps: self.stated_gbps,
            ..Self::default()
        }
    }

    /// Adds what only `other` says, and keeps the worse of two grades.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        self.state = self.state.or(other.state);
        self.why_down = self.why_down.or(other.why_down);
        self.lanes = self.lanes.or(other.lanes);
        self.lanes_sending = self.lanes_sending.or(other.lanes_sending);
        self.lanes_receiving = self.lanes_receiving.or(other.lanes_receiving);
        self.lanes_enabled = self.lanes_enabled.or(other.lanes_enabled);
        self.speed = self.speed.or(other.speed);
        self.speed_enabled = self.speed_enabled.or(other.speed_enabled);
        self.stated_gbps = self.stated_gbps.or(other.stated_gbps);
        // One tool's good grade must not hide another's bad one.
        self.quality = [self.quality, other.quality].into_iter().flatten().min();
    }
}

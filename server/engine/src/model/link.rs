//! What tools say about the link itself.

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
    /// The rate was named SDR, DDR or QDR, which on InfiniBand carry 8 bits in every 10.
    pub(crate) is_8b10b: bool,
    /// `perfquery -x` gave the 64-bit `port_xmit_wait`.
    pub(crate) has_wide_wait: bool,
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
        let efficiency = if self.is_8b10b && !self.is_ethernet { 0.8 } else { 1.0 };
        Some(self.rate_gbps? * efficiency)
    }

    pub(crate) fn is_narrowed(&self) -> bool {
        self.lanes.is_some_and(|lanes| lanes.working < lanes.enabled)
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
        self.rate_gbps = self.rate_gbps.or(other.rate_gbps);
        self.lanes = self.lanes.or(other.lanes);
        self.lane_speed = self.lane_speed.or(other.lane_speed);
        self.quality = self.quality.or(other.quality);
        self.is_ethernet |= other.is_ethernet;
        self.is_8b10b |= other.is_8b10b;
        self.has_wide_wait |= other.has_wide_wait;
    }

    /// Adds what only an earlier sample says.
    pub(crate) fn carry_from(&mut self, earlier: &Self) {
        let mut kept = earlier.clone();
        // The reason why it was down goes with its old state, and the line code with its old rate.
        if self.state.is_some() {
            kept.is_disabled = false;
            kept.is_uncabled = false;
        }
        if self.rate_gbps.is_some() {
            kept.is_8b10b = false;
        }
        self.fill_from(&kept);
    }
}

//! Whether the numbers before lines are ranks from `srun --label`, or line numbers from `grep -n`.

use super::prefix::Numbered;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Numbering {
    #[default]
    Unknown,
    /// Every line so far fits both, and this was the last one's number.
    RisingTo(u64),
    Ranks,
    Lines,
}

impl Numbering {
    /// What is known once this line has been seen too.
    pub(super) fn after(self, line: Option<&Numbered<'_>>) -> Self {
        let Some(line) = line else {
            // Other lines end the doubt, since ranks would soon have repeated or fallen.
            return if matches!(self, Self::RisingTo(_)) { Self::Lines } else { self };
        };
        let number = line.digits.parse().unwrap_or(u64::MAX);
        let Some(text) = line.rest.strip_prefix(' ') else {
            return if line.rest.is_empty() { self } else { Self::Lines };
        };
        // grep counts from 1, and the tools indent by more than one space or not at all.
        let is_tools_line =
            text.starts_with(['/', '#', '$']) || !text.starts_with(' ') && text.contains(':');
        match self {
            _ if number == 0 || is_tools_line => Self::Ranks,
            Self::RisingTo(last) if number <= last => Self::Ranks,
            Self::Unknown | Self::RisingTo(_) => Self::RisingTo(number),
            known => known,
        }
    }
}

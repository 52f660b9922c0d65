//! The kinds of adapter.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A kind of adapter.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Hardware {
    /// Intel or Cornelis Omni-Path 100.
    Opa100,
    /// Cornelis CN5000.
    Cn5000,
    /// Omni-Path of a generation that the input does not reveal. Reports call it `unknown`.
    #[serde(rename(serialize = "unknown"))]
    Hfi1,
    /// NVIDIA ConnectX or BlueField.
    ConnectX,
    /// None of the above.
    Unknown,
}

impl Hardware {
    pub(crate) fn is_omni_path(self) -> bool {
        matches!(self, Self::Opa100 | Self::Cn5000 | Self::Hfi1)
    }
}

impl FromStr for Hardware {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().as_str() {
            "opa100" => Ok(Self::Opa100),
            "cn5000" => Ok(Self::Cn5000),
            "connectx" | "bluefield" => Ok(Self::ConnectX),
            _ => Err("expected opa100, cn5000 or connectx".into()),
        }
    }
}

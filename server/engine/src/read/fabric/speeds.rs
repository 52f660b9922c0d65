//! How tools spell a lane's speed.

use crate::model::Speed;

/// `HDR`, as ibnetdiscover prints it.
pub(super) fn by_name(name: &str) -> Option<Speed> {
    Some(match name {
        "SDR" => Speed::Sdr,
        "DDR" => Speed::Ddr,
        "QDR" => Speed::Qdr,
        "FDR10" => Speed::Fdr10,
        "FDR" => Speed::Fdr,
        "EDR" => Speed::Edr,
        "HDR" => Speed::Hdr,
        "NDR" => Speed::Ndr,
        "XDR" => Speed::Xdr,
        _ => return None,
    })
}

/// `53.125 Gbps`, as iblinkinfo prints it, with anything after it.
pub(super) fn by_signal_rate(text: &str) -> Option<Speed> {
    let text = text.trim_start();
    let (figure, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.')?);
    Some(match figure {
        "" | "10.0"
            if rest.trim_start_matches([' ', 'G', 'b', 'p', 's', '(']).starts_with("FDR10") =>
        {
            Speed::Fdr10
        }
        "2.5" => Speed::Sdr,
        "5.0" => Speed::Ddr,
        "10.0" => Speed::Qdr,
        "14.0625" => Speed::Fdr,
        "25.78125" => Speed::Edr,
        "53.125" => Speed::Hdr,
        "106.25" => Speed::Ndr,
        "212.5" => Speed::Xdr,
        _ => return None,
    })
}

/// The best of `12.5Gb,25Gb`, as opareport prints it.
pub(super) fn of_omni_path(list: &str) -> Option<Speed> {
    Some(match list.rsplit(',').next()?.trim_end_matches("Gb") {
        "12.5" => Speed::OmniPath12,
        "25" => Speed::OmniPath25,
        // The tool for OPA100 has no names for the speeds of CN5000.
        "50" | "Unk(0x0004)" => Speed::OmniPath50,
        "100" | "Unk(0x0008)" => Speed::OmniPath100,
        _ => return None,
    })
}

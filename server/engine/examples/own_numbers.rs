//! Judges numbers that a program has gathered itself: two samples of both ends of some cables.
//!
//! Run it with `cargo run -p hfilens-engine --example own_numbers`. All values are made up.

use std::io::{self, Write};

use hfilens_engine::{
    Catalog, Config, Format, Guid, Input, Judge, Link, LinkState, Observation, PortName, Style,
    export_csv, resolve,
};

const START_UNIX_S: i64 = 1_777_194_000;
/// `port_xmit_data` and `port_rcv_data` count words of 4 bytes. This is 80 Gb/s.
const WORDS_A_SECOND: u64 = 2_500_000_000;

fn main() -> io::Result<()> {
    let mut input = Input::new("our monitoring", &Catalog::default());
    for seconds in [0, 600] {
        for number in 1..=4 {
            add_cable(&mut input, number, seconds);
        }
    }
    let fabric = resolve(vec![input]);
    let fleet = Judge::new(&Config::default()).fleet(&fabric);

    let mut out = io::stdout().lock();
    writeln!(out, "{}", fleet.render(Format::Text, &Style::default()))?;
    writeln!(out, "To drain: {:?}", fleet.drain)?;
    for cable in &fleet.report.cables {
        let ends: Vec<_> = cable.ends.iter().map(|end| end.name.as_str()).collect();
        writeln!(out, "{}: {}", ends.join(" to "), cable.status)?;
    }
    export_csv(&fabric, &mut out)
}

/// The cable from a host to the switch's port `number`, `seconds` after the first sample.
fn add_cable(input: &mut Input, number: u32, seconds: u32) {
    let host = PortName::of_host(&format!("gpu{number:02}"), "mlx5_0", 1);
    let switch = PortName::of_switch(Guid(0x0002_c903_0000_0100), "leaf01", number);
    let time = START_UNIX_S + i64::from(seconds);
    let words = u64::from(1000 + seconds) * WORDS_A_SECOND;
    // The third cable drops its link once a minute.
    let drops = if number == 3 { u64::from(seconds / 60) } else { 0 };
    let totals = [("port_xmit_data", words), ("port_rcv_data", words), ("link_downed", drops)];

    let mut link = Link::default();
    link.state = Some(LinkState::Active);
    link.rate_gbps = Some(200.0);
    input.add(
        Observation::of(host).at(time).with_link(link.clone()).cabled_to(switch.clone()),
        totals,
    );
    input.add(Observation::of(switch).at(time).with_link(link), totals);
}

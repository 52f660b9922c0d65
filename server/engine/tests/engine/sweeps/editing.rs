//! What an editor shows of a fabric tool's output.

use hfilens_engine::internal::{Document, Recognition, Span, Symbol, Terms, Tone, recognize};
use hfilens_engine::{Catalog, Config, Format, Status};

use super::infiniband::{Fabric, port};
use super::support::inputs;

fn open(text: &str) -> Document {
    Document::new([text], "fabric.txt", Terms::new(&Catalog::default(), &Config::default()))
}

fn faulty() -> String {
    let fabric = Fabric::sound().with_rate(port("n4", 1), "1xHDR");
    fabric.ibnetdiscover()
        + &fabric.ibqueryerrors(&[(port("leaf1", 2), "SymbolErrorCounter 900 PortXmitWait 7")])
}

fn line_of(text: &str, words: &str) -> u32 {
    text.lines().position(|line| line.contains(words)).unwrap() as u32
}

fn shown(text: &str, first: Span, last: Span) -> &str {
    let line = text.lines().nth(first.line as usize).unwrap();
    &line[first.start as usize..line.len().min(last.end as usize)]
}

fn hover(document: &Document, text: &str, words: &str) -> String {
    let line = line_of(text, words);
    let column = text.lines().nth(line as usize).unwrap().find(words).unwrap() as u32;
    document.hover(line, column + 1, Format::Text).unwrap().1
}

#[test]
fn each_finding_is_underlined_once_on_what_shows_it_and_coloured_at_both_ends() {
    let text = faulty();
    let document = open(&text);
    let marked: Vec<_> =
        document.diagnostics().map(|found| shown(&text, found.spans.0, found.spans.1)).collect();
    assert_eq!(marked, ["1xHDR", "SymbolErrorCounter == 900"]);
    assert!(document.diagnostics().all(|found| found.related.len() == 1));
    let loud = document.tones(0..u32::MAX).into_iter().filter(|&(_, tone)| tone == Tone::Warning);
    let loud: Vec<_> = loud.map(|(span, _)| shown(&text, span, span)).collect();
    assert_eq!(loud.iter().filter(|&&words| words == "1xHDR").count(), 2);
    assert!(!loud.contains(&"4xHDR") && !loud.contains(&"PortXmitWait"));
}

#[test]
fn a_hover_tells_of_the_cable_and_gives_its_advice_once() {
    let text = faulty();
    let document = open(&text);
    let of_cable = hover(&document, &text, "\"n2 mlx5_0\" lid");
    assert!(
        of_cable.starts_with("n2 mlx5_0:1 → leaf1 port 2: errors at the switch's end"),
        "{of_cable}"
    );
    assert!(
        of_cable.contains("reseat")
            && !hover(&document, &text, "SymbolErrorCounter").contains("reseat")
    );
    assert!(hover(&document, &text, "PortXmitWait").contains("credit"));
    assert!(hover(&document, &text, "\"n1 mlx5_0\" lid").contains("no fault found"));
    let hints = document.hints(0..u32::MAX);
    assert_eq!(hints.iter().map(|hint| &hint.label).collect::<Vec<_>>(), ["to n2 mlx5_0:1"]);
}

#[test]
fn the_far_end_of_the_far_end_is_the_near_one_in_every_form() {
    let fabric = Fabric::sound();
    for text in [
        fabric.ibnetdiscover(),
        fabric.ibnetdiscover_ports(),
        fabric.iblinkinfo(false),
        fabric.iblinkinfo(true),
    ] {
        let document = open(&text);
        let mut ends = 0;
        for line in 0..text.lines().count() as u32 {
            let Some(far) = document.far_end(line) else { continue };
            assert_ne!(far.line, line);
            assert_eq!(document.far_end(far.line).map(|near| near.line), Some(line));
            ends += 1;
        }
        assert_eq!(ends, 16, "{text}");
    }
}

#[test]
fn the_outline_goes_by_switch() {
    let titles = |symbols: &[Symbol]| -> Vec<String> {
        symbols.iter().map(|symbol| format!("{} ({})", symbol.name, symbol.detail)).collect()
    };
    let outline = open(&faulty()).outline();
    assert_eq!(titles(&outline), ["ibnetdiscover ()", "ibqueryerrors ()"]);
    assert_eq!(
        titles(&outline[0].children),
        [
            "leaf1 (1 of 4 cables needs action)",
            "leaf2 (1 of 4 cables needs action)",
            "spine (2 cables)",
            "6 adapters ()"
        ]
    );
    assert_eq!(titles(&outline[0].children[1].children)[1], "port 1 to n4 mlx5_0:1 (1 of 4 lanes)");
}

#[test]
fn a_files_verdict_is_sound_only_when_errors_were_read() {
    let fabric = Fabric::sound();
    let status = |text: &str| open(text).verdict().status;
    assert_eq!(status(&fabric.ibnetdiscover()), Status::Unknown);
    assert_eq!(status(&(fabric.ibnetdiscover() + &fabric.ibqueryerrors(&[]))), Status::Ok);
    assert_eq!(
        status(&fabric.clone().with_rate(port("spine", 1), "1xHDR").ibnetdiscover()),
        Status::Warning
    );
    assert_eq!(recognize(&fabric.ibnetdiscover(), &Catalog::default()), Recognition::Dump);
}

#[test]
fn a_cable_that_is_gone_is_marked_on_the_switch_that_lost_it() {
    let (catalog, config) = (Catalog::default(), Config::default());
    let earlier = inputs("then", &[&Fabric::sound().ibnetdiscover()]);
    let text = Fabric::sound().without(port("n5", 1)).ibnetdiscover();
    let terms = Terms { baseline: Some(&earlier), ..Terms::new(&catalog, &config) };
    let document = Document::new([&text[..]], "fabric.txt", terms);
    let marked: Vec<_> =
        document.diagnostics().map(|found| shown(&text, found.spans.0, found.spans.1)).collect();
    assert_eq!(marked, ["MF0;leaf2:MQM8700/U1"]);
}

#[test]
fn a_value_that_mail_has_wrapped_is_marked_only_to_the_end_of_its_line() {
    let first = "   GUID 0x2c90300b00300 port 24: [PortXmitWait == 6391:";
    let tones = open(&format!("{first}\n45]\n")).tones(0..1);
    assert_eq!(tones.iter().map(|(span, _)| span.end as usize).max(), Some(first.len()));
}

//! Messages, and what a translator may get wrong.

use crate::assert_has;
use crate::support::{InEnglish, Locale};
use nim::board::Row;
use nim::games;
use nim::setup::link;
use nim_catalogue::Piece;
use nim_catalogue::fluent::{Compiled, Fault, Source};

fn source(text: &str) -> Source {
    let mut source = Source::default();
    source.add(text).unwrap();
    source
}

/// A contributor's catalogue, which has only this.
fn begun(language: &str, text: &str) -> Result<Compiled, Fault> {
    source(text).compile(language, &Source::read("locales/en".as_ref()).unwrap())
}

fn row(query: &str, index: usize) -> Row {
    games::rows(link::read(query).setup.fixed_start().unwrap())[index]
}

#[test]
fn plural_forms_follow_the_language() {
    let ukrainian = Locale::of("uk");
    let holds = |count| {
        let heap = row(&format!("heaps={count}"), 0);
        ukrainian.say(&heap.kind.holds(&heap))
    };
    assert_eq!(
        [1, 2, 5, 11, 21].map(holds),
        ["1 камінець", "2 камінці", "5 камінців", "11 камінців", "21 камінець"]
    );
    assert_eq!([1001, 1011].map(|count| ukrainian.catalogue.plural_form(count)), ["one", "many"]);
    assert_eq!(
        ["en", "fr"].map(|code| Locale::of(code).catalogue.plural_form(0)),
        ["other", "one"]
    );
}

#[test]
fn english_stands_in_for_a_gap_and_the_gap_is_named() {
    for (wording, gap) in [
        ("", "heap-name is missing"),
        ("heap-name = Tas", "heap-name must use exactly the values {\"heap\"}"),
        ("heap-name = { $heap } { $tas }", "heap-name must use exactly the values {\"heap\"}"),
        ("tas = Tas { $heap }", "tas is not among the English messages"),
    ] {
        let Compiled { catalogue, gaps } =
            begun("fr", &format!("coins-name = Pièces\n{wording}")).unwrap();
        assert!(gaps.contains(&Fault(gap.into())), "{gap}");
        let [coins, heap] = [row("coins=H", 0), row("", 1)].map(|row| row.kind.name(&row));
        assert_eq!(coins.text(&catalogue), "Pièces");
        assert_eq!(heap.text(&catalogue), heap.en());
    }
}

#[test]
fn a_fault_in_a_catalogue_is_named() {
    let fault = |language, text| begun(language, text).unwrap_err().0;
    assert_has!(fault("fr", "heap-empty = { $heap } { take }"), "heap-empty may use only");
    assert_has!(fault("qq", ""), "no plural rules are known for “qq”");
    assert_has!(Source::default().add("a = b\nc = { $d").unwrap_err().0, "line 2");
    assert_has!(source("a = b").add("a = c").unwrap_err().0, "a is there twice");
}

#[test]
fn the_default_wording_is_last_wherever_it_is_written() {
    let source = source("a = { $n ->\n *[other] many\n [one] one\n}");
    let catalogue = source.compile("en", &source).unwrap().catalogue;
    let [Piece::Select(0, wordings)] = catalogue.pattern(0) else { panic!("{catalogue:?}") };
    assert!(wordings.iter().map(|wording| &wording.0).eq(["one", "other"]));
}

#[test]
fn a_language_written_from_the_right_isolates_values_and_powers() {
    let catalogue = begun("ar", "language-direction = rtl").unwrap().catalogue;
    let heap = row("heaps=3", 0);
    assert_eq!(heap.kind.name(&heap).text(&catalogue), "Heap \u{2068}1\u{2069}");
    assert_has!(serde_json::to_string(&catalogue).unwrap(), "heaps of \u{2068}10^18\u{2069},");
    assert_eq!(heap.kind.name(&heap).en(), "Heap 1");
}

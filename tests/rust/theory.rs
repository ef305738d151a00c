//! The theory's figures and links, and its theorems as they are worded, against the search.

use crate::support::search::{Piece, Search, heaps};
use crate::support::{InEnglish, Locale, Tab, all_heaps, numbers};
use nim::nim_core::Rules;
use nim::pages::worked::{Figure, figure};
use nim::setup::link;
use nim::shell::View;

fn page() -> String {
    Locale::of("en").file("theory.html").replace("&amp;", "&")
}

/// A figure's text, or each row of its table without the heading.
fn shown(name: &str, query: &str) -> Vec<String> {
    match figure(name, query).unwrap_or_else(|| panic!("{name} {query}")) {
        Figure::Text(text) => vec![text.en()],
        Figure::Table(rows) => rows.iter().map(|row| row[1..].to_vec().en()).collect(),
    }
}

fn resized(piece: &Piece, size: u64) -> Piece {
    if let Piece::Limited(_, set) = piece {
        Piece::Limited(size, set.clone())
    } else {
        Piece::Heap(size)
    }
}

#[test]
fn every_figure_is_what_the_search_gives() {
    let page = page();
    let figures: Vec<_> = page.split(['{', '}']).skip(1).step_by(2).collect();
    assert!(figures.len() > 15);
    for (name, query) in figures.into_iter().map(|it| it.split_once(' ').unwrap()) {
        let setup = link::read(query).setup;
        let pieces: Vec<_> = setup.fixed_start().unwrap().parts().iter().map(Piece::of).collect();
        let (mut search, shown) = (Search::new(setup.rules), shown(name, query));
        let mut letter = |pieces: &[Piece]| if search.is_won(pieces) { "N" } else { "P" };
        let mut values: Vec<_> = pieces.iter().map(Piece::value).collect();
        values.push(values.iter().fold(0, |sum, value| sum ^ value));
        let listed = numbers(&shown[0]);
        let each_heap = || listed.iter().map(|&size| resized(&pieces[0], size));
        match name {
            "heaps" | "leaves" => {
                let sized: Vec<_> =
                    pieces.iter().zip(&listed).map(|(it, &size)| resized(it, size)).collect();
                let changed: Vec<_> = pieces.iter().zip(&sized).filter(|it| it.0 != it.1).collect();
                match changed[..] {
                    [] => assert_eq!(name, "heaps"),
                    [(from, to)] => assert!(from.options().contains(to) && letter(&sized) == "P"),
                    _ => panic!("{name} {query}"),
                }
            }
            "outcome" => assert_eq!(shown[0], letter(&pieces)),
            "sum" => assert_eq!(listed, values),
            "mex" => assert_eq!(listed.last(), values.first()),
            "binary" => {
                let read = |row: &String| u64::from_str_radix(&row.replace(' ', ""), 2).unwrap();
                assert_eq!(shown[1..].iter().map(read).collect::<Vec<_>>(), values);
            }
            "outcomes" => assert!(shown[1].lines().eq(each_heap().map(|it| letter(&[it])))),
            "values" => {
                assert_eq!(numbers(&shown[1]), each_heap().map(|it| it.value()).collect::<Vec<_>>())
            }
            _ => panic!("{name} is not checked"),
        }
    }
    // The last example gives the values after its move, and so names that position a second time.
    let after = shown("leaves", "?game=mixed&parts=n3-s6x1x3x4-s5x1x3x4");
    assert!(after == ["1, 6, 5"] && page.contains("{sum ?game=mixed&parts=n1-s6x1x3x4-s5x1x3x4}"));
    assert!(figure("sum", "?heaps=random").is_none() && figure("total", "?heaps=3").is_none());
}

#[test]
fn the_theorem_on_misere_nim_holds_as_it_is_worded() {
    let mut search = Search::new(Rules::Misere);
    for sizes in all_heaps(4, 5) {
        let is_lost = match sizes.iter().any(|&size| size >= 2) {
            true => sizes.iter().fold(0, |sum, size| sum ^ size) == 0,
            false => sizes.iter().sum::<u64>() % 2 == 1,
        };
        assert_eq!(search.is_won(&heaps(&sizes)), !is_lost, "{sizes:?}");
    }
}

#[test]
fn each_section_has_a_theorem_a_proof_an_example_and_a_link_that_opens_cleanly() {
    let page = page();
    let sections: Vec<_> = page.split("<h3>").skip(1).collect();
    assert_eq!(sections.len(), 5);
    for section in sections {
        assert!(
            ["Theorem", "Proof.", "∎", "Example.", "href"].iter().all(|it| section.contains(it))
        );
        for address in section.split("href=\"./").skip(1).map(|it| it.split('"').next().unwrap()) {
            let tab = Tab::open(address);
            let notices = tab.frame().notice + tab.solve.notice() + tab.learn.notice();
            assert_eq!(
                (notices.en(), tab.play.current.notices.len()),
                (String::new(), 0),
                "{address}"
            );
            assert_eq!(tab.view() == View::Play, address.starts_with('?'));
        }
    }
}

//! Each language against English, whose claims the other tests put to the search.

use crate::support::{LOCALES, Locale, numbers, read_move};
use nim::setup::link;
use nim::text::claims;
use nim::views::learn::lesson::Lesson;
use nim_catalogue::Piece;
use nim_catalogue::fluent::Source;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// Fails at the first item of any language that is not as it is in English.
fn assert_as_in_english(items: impl Fn(&Locale) -> Vec<String>) {
    let english = items(Locale::of("en"));
    assert!(!english.is_empty());
    for locale in LOCALES.iter() {
        let own = items(locale);
        for (own, english) in own.iter().zip(&english) {
            assert_eq!(own, english, "in {}", locale.code);
        }
        assert_eq!(own.len(), english.len(), "in {}", locale.code);
    }
}

/// The numbers of a text, whichever way it groups thousands.
fn figures(text: &str) -> Vec<u64> {
    let marks = [",", ".", " ", "\u{a0}", "\u{202f}", "&nbsp;"];
    // German keyboards call the Home key so.
    numbers(
        &marks.iter().fold(text.replace("Pos1", ""), |text, mark| {
            text.replace(&format!("{mark}000"), "000")
        }),
    )
}

/// Each message that is shown, by name.
fn messages(locale: &Locale) -> BTreeMap<String, &[Piece]> {
    let names = Source::read("locales/en".as_ref()).unwrap().signatures().into_keys();
    let all = names.enumerate().map(|(id, name)| (name, locale.catalogue.pattern(id)));
    all.filter(|(name, _)| !name.starts_with("words-")).collect()
}

/// Every piece of a message, in all its wordings.
fn pieces(pattern: &[Piece]) -> Vec<&Piece> {
    fn within(piece: &Piece) -> Vec<&Piece> {
        let Piece::Select(_, wordings) = piece else { return Vec::new() };
        wordings.iter().flat_map(|it| pieces(&it.1)).collect()
    }
    pattern.iter().chain(pattern.iter().flat_map(within)).collect()
}

fn wording(pattern: &[Piece]) -> String {
    let text =
        |piece: &Piece| if let Piece::Text(text) = piece { text.clone() } else { "|".into() };
    pieces(pattern).into_iter().map(text).collect::<Vec<_>>().join("|")
}

#[test]
fn a_shipped_language_has_every_message_and_value() {
    assert!(LOCALES.len() >= 5);
    for locale in LOCALES.iter() {
        assert_eq!(locale.gaps, [], "in {}", locale.code);
    }
}

#[test]
fn a_message_keeps_its_numbers() {
    assert_as_in_english(|locale| {
        let kept = |(name, pattern)| {
            format!("{name}: {:?}", BTreeSet::from_iter(figures(&wording(pattern))))
        };
        messages(locale).into_iter().map(kept).collect()
    });
}

#[test]
fn a_message_has_a_wording_for_each_case_that_english_has() {
    // These are the language's own affair.
    let grammar = ["one", "other", "you", "computer", "friend"];
    let cases = |pattern| -> BTreeSet<String> {
        let keys = pieces(pattern).into_iter().flat_map(|piece| match piece {
            Piece::Select(_, wordings) => &wordings[..wordings.len() - 1],
            _ => &[],
        });
        keys.map(|it| it.0.clone())
            .filter(|key| !grammar.contains(&key.as_str()) && key != "1")
            .collect()
    };
    let english = messages(Locale::of("en"));
    for locale in LOCALES.iter() {
        for (name, pattern) in messages(locale) {
            assert!(cases(pattern).is_superset(&cases(english[&name])), "{}: {name}", locale.code);
        }
    }
}

#[test]
fn no_message_is_left_in_english() {
    let english = messages(Locale::of("en"));
    for locale in LOCALES.iter().filter(|locale| locale.code != "en") {
        for (name, pattern) in messages(locale) {
            let (own, original) = (wording(pattern), wording(english[&name]));
            let phrases = original.split(|c: char| !c.is_alphabetic() && c != ' ');
            let mut phrases = phrases.filter(|phrase| phrase.split_whitespace().count() > 2);
            assert_eq!(
                phrases.find(|phrase| own.contains(phrase)),
                None,
                "{}: {name}",
                locale.code
            );
        }
    }
}

#[test]
fn lessons_have_the_same_games_and_claims() {
    assert_as_in_english(|locale| {
        let outline = |Lesson { slug, explanation, rounds, idea, .. }| {
            let (queries, tasks): (Vec<_>, Vec<_>) = rounds.into_iter().unzip();
            let runs = tasks.iter().chain(&idea).flat_map(|text| claims::runs(text));
            let claims: Vec<_> =
                runs.filter_map(|(shown, claim)| Some((claim?, numbers(shown)))).collect();
            format!("{slug} {explanation:?} {queries:?} {} {claims:?}", idea.len())
        };
        let lessons: Vec<Lesson> = serde_json::from_str(&locale.file("lessons.json")).unwrap();
        lessons.into_iter().map(outline).collect()
    });
}

#[test]
fn game_pages_have_the_same_figures_and_links() {
    fn outline(path: String, value: &Value) -> Vec<String> {
        match value {
            Value::String(query) if query.starts_with('?') => vec![query.clone()],
            Value::String(text) => {
                let named: BTreeSet<_> = text.split(['{', '}']).skip(1).step_by(2).collect();
                vec![format!("{path} {named:?} {:?}", BTreeSet::from_iter(numbers(text)))]
            }
            Value::Array(items) => items.iter().flat_map(|it| outline(path.clone(), it)).collect(),
            Value::Object(fields) => {
                fields.iter().flat_map(|(key, it)| outline(format!("{path} {key}"), it)).collect()
            }
            other => panic!("{path}: {other}"),
        }
    }
    assert_as_in_english(|locale| {
        outline(String::new(), &serde_json::from_str(&locale.file("pages.json")).unwrap())
    });
}

#[test]
fn the_pages_of_prose_have_the_same_markup_and_numbers() {
    for name in ["guide.html", "teachers.html", "theory.html"] {
        assert_as_in_english(|locale| {
            let outline = |(at, line): (usize, &str)| {
                let mut tags: Vec<_> = line.split(['<', '>']).skip(1).step_by(2).collect();
                let mut figures = figures(line);
                tags.sort_unstable();
                figures.sort_unstable();
                let worked: Vec<_> = line.split(['{', '}']).skip(1).step_by(2).collect();
                format!("{name}:{} {tags:?} {figures:?} {worked:?}", at + 1)
            };
            locale.file(name).lines().enumerate().map(outline).collect()
        });
    }
}

#[test]
fn the_guides_winning_moves_are_those_of_the_solver() {
    for locale in LOCALES.iter() {
        let guide = locale.file("guide.html").replace("&nbsp;", " ");
        let mut moves = 0;
        for row in guide.split("<th scope=\"row\"><a href=\"").skip(1) {
            let row = row.split("</td></tr>").next().unwrap();
            let setup = link::read(row.split('"').next().unwrap()).setup;
            let start = setup.draw(&mut crate::support::rng(1));
            let orders = row.rsplit("<td>").next().unwrap().split("<br>");
            let read: Vec<_> =
                orders.filter_map(|order| read_move(order, &setup, &start, locale).ok()).collect();
            assert_eq!(read, start.winning_moves(setup.rules), "{}: {row}", locale.code);
            moves += read.len();
        }
        assert_eq!(moves, 9);
    }
}

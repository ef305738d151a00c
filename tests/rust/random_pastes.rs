//! Solve's reader on generated text: every layout, every way of saving it, and things put into it.

use crate::pastes::SURE;
use crate::solve::{answer, solved};
use crate::support::paste::{Cases, assert_none, cases, paste};
use crate::support::{Rng, mangle, one_of, rng};
use nim::notation::dashed;
use rand::RngExt;

/// `cases` in one of the layouts, chosen by number. The first ten hold one position.
fn laid_out(layout: usize, cases: &Cases, rng: &mut Rng) -> String {
    let gap = one_of(&[" ", ", ", "\t", "; "], rng);
    let list = |case: &[u64]| case.iter().map(u64::to_string).collect::<Vec<_>>().join(gap);
    let heaps = |item: &dyn Fn(usize, u64) -> String| {
        cases[0].iter().zip(1..).map(|(&heap, at)| item(at, heap)).collect::<Vec<_>>().join("\n")
    };
    let lines = |item: &dyn Fn(usize, &[u64]) -> String| {
        cases.iter().zip(1..).map(|(case, at)| item(at, case)).collect::<Vec<_>>().join("\n")
    };
    let (first, count) = (&cases[0], cases.len());
    let counted = || lines(&|_, case| format!("{}\n{}", case.len(), list(case)));
    let inline = || lines(&|_, case| format!("{} {}", case.len(), list(case)));
    match layout {
        0 => list(first),
        1 => heaps(&|_, heap| heap.to_string()),
        2 => format!("{}\n{}", first.len(), list(first)),
        3 => format!("{}\n{}", first.len(), heaps(&|_, heap| heap.to_string())),
        4 => heaps(&|at, heap| format!("{at}. {heap}")),
        5 => heaps(&|at, heap| format!("Heap {at}: {heap}")),
        6 => format!(",heap\n{}", heaps(&|at, heap| format!("{},{heap}", at - 1))),
        7 => format!("No\tStones\n{}", heaps(&|at, heap| format!("{at}\t{heap}"))),
        8 => format!("There are {} piles, with {} stones. Who wins?", first.len(), list(first)),
        9 => format!("{}) {}", rng.random_range(1..20), list(first)),
        10 => counted(),
        11 => format!("{count}\n{}", counted()),
        12 => format!("{}\n0", counted()),
        13 => inline(),
        14 => format!("{count}\n{}", inline()),
        15 => format!("{}\n0", inline()),
        16 => lines(&|_, case| list(case)),
        17 => format!("{count}\n{}", lines(&|_, case| list(case))),
        18 => format!("{}\n0", lines(&|_, case| list(case))),
        19 => lines(&|at, case| format!("{at}. {}", list(case))),
        20 => lines(&|at, case| format!("({}) {}", char::from(b'`' + at as u8), list(case))),
        21 => lines(&|at, case| format!("Case {at}: {}", list(case))),
        _ => format!("{cases:?}"),
    }
}

fn random_cases(count: usize, width: Option<usize>, rng: &mut Rng) -> Cases {
    let most = one_of(&[4, 9, 99, 999, 10u64.pow(12)], rng);
    let case = |rng: &mut Rng| {
        (0..width.unwrap_or_else(|| rng.random_range(2..6)))
            .map(|_| rng.random_range(1..=most))
            .collect()
    };
    (0..count).map(|_| case(rng)).collect()
}

#[test]
fn a_position_in_any_layout_is_always_among_the_readings() {
    let rng = &mut rng(1);
    assert_none((0..23).cycle().take(23_000).map(|layout| {
        let cases = random_cases(if layout < 10 { 1 } else { rng.random_range(2..5) }, None, rng);
        let text = laid_out(layout, &cases, rng);
        let found = paste("en", "nim", &text)
            .map(|it| it.readings.into_iter().map(|it| it.cases).collect::<Vec<_>>());
        (!found.as_ref().is_ok_and(|it| it.contains(&cases)))
            .then(|| format!("{text:?} was read as {found:?}"))
    }));
}

/// A language, a title, and its words for a heap and for a name.
const HEADINGS: [[&str; 4]; 5] = [
    ["en", "Spring term report", "Heap", "Name"],
    ["fr", "Relevé du printemps", "Tas", "Nom"],
    ["es", "Informe de primavera", "Montón", "Nombre"],
    ["de", "Bericht vom Frühling", "Haufen", "Name"],
    ["uk", "Весняний звіт", "Купка", "Назва"],
];

/// The rows of cells, as one program or another would save them.
fn saved(rows: &[Vec<String>], title: &str, rng: &mut Rng) -> String {
    let mark = one_of(&[",", ", ", ";", "\t", " | "], rng);
    let quote = one_of(&["", "\""], rng);
    let mut lines: Vec<String> = rows
        .iter()
        .map(|row| {
            row.iter().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(mark)
        })
        .collect();
    let empty = mark.repeat(rows[0].len() - 1);
    if rng.random() {
        lines.insert(0, format!("{title}{}", one_of(&["", &empty], rng)));
    }
    for _ in 0..rng.random_range(0..3) {
        lines.insert(rng.random_range(0..=lines.len()), one_of(&["", " ", &empty], rng).to_owned());
    }
    let text =
        one_of(&["", "\u{feff}"], rng).to_owned() + &lines.join(one_of(&["\n", "\r\n", "\r"], rng));
    let text = one_of(&[text.to_uppercase(), text.to_lowercase(), text], rng);
    text.replace(' ', one_of(&[" ", "\u{a0}"], rng))
}

#[test]
fn a_column_a_table_and_a_numbered_list_are_answered_at_once_however_they_are_saved() {
    let rng = &mut rng(3);
    assert_none((0..4).cycle().take(12_000).map(|kind| {
        let [code, title, heap, name] = one_of(&HEADINGS, rng);
        let width = rng.random_range(2..5);
        let cases =
            random_cases(if kind == 0 { 1 } else { rng.random_range(2..5) }, Some(width), rng);
        let cells = |case: &Vec<u64>| case.iter().map(u64::to_string).collect::<Vec<_>>();
        let headings: Vec<_> = (1..=width).map(|at| format!("{heap} {at}")).collect();
        let named = |(case, name): (_, &str)| [vec![name.to_owned()], cells(case)].concat();
        let rows: Vec<Vec<String>> = match kind {
            0 => [heap.to_owned()]
                .into_iter()
                .chain(cells(&cases[0]))
                .map(|cell| vec![cell])
                .collect(),
            1 => [headings].into_iter().chain(cases.iter().map(cells)).collect(),
            2 => [[vec![name.to_owned()], headings].concat()]
                .into_iter()
                .chain(cases.iter().zip(["red", "Blue", "light green", "Ω"]).map(named))
                .collect(),
            _ => {
                let gap = one_of(&[", ", "; ", "\t"], rng);
                cases
                    .iter()
                    .zip(1..)
                    .map(|(case, at)| vec![format!("{at}. {}", cells(case).join(gap))])
                    .collect()
            }
        };
        let text = saved(&rows, title, rng);
        let read = paste(code, "nim", &text)
            .map(|it| (it.is_sure, it.readings[0].cases.clone(), it.readings[0].unused.clone()));
        (read != Ok((true, cases, vec![]))).then(|| format!("{text:?} was read as {read:?}"))
    }));
}

type Texts = &'static [&'static str];

/// A language, words that state a rule, numbers in words, and texts that it reads.
const INSERTIONS: [(&str, Texts, Texts, Texts); 5] = [
    (
        "en",
        &["misère", "last", "loses", "at most", "take", "Grundy's game", "only", "max", "reverse"],
        &["two", "thirteen", "forty"],
        &[],
    ),
    (
        "fr",
        &["misère", "dernier", "perd", "prendre", "au plus", "Wythoff"],
        &["deux", "dix-sept", "quarante"],
        &[
            "Il y a trois tas de 3, 4 et 5 pierres.",
            "Tas 1 : 3\nTas 2 : 4",
            "Nom;Tas A;Tas B\nrouge;3;4\nbleu;5;6",
        ],
    ),
    (
        "es",
        &["misère", "última", "pierde", "quita", "como mucho", "Wythoff"],
        &["dos", "trece", "cuarenta"],
        &["Hay tres pilas de dos, cuatro y seis fichas.", "Montón\n3\n4\n5", "a) 3 4\nb) 5 6"],
    ),
    (
        "de",
        &["Misère", "letzten", "verliert", "nimmt", "höchstens", "Wythoff"],
        &["zwei", "dreizehn", "vierzig"],
        &[
            "Es gibt drei Haufen mit 3, 4 und 5 Steinen.",
            "Haufen 1  3\nHaufen 2  4",
            "Aufgabe 1: 3 4\nAufgabe 2: 5 6",
        ],
    ),
    (
        "uk",
        &["мізер", "останній", "програє", "бере", "щонайбільше", "Вітгоффа"],
        &["два", "тринадцять", "сорок"],
        &["Є три купки по 3, 4 і 5 камінців.", "Купка\n3\n4\n5", "1) 3 4\n2) 5 6"],
    ),
];

/// `text` with `extra` before or after any of its words or lines.
fn with_inserted(text: &str, extra: &str, rng: &mut Rng) -> String {
    let gaps =
        text.match_indices([' ', '\n', '\t', ',', ';', ':']).flat_map(|(at, _)| [at, at + 1]);
    let (before, after) =
        text.split_at(one_of(&gaps.chain([0, text.len()]).collect::<Vec<_>>(), rng));
    let gap = one_of(&[" ", " ", "\n"], rng);
    format!("{before}{gap}{extra}{gap}{after}")
}

#[test]
fn nothing_that_is_put_into_a_paste_is_answered_as_if_it_were_not_there() {
    let rng = &mut rng(4);
    let mut faults = Vec::new();
    for (code, rules, spelt, texts) in INSERTIONS {
        let english =
            SURE.iter().flat_map(|(game, _, texts)| texts.iter().map(|text| (*game, *text)));
        for (game, text) in
            english.filter(|_| code == "en").chain(texts.iter().map(|text| ("nim", *text)))
        {
            let plain = paste(code, game, text).unwrap();
            assert!(plain.is_sure, "{text:?}");
            for _ in 0..200 {
                let stray = rng.random_range(6..200).to_string();
                let (extra, is_rule) = one_of(
                    &[(one_of(rules, rng), true), (one_of(spelt, rng), false), (&stray, false)],
                    rng,
                );
                let text = with_inserted(text, extra, rng);
                let Ok(read) = paste(code, game, &text) else { continue };
                // A number may be accounted for as a heap, or in something that the reading now says.
                let is_ignored = read.is_sure && (is_rule || read.readings == plain.readings);
                faults.push(is_ignored.then(|| format!("{extra:?} in {text:?}")));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn a_link_that_solve_writes_never_asks() {
    let rng = &mut rng(5);
    for _ in 0..2000 {
        let (game, width) = one_of(
            &[
                ("nim", None),
                ("nim", Some(1)),
                ("kayles", Some(1)),
                ("wythoff", Some(2)),
                ("fibonacci", Some(1)),
            ],
            rng,
        );
        let meant = random_cases(rng.random_range(1..4), width, rng);
        let written: Vec<_> = meant.iter().map(dashed).collect();
        let name = if meant.len() > 1 { "cases" } else { "heaps" };
        let tab =
            crate::support::Tab::open(&format!("#solve/{name}={}&game={game}", written.join("_")));
        let query = tab.solve.reply.query.clone().unwrap_or_else(|| panic!("{written:?}"));
        assert_eq!(cases(&query.replace('_', ";")), meant);
    }
}

#[test]
fn no_text_makes_solve_panic_or_go_silent() {
    let rng = &mut rng(2);
    let samples = [
        "Heaps\n3\n4",
        "2\n10 10^3",
        "a = [1, 2e2]",
        "HTTH",
        "name,heap1,heap2\nred,3,1 200\nTotal,7",
        "Sample Input 1\n1–7\nOutput\n1. twenty",
        "1\n2\n1 2",
        "(a) 1 2 (b) 3",
        "S = {1,2}\n3 piles of 1, 2 and 3",
    ];
    for _ in 0..10_000 {
        let text = mangle(one_of(&samples, rng), rng);
        let tab = solved(
            one_of(
                &["nim", "subtraction", "wythoff", "turtles", "lasker", "fibonacci", "staircase"],
                rng,
            ),
            &text,
        );
        let reply = &tab.solve.reply;
        let told = [!answer(&tab).is_empty(), reply.problem.is_some(), reply.doubt.is_some()];
        assert!(text.trim().is_empty() || told.iter().filter(|&&it| it).count() == 1, "{text:?}");
    }
}

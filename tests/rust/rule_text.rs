//! The text of one's own rule: how it is read, refused, said back and linked, in every language.

use crate::assert_has;
use crate::own_rules::{mex_table, random_rule, solve};
use crate::solve::said;
use crate::support::{
    InEnglish, LOCALES, Locale, Memory, Records, Tab, mangle, one_of, quoted, rng,
};
use nim::notation::keywords::{ENGLISH, spellings};
use nim::shell::Site;
use nim::solver::wire::{Echo, Line, Request, SolveGame};
use nim::views::solve::{SolveAction, form};
use rand::RngExt;

fn echo_in(locale: &Locale, rule: &str) -> Echo {
    let line = Line { game: SolveGame::Own, setting: rule.into(), ..Line::default() };
    let request = Request { lines: vec![line], ..Request::default() };
    nim::solver::reply(&request, &locale.lexicon).echoes.remove(0).unwrap()
}

fn said_back(rule: &str) -> String {
    match echo_in(Locale::of("en"), rule) {
        Echo::Said(words) => words.en(),
        mistake => panic!("{rule}: {mistake:?}"),
    }
}

/// What each heap up to 40 can become.
fn options(rule: &str) -> Vec<String> {
    mex_table(&solve(rule, "40"))
}

#[test]
fn every_spelling_of_a_rule_gives_the_same_moves() {
    for spellings in [
        &[
            "k <= n/2",
            "2k ≤ n",
            "K<=N÷2.",
            "2*k < n+1",
            "k is at most n//2",
            "not k > n/2",
            "n >= k+k",
        ][..],
        &[
            "k divides n",
            "n % k == 0",
            "k | n",
            "n mod k = 0",
            "n is a multiple of k",
            "!(n%k != 0)",
        ],
        &[
            "k is even",
            "k%2==0",
            "2 divides k",
            "k is not odd",
            "k isn’t odd",
            "k even",
            "(-1)^k > 0",
        ],
        &[
            "k % 3 = 1",
            "k = 1 (mod 3)",
            "k ≡ 1 mod 3",
            "(k + 2) mod 3 = 0",
            "-k % 3 = 2",
            "k mod 3 is 1",
        ],
        &["1 < k < n", "k > 1 && k != n", "not (k = 1 || k = n)", "k ≠ 1 AND k is not n"],
        &[
            "k is square and k < 10",
            "k = 1 or k = 4 or k = 3**2",
            "k is a perfect square & k^2 < 100",
        ],
        &["k is prime and k < 9", "k = 2 or k is odd and 1 < k < 9"],
        &["k is a power of 2", "k divides 1024"],
        &["n/k is even", "2k divides n", "k/n*2 <= 1 and n/(2*k) % 1 = 0"],
    ] {
        for spelling in &spellings[1..] {
            assert_eq!(options(spelling), options(spellings[0]), "{spelling}");
        }
    }
}

#[test]
fn a_rule_is_said_back_with_its_grouping_and_some_moves() {
    assert_eq!(
        said_back("k%2==0 && k<n || k==n && !(n is even)"),
        "You may take k from a heap of n when (k mod 2 equals 0 and k is less than n) or (k equals n and \
         n is not even). From 7 you may take 2, 4, 6 or 7. From 12 you may take 2, 4, 6, 8 or 10."
    );
    assert_has!(
        said_back("n - k % 3 > 2^-k*(n-(1-k))"),
        "n − (k mod 3) is greater than (2^(−k)) × (n − (1 − k))"
    );
    assert_has!(said_back("k > 9"), "From 7 there is no move. From 12 you may take 10, 11 or 12.");
}

#[test]
fn a_mistake_is_pointed_at_and_has_no_verdict() {
    for (rule, wrong, why) in [
        ("k <= half", "half", "Check “half”, after “k <=”. A rule has no such word."),
        ("x < n", "x", "at the start of the rule"),
        ("k in {1}", "in", "no such word"),
        ("k = 1, 3", ",", "no such sign"),
        ("k <= 0.5*n", "0.5", "must be whole"),
        ("k <= 0,5*n", "0,5", "must be whole"),
        ("k < (n", "(", "never closed"),
        ("k < n)", ")", "never opened"),
        ("k < < n", "<", "cannot come here"),
        ("k < 3 | k > 5", "|", "cannot come here"),
        ("k is 2 less than n", "less than", "cannot come here"),
        ("k <= 2 less than n", "less than", "cannot come here"),
        ("k < 3 == n < 5", "==", "cannot come here"),
        ("k: k divides n", ":", "no such sign"),
        ("k <= 50% n", "50%", "fraction"),
        ("1 < n/-2k", "/-2k", "two ways"),
        ("k = 1 or 2", "", "stops too soon"),
        ("n % k", "", "stops too soon"),
        ("!k % 2 == 0", "!", "cannot come here"),
        ("k = 1 mod 3", "mod", "two ways"),
        ("n - k mod 3 = 1", "mod", "two ways"),
        ("1 < n/2k", "/2k", "two ways"),
        ("k < 99999999999999999999", "99999999999999999999", "limit"),
        (" ", "", "Type a rule"),
    ] {
        let reply = solve(rule, "5");
        assert_has!(reply.problem.en(), why);
        assert!(reply.blocks.is_empty(), "{rule}");
        let Some(Echo::Mistake(parts)) = &reply.echoes[0] else { panic!("{rule}") };
        assert_eq!((parts.concat(), &parts[1][..]), (rule.to_owned(), wrong));
    }
}

#[test]
fn arithmetic_that_fails_is_a_message_only_where_the_position_needs_it() {
    for (rule, fault) in [
        ("n/(n - k) > 2", "With k = 1 and n = 1, the rule divides by zero."),
        ("n % (k - 2) = 0", "With k = 2 and n = 2, the rule divides by zero."),
        ("k = 1-3", "allows no move from any heap up to 200"),
        ("k < 2^n", "With k = 1 and n = 63, a number in the rule is too large"),
        ("k < n^(1/2)", "an exponent that is not whole"),
        ("n^5 is prime", "n = 26, the rule asks whether a number over 10000000"),
    ] {
        assert_has!(solve(rule, "70").problem.en(), fault);
    }
    assert_eq!(said(&solve("k < 2^n", "62")), (true, 1));
    assert_eq!(options("k < n and n/(n - k) > 2"), options("n/2 < k < n"));
}

#[test]
fn no_text_panics_or_hangs_the_parser_and_what_is_solved_has_a_link_that_agrees() {
    let rng = &mut rng(2);
    let scraps: Vec<_> =
        "k n 0 2 63 999999999999999999 ( ) ( ) + - * / // % ^ < <= = != ! | and or not is \
        mod even prime square divides ≡ ’ é İ \u{301} \u{200e} . ;"
            .split(' ')
            .collect();
    let mut solved = 0;
    for round in 0..6000 {
        let text: String = match round % 3 {
            0 => mangle(&random_rule(2, rng).0, rng),
            1 => (0..rng.random_range(0..30))
                .map(|_| one_of(&scraps, rng).to_owned() + one_of(&["", " "], rng))
                .collect(),
            _ => {
                let term = |_| one_of(&scraps[..6], rng).to_owned() + one_of(&scraps[10..17], rng);
                (0..4).map(term).collect::<String>() + "-n < k"
            }
        };
        let reply = solve(&text, "6");
        assert_ne!(reply.problem.is_some(), reply.query.is_some(), "{text}");
        if let Some(query) = reply.query.as_ref().filter(|_| round % 10 == 0) {
            assert_eq!(
                Tab::open(&format!("#solve/{query}")).solve.reply.blocks,
                reply.blocks,
                "{text}"
            );
            solved += 1;
        }
    }
    assert!(solved > 20, "{solved}");
}

fn speaking(locale: &Locale, address: &str, stored: Records) -> Tab {
    Tab::speaking(&locale.code, Site::default(), address, &Memory::default(), stored, 1)
}

#[test]
fn a_rule_goes_from_any_language_to_any_other_by_its_link_and_by_the_tab() {
    let every_word = "not k is odd and k is not prime or k does not divide n and k is a power of two or \
        n mod 3 = 1 and k is square or k is a multiple of 5 and k is at most 20 and k is at least 10 or \
        k divides n and k is even and k is less than 9 and k is greater than 2";
    for rule in form::examples().map(|it| it.1).into_iter().chain([every_word]) {
        let expected = solve(rule, "30");
        for locale in LOCALES.iter() {
            let mut tab = speaking(locale, "#solve/game=own&heaps=30", Records::default());
            tab.send(SolveAction::Example(0, rule));
            assert_eq!(tab.solve.reply.query, expected.query, "{}", locale.code);
            assert_eq!(
                speaking(locale, &tab.address(), Records::default()).solve.request,
                tab.solve.request
            );
            let typed = &tab.solve.request.lines[0].setting;
            assert_eq!(typed == rule, locale.code == "en" || rule == "k <= n/2", "{typed}");
            let english = speaking(Locale::of("en"), "#solve", tab.records.clone());
            assert_eq!(english.solve.request.lines[0].setting, rule);
        }
    }
}

#[test]
fn each_language_reads_all_its_own_words_and_the_rules_that_its_messages_quote() {
    for locale in LOCALES.iter() {
        for (keyword, english) in ENGLISH {
            for spelling in locale.say(&spellings(english)).split(',').map(str::trim) {
                let read = nim::notation::rule_words::leading(spelling, &locale.vocabulary);
                assert_eq!(read, Some((keyword, spelling.len())), "{}: {spelling}", locale.code);
            }
        }
        let messages = locale.file("own-games.ftl");
        let lines = messages.lines().filter(|line| line.starts_with("rule-"));
        let rules: Vec<_> = lines.flat_map(quoted).filter(|it| !it.contains('$')).collect();
        assert_eq!(rules.len(), 9, "{}", locale.code);
        for rule in rules {
            assert!(matches!(echo_in(locale, rule), Echo::Said(_)), "{}: {rule}", locale.code);
        }
    }
}

#[test]
fn a_rule_outlasts_a_look_at_another_game_and_a_link_without_one_gets_no_example() {
    let mut tab = Tab::open("#solve/when=n%2510%2Bk+>+(k%2B1)&heaps=12");
    for game in [SolveGame::Graph, SolveGame::Nim, SolveGame::Own] {
        tab.send(SolveAction::Game(0, game));
    }
    assert_eq!(tab.solve.request.lines[0].setting, "n%10+k > (k+1)");
    let mut sum = Tab::open("#solve/heaps=5&when=k<3&heaps2=6&when2=k<5");
    let [away, back] = [SolveGame::Nim, SolveGame::Own].map(|game| SolveAction::Game(0, game));
    for action in [away.clone(), SolveAction::Remove(0), away, back] {
        sum.send(action);
    }
    assert_eq!(sum.solve.request.lines[0].setting, "k<5");
    assert_has!(Tab::open("#solve/game=own&heaps=12").solve.notice().en(), "Type a rule");
}

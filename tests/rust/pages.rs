//! The game pages: what they say is read back from their text, and put to the search.

use crate::support::search::Search;
use crate::support::{ENGLISH, InEnglish, LESSONS, Memory, Records, Tab, ahead, numbers};
use nim::board::indexes;
use nim::games::{self, Kind};
use nim::nim_core::{Level, Position, Rules};
use nim::pages::{Entry, GamePage, PageTexts, Trick, Version, figure};
use nim::setup::{Seat, link};
use nim::shell::{Address, PageKind, Site, View};
use nim::views::play::Opening;
use nim::views::play::form::Change;
use std::collections::BTreeSet;

fn texts() -> PageTexts {
    serde_json::from_str(include_str!("../../locales/en/pages.json")).unwrap()
}

fn entries() -> Vec<Entry> {
    serde_json::from_str(include_str!("../../site/pages.json")).unwrap()
}

fn pages() -> Vec<GamePage> {
    entries().iter().map(|entry| GamePage::new(entry, &texts(), &ENGLISH).unwrap()).collect()
}

fn tricks() -> impl Iterator<Item = (Trick, Version)> {
    pages().into_iter().flat_map(|page| page.prose.versions.into_iter().zip(page.versions))
}

/// The position as a page lists it.
fn listed(position: &Position) -> Vec<u64> {
    let mut sizes: Vec<u64> = match games::rows(position)[..] {
        [coins] if coins.count().is_none() => {
            indexes(coins.face_up).map(|at| u64::from(at) + 1).collect()
        }
        [pile] => vec![pile.count().unwrap().into()],
        ref piles => piles.iter().map(|pile| pile.size().into()).filter(|&size| size > 0).collect(),
    };
    sizes.sort_unstable();
    sizes
}

fn traps(version: &Version) -> Vec<Vec<u64>> {
    version.traps.iter().map(|trap| numbers(&trap.en())).collect()
}

fn number_after(text: &str, words: &str) -> Option<u64> {
    numbers(text.split_once(words)?.1).first().copied()
}

#[test]
fn each_stated_trick_beats_perfect_every_time() {
    assert_eq!(tricks().count(), 11);
    for ((Trick { trick, .. }, version), seed) in
        tricks().flat_map(|it| (0..40).map(move |seed| (it.clone(), seed)))
    {
        assert_eq!(trick.matches(". ").count(), 1, "two sentences: {trick}");
        let seat = if trick.starts_with("Go first") { Seat::First } else { Seat::Second };
        assert_eq!((version.setup.seat, version.setup.level), (seat, Level::Perfect), "{trick}");
        let mut tab = Tab::with(&link::write(&version.setup), &Memory::default(), None, seed);
        tab.let_computer_reply();
        while tab.session().is_live() {
            let game = tab.play.game().clone();
            let here = game.position();
            match (number_after(&trick, "add up to"), game.played()) {
                (Some(_), 0) => tab.type_in(&numbers(&trick)[0].to_string()),
                (Some(round), played) => {
                    let theirs = listed(here)[0].abs_diff(listed(game.position_at(played - 1))[0]);
                    tab.type_in(&(round - theirs).to_string());
                }
                (None, 0) if trick.contains("take one from any row") => {
                    tab.type_in(&format!("{} 1", seed % 3 + 1))
                }
                (None, _) => {
                    let mut moves = here.moves().into_iter();
                    let chosen = moves
                        .find(|&it| traps(&version).contains(&listed(&here.play(it).unwrap())));
                    tab.play(chosen.unwrap());
                }
            }
            assert_eq!(tab.problem(), "", "{trick}");
            tab.let_computer_reply();
        }
        assert_eq!((&*tab.fact("Turn"), &*tab.fact("Saved wins")), ("You win", "1"), "{trick}");
    }
}

#[test]
fn every_number_on_a_page_agrees_with_the_search() {
    for (_, version) in tricks() {
        let (mut search, traps) = (Search::new(version.setup.rules), traps(&version));
        let lost = ahead(&version.start).into_iter().filter(|it| !search.wins(it));
        let lost: BTreeSet<_> = lost.map(|it| listed(&it)).collect();
        assert_eq!((traps.len(), traps.iter().cloned().collect()), (lost.len(), lost));

        let said = |name| figure(name, &version).map(|figure| numbers(&figure.en()));
        let Some(round) = said("round") else { continue };
        let (start, take) = (listed(&version.start)[0], &version.setup.take);
        let (first, last) = (said("first").unwrap()[0], said("last").unwrap()[0]);
        assert!(traps.windows(2).all(|pair| pair[0][0].abs_diff(pair[1][0]) == round[0]));
        assert!(traps.iter().all(|it| start.abs_diff(first) <= start.abs_diff(it[0])));
        assert!(traps.iter().all(|it| start.abs_diff(last) >= start.abs_diff(it[0])));
        assert_eq!(
            said("opening"),
            search.wins(&version.start).then(|| vec![start.abs_diff(first)])
        );
        assert_eq!(said("start").unwrap(), numbers(&version.setup.written_start()));
        let amounts = said("amounts").unwrap();
        assert_eq!((amounts.first(), amounts.last()), (take.first(), take.last()));
    }
    // A number that was written by hand would go unchecked.
    for prose in texts().games.into_values() {
        let tricks = prose.versions.into_iter().flat_map(|it| [it.name, it.trick, it.lost, it.why]);
        for text in
            tricks.chain([prose.name, prose.tagline, prose.title, prose.description, prose.rules])
        {
            assert!(numbers(&text).is_empty(), "{text}");
        }
    }
}

#[test]
fn the_reasons_given_hold_for_the_positions_listed() {
    let mut checked = 0;
    for (Trick { why, .. }, version) in tricks() {
        let traps = traps(&version);
        let is_paired = |sizes: &[u64]| sizes.iter().fold(0, |sum, size| sum ^ size) == 0;
        let is_odd_singles = |sizes: &[u64]| sizes.len() % 2 == 1 && sizes.iter().all(|&n| n == 1);
        if why.contains("group in pairs") || why.contains("lose in Nim") {
            assert_eq!(why.contains("very end"), version.setup.rules == Rules::Misere);
            assert!(
                traps
                    .iter()
                    .all(|it| is_paired(it) || (why.contains("very end") && is_odd_singles(it)))
            );
            checked += 1;
        } else if why.contains("least number not yet used") {
            let mut used = vec![0];
            for (difference, pair) in traps.iter().rev().enumerate().skip(1) {
                let least = (0..).find(|number| !used.contains(number)).unwrap();
                assert_eq!(pair, &[least, least + difference as u64]);
                used.extend(pair);
            }
            checked += 1;
        }
    }
    assert_eq!(checked, 5);
}

#[test]
fn pages_have_their_own_titles_and_real_lessons_and_faults_are_named() {
    let pages = pages();
    let titles: BTreeSet<_> =
        pages.iter().flat_map(|it| [&it.prose.title, &it.prose.description]).collect();
    assert_eq!(titles.len(), 18);
    assert!(pages.iter().all(|page| LESSONS.contains(&format!("\"slug\": \"{}\"", page.lesson))));
    assert!(texts().gallery.more.iter().all(|(_, query)| link::read(query).notices.is_empty()));

    let fault = |query: &str| {
        let entry = Entry { versions: vec![query.into()], ..entries().remove(1) };
        GamePage::new(&entry, &texts(), &ENGLISH).err().unwrap()
    };
    assert_eq!(fault("heaps=random"), "“heaps=random” is not one fixed start");
    assert_eq!(fault("heaps=20&take=1to3"), "its game has no {opening}");
}

fn site(folder: &str) -> Site {
    let kind = match pages().into_iter().find(|page| page.folder == folder) {
        Some(GamePage { prose, versions, .. }) => PageKind::Game {
            name: prose.name,
            versions: versions.into_iter().map(|it| it.setup).collect(),
        },
        None if folder.is_empty() => PageKind::Play,
        None => PageKind::Own(View::Games),
    };
    assert_eq!(PageKind::read(&kind.write()), kind);
    Site {
        page: format!("/{folder}"),
        root: "/".into(),
        kind,
        title: folder.into(),
        ..Site::default()
    }
}

fn visit(folder: &str, address: &str, records: &Records) -> Tab {
    Tab::on(site(folder), address, &Memory::default(), records.clone(), 1)
}

#[test]
fn a_page_keeps_its_own_game_and_gives_any_other_plays_address() {
    let mut tab = visit("games/21/", "?fbclid=x", &Records::default());
    assert_eq!(tab.address(), "/games/21/");
    tab.send(Change::Level(Level::Easy));
    tab.send(Change::Rules(Rules::Misere));
    assert_eq!(tab.address(), "/games/21/?rules=misere&level=easy");
    tab.type_in("2");
    assert_eq!(visit("games/21/", "?rules=misere&level=easy", &tab.records).fact("Heaps"), "19");

    tab.send(Change::TypedStart("22".into()));
    assert_eq!(tab.address(), "/?heaps=22&game=subtraction&rules=misere&level=easy");
    assert!(tab.asked("AddHistoryEntry"));
    assert_eq!(tab.frame().title.en(), "Nim: play it, then learn why it works");
    tab.send(Change::Game(Kind::Nim));
    assert_eq!(tab.play.sharing.link(&tab.play.current, tab.site()), "/?rules=misere&level=easy");

    let back = |page: &str| Address {
        page: page.into(),
        query: String::new(),
        fragment: String::new(),
        is_new_game: false,
    };
    tab.send(back("/games/21/"));
    assert_eq!(tab.frame().title.en(), "games/21/");
    tab.send(back("/"));
    assert_eq!(tab.fact("Heaps"), "3, 4, 5");
    assert!(!tab.site().draws("/games/31/"));

    for (query, address, notices) in [
        ("?take=1to4", "/?to=31&take=1to4&rules=misere&level=perfect", 0),
        ("?to=50", "/?to=50&rules=misere&level=perfect", 0),
        ("?take=0", "/games/31/?to=31&rules=misere&level=perfect&game=race&take=0", 1),
        ("?to=abc", "/?rules=misere&level=perfect&game=race&to=abc", 1),
    ] {
        let tab = visit("games/31/", query, &Records::default());
        assert_eq!((&*tab.address(), tab.play.current.notices.len()), (address, notices));
    }
    let tab = visit("games/21/", "?level=hard&moves=a2", &Records::default());
    assert_eq!((&*tab.fact("Heaps"), tab.play.current.notices.len()), ("19", 1));
}

#[test]
fn a_game_in_progress_outlasts_a_visit_to_the_gallery_and_to_another_page() {
    let mut tab = visit("", "?vs=friend", &Records::default());
    tab.type_in("3 1");
    let gallery = visit("games/", "", &tab.records);
    assert_eq!((gallery.view(), &*gallery.address()), (View::Games, "/games/"));
    assert_eq!(gallery.frame().link_to(View::Play, gallery.site()), "/?vs=friend");
    assert_eq!(visit("", "?vs=friend", &gallery.records).fact("Heaps"), "3, 4, 4");

    let mut page = tab.visit(site("games/31/"), "");
    assert_eq!(page.fact("Total"), "0");
    page.send(Opening::ResumeLast);
    assert_eq!((&*page.fact("Heaps"), &*page.address()), ("3, 4, 4", "/?vs=friend"));
}

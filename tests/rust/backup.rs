//! Back up and Restore.

use crate::assert_has;
use crate::support::{InEnglish, Memory, Records, Tab, gallery_site, mangle, rng};
use nim::progress::BackupFault;
use nim::storage::Storage;
use nim::views::gallery::GalleryAction;

const SAMPLE: &str = include_str!("../fixtures/backup-v1.json");

fn gallery(storage: &Memory) -> Tab {
    Tab::on(gallery_site(), "", storage, Records::default(), 1)
}

fn back_up(storage: &Memory) -> String {
    let mut tab = gallery(storage);
    tab.send(GalleryAction::BackUp);
    tab.downloaded
}

fn restore(text: &str, storage: &Memory) -> String {
    let mut tab = gallery(storage);
    tab.send(GalleryAction::Restore(Ok(text.into())));
    assert_eq!(tab.said(), tab.gallery.backup_note.en());
    tab.said().to_owned()
}

#[test]
fn version_1_restores_whole_and_a_second_time_changes_nothing() {
    let storage = Memory::default();
    storage.now.lock().unwrap().minutes = 20_812 * 24 * 60;
    assert_has!(restore(SAMPLE, &storage), "Restored.");
    let tab = Tab::with("#daily", &storage, None, 1);
    assert_eq!([tab.title(), tab.fact("Saved wins")], ["4 of 5 right", "2 (3 in all)"]);
    assert_eq!(tab.ticked(), ["#learn/one-heap", "#ladder/1", "#ladder/2"]);
    assert_eq!(tab.play.current.friends.get().pending().count(), 2);

    let before = storage.snapshot();
    assert_has!(restore(SAMPLE, &storage), "already has all");
    assert_eq!((storage.snapshot(), back_up(&storage).trim()), (before, SAMPLE.trim()));
}

#[test]
fn restoring_takes_the_larger_count_the_longer_game_and_the_longer_streak() {
    let browser = |wins: &str, moves: &str, days: &str| {
        let storage = Memory::holding("nim.wins", &format!(r#"{{"version":1,"wins":[{wins}]}}"#));
        storage.set("nim.daily", &format!(r#"{{"version":1,"days":[{days}]}}"#)).unwrap();
        storage.now.lock().unwrap().minutes = 11 * 24 * 60;
        Tab::with(&format!("?vs=link&id=0a1b2c3d&moves={moves}&seat=second"), &storage, None, 1);
        storage
    };
    let day = |date, tries| {
        format!(
            r#"{{"date":{date},"tries":{:?},"zone":0,"after":{}}}"#,
            vec!["a1"; tries],
            if date == 10 { 6 } else { 0 }
        )
    };
    for is_reversed in [false, true] {
        let mut browsers = [
            browser(
                r#"["nim/normal/medium",5],["a",1]"#,
                "a1",
                &[day(10, 5), day(11, 2)].join(","),
            ),
            browser(r#"["nim/normal/medium",2],["b",3]"#, "a1-b1-c1", &day(11, 5)),
        ];
        browsers.rotate_left(usize::from(is_reversed));
        restore(&back_up(&browsers[0]), &browsers[1]);
        let address = gallery(&browsers[1]).gallery.records.friends.get().games[0].address();
        assert_eq!(Tab::with(&address, &browsers[1], None, 1).fact("Heaps"), "2, 3, 4");
        assert_eq!(Tab::with("", &browsers[1], None, 1).fact("Saved wins"), "5 (9 in all)");
        assert_eq!(gallery(&browsers[1]).gallery.puzzles().en(), "Done for today. Streak: 8 days.");
    }
}

#[test]
fn a_friends_backup_does_not_change_the_players_seat() {
    let [own, friends] = ["moves=a1&seat=second", "moves=a1-b1&seat=first"]
        .map(|rest| Tab::open(&format!("?vs=link&id=0a1b2c3d&{rest}")));
    restore(&back_up(&friends.storage), &own.storage);
    assert_eq!([own.reload().title(), own.reload().fact("Heaps")], ["Your turn", "2, 4, 5"]);
}

#[test]
fn a_file_that_is_wrong_names_its_cause_and_changes_nothing() {
    let storage = Memory::default();
    for (text, cause) in [
        ("", "not a backup from this site"),
        (r#"{"version":1,"wins":[]}"#, "not a backup from this site"),
        (&SAMPLE[..SAMPLE.len() / 2], "damaged or cut short"),
        (&SAMPLE.replace("moves=a2", "moves=z2"), "damaged or cut short"),
        (&SAMPLE.replace("\"ladder\"", "\"rungs\""), "damaged or cut short"),
        (&SAMPLE.replacen("\"version\": 1", "\"version\": 2, \"more\": 1", 1), "later version"),
    ] {
        let said = restore(text, &storage);
        assert!(said.contains(cause) && said.ends_with("Nothing was changed."), "{said}");
    }
    assert_has!(BackupFault::TooLarge.message().en(), "larger than 1 MB");
    assert!(storage.snapshot().is_empty());
    storage.set_full(true);
    assert_has!(restore(SAMPLE, &storage), "could not all be saved");
}

#[test]
fn no_damage_panics_or_is_restored_in_part() {
    let rng = &mut rng(1);
    for _ in 0..3000 {
        let storage = Memory::default();
        let said = restore(&mangle(SAMPLE, rng), &storage);
        assert_eq!(
            storage.snapshot().len(),
            if said.starts_with("Restored") { 5 } else { 0 },
            "{said}"
        );
    }
}

//! A link arrives whole, and nobody is put in another's seat.

use crate::assert_has;
use crate::support::{Action, InEnglish, Memory, Records, Tab, gallery_site, game_site};
use nim::board::Pieces;
use nim::shell::{ShareResult, Shared, Site};
use nim::views::gallery::GalleryAction;
use nim::views::play::PlayAction;
use nim::views::play::form::Change;
use nim::views::play::share::ShareAction;

fn moved(storage: &Memory, address: &str) -> Tab {
    let mut tab = Tab::with(address, storage, None, 7);
    tab.type_in("1 2");
    tab
}

fn assert_asks(tab: &Tab) {
    assert_eq!([tab.title(), tab.fact("Turn")], ["Which player are you?"; 2]);
    assert_eq!(tab.buttons(), ["First player", "Second player"]);
    assert!(!tab.session().is_live() && tab.play.current.friends.is_empty());
}

#[test]
fn an_address_bar_that_is_passed_on_asks_which_player_this_is() {
    let mut sender = moved(&Memory::default(), "?vs=link");
    let mut friend = Tab::open(&sender.address());
    friend.send(Change::Pieces(Pieces::Matches));
    assert_asks(&friend);
    let mut friend = friend.reload();
    assert_asks(&friend);
    friend.press("Second player");
    assert_eq!(friend.reload().title(), "Your friend's turn");

    let text = sender.share("Send your move");
    let friend = Tab::with(text.lines().last().unwrap(), &friend.storage, None, 1);
    assert_eq!(
        [friend.title(), friend.fact("Heaps"), friend.play.notice().en()],
        ["Your turn", "1, 4, 5", ""]
    );
}

#[test]
fn a_sender_whose_browser_has_forgotten_the_game_is_asked_too() {
    for is_full in [false, true] {
        let storage = Memory::default();
        storage.set_full(is_full);
        let mut tab = moved(&storage, "?vs=link");
        tab.share("Send your move");
        let mut gallery = tab.visit(gallery_site(), "");
        gallery.send(GalleryAction::ClearFriends);
        let mut back =
            if is_full { tab.reload() } else { gallery.visit(Site::default(), &tab.address()) };
        assert_asks(&back);
        back.press("First player");
        assert_eq!(
            (back.title(), back.buttons()),
            ("Your friend's turn".into(), vec!["Send again".into()])
        );
    }
}

#[test]
fn a_wrong_answer_is_asked_again_at_the_friends_next_link() {
    let mut tab = Tab::open("?vs=link&id=0a1b2c3d&moves=a2-b1&seat=first&here");
    tab.press("First player");
    let mut next = tab.visit(Site::default(), "?vs=link&id=0a1b2c3d&moves=a2-b1-c1&seat=second");
    next.press("Second player");
    assert_eq!([next.reload().title(), next.fact("Heaps")], ["Your turn", "1, 3, 4"]);
}

#[test]
fn a_cut_link_stays_locked_in_other_pieces() {
    let mut tab = Tab::open("?vs=link&id=0a1b2c3d&moves=a2-b1");
    tab.send(Change::Pieces(Pieces::Matches));
    for tab in [tab.reload(), tab] {
        assert_eq!((&*tab.title(), tab.session().is_live()), ("Damaged link", false));
        assert_has!(tab.play.notice().en(), "cut short");
    }
}

#[test]
fn a_move_is_sent_from_present_as_from_play() {
    let mut tab = moved(&Memory::default(), "?vs=link#present");
    assert_has!(tab.share("Send your move"), "&moves=a2&seat=second");
    assert_eq!(tab.buttons(), ["Send again"]);
}

#[test]
fn whatever_the_share_sheet_says_the_move_can_be_sent_again_or_copied() {
    for (result, send) in
        [(ShareResult::Sent, "Send again"), (ShareResult::Closed, "Send your move")]
    {
        let mut tab = moved(&Memory::default(), "?vs=link");
        tab.press("Send your move");
        tab.send(ShareAction::Finished(Shared::SentMove, result));
        tab.send(PlayAction::FoldExplain(false));
        assert_eq!(tab.buttons(), [send, "Copy the message"]);
        assert_has!(tab.share("Copy the message"), "&moves=a2&seat=second");
        assert_eq!(tab.buttons(), ["Send again"]);
    }
}

#[test]
fn an_invitation_names_its_game_and_says_beforehand_that_moves_are_links() {
    let query = "heaps=20&take=1to3&pieces=matches&rules=misere";
    for (site, name) in [(game_site("Fort Boyard", query), "Fort Boyard"), (Site::default(), "Nim")]
    {
        let mut tab = Tab::on(site, "", &Memory::default(), Records::default(), 1);
        tab.send(Action::OpenGame(format!("?{query}&vs=link")));
        assert_has!(tab.panel().prompt.en(), "Each move is a link.");
        tab.type_in("2");
        assert_has!(tab.share("Send your move"), format!("Play me at {name} (20 matches)?"));
    }
}

#[test]
fn a_last_move_too_can_be_sent_again_or_copied() {
    let mut tab = Tab::open("?heaps=3&vs=link");
    tab.type_in("3");
    tab.press("Send your move");
    tab.send(ShareAction::Finished(Shared::SentMove, ShareResult::Sent));
    assert_eq!(tab.buttons(), ["Next: a rematch", "Review", "Send again", "Copy the message"]);
}

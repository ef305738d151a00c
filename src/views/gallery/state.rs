//! What the gallery reads from storage.

use crate::games::Kind;
use crate::progress::{DailyHistory, Friends, Now, WinCounts, daily, friends, ladder};
use crate::session::{friend_link, saved_game};
use crate::setup::{Opponent, Setup, link};
use crate::shell::{Frame, Location, Outbox, PageEvent, Services, Site, View, ViewState};
use crate::storage::{Stored, read_or_default};
use crate::text::Message;

pub struct Gallery {
    location: Location,
    pub friends: Stored<Friends>,
    /// A line on today's puzzles, and one on the ladder.
    pub puzzles: Message,
    pub ladder: Message,
    /// The query that invites a friend to Play's game.
    pub invitation: String,
}

/// Forget every game by link.
#[derive(Clone, Debug, PartialEq)]
pub struct ClearFriends;

impl ViewState for Gallery {
    type Action = ClearFriends;

    fn update(&mut self, _: ClearFriends, services: &mut Services, out: &mut Outbox<ClearFriends>) {
        // Or else the way back to Play would open a game that has just been forgotten.
        if link::read(&self.location.query).setup.opponent == Opponent::Link {
            services.tab.remove(saved_game::KEY).ok();
            self.location.query.clear();
        }
        out.cues.say(self.friends.clear(&*services.storage));
        self.reload(services);
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, _: &mut Outbox<ClearFriends>) {
        if let PageEvent::Opened(location) | PageEvent::Navigated(location) = event {
            self.location = location.clone();
        }
        if self.is_shown() {
            self.reload(services);
        }
    }

    fn frame(&self, site: &Site) -> Option<Frame> {
        self.is_shown().then(|| Frame::at(&self.location, site))
    }
}

impl Gallery {
    pub fn new(site: &Site) -> Self {
        Self {
            location: Location::of_page(site),
            friends: Stored::new(friends::KEY),
            puzzles: DailyHistory::default().summary(Now::default()),
            ladder: ladder::summary(&WinCounts::default()),
            invitation: friend_link::invitation(Setup::of(Kind::Nim)),
        }
    }

    fn is_shown(&self) -> bool {
        self.location.route.view == View::Games
    }

    fn reload(&mut self, services: &Services) {
        let (storage, game) = (&*services.storage, services.tab.text(saved_game::KEY));
        self.friends.reload(storage);
        self.puzzles = read_or_default::<DailyHistory>(daily::KEY, storage).summary(services.now());
        self.ladder = ladder::summary(&read_or_default(ladder::KEY, storage));
        let is_plays = saved_game::address_of(&game).as_ref() == Some(&self.location.query);
        let drawn = saved_game::setup_of(&game).filter(|_| is_plays);
        let setup = drawn.unwrap_or_else(|| link::read(&self.location.query).setup);
        self.invitation = friend_link::invitation(setup);
    }
}

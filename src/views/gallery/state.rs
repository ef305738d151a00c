//! What the gallery reads from storage, and the little that it changes there.

use super::records::Records;
use crate::progress::{Backup, BackupFault, Now, StoredLinkGame};
use crate::session::{friend_link, saved_game};
use crate::setup::link;
use crate::shell::{
    Command, Frame, ListedGame, Location, Opener, Outbox, PageEvent, Services, Site, View,
    ViewState,
};
use crate::text::{Message, msg};

pub struct Gallery {
    location: Location,
    pub records: Records,
    now: Now,
    /// The query that invites a friend to Play's game.
    pub invitation: String,
    /// What came of backing up or restoring.
    pub backup_note: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GalleryAction {
    /// Forget every game by link.
    ClearFriends,
    /// Forget the one with this id.
    Drop(String),
    BackUp,
    /// The text of the file that was chosen.
    Restore(Result<String, BackupFault>),
}

type Out = Outbox<GalleryAction>;

impl ViewState for Gallery {
    type Action = GalleryAction;

    fn update(&mut self, action: GalleryAction, services: &mut Services, out: &mut Out) {
        self.reload(services);
        let said = match action {
            GalleryAction::ClearFriends => services.clear(&mut self.records.friends),
            GalleryAction::Drop(id) => {
                services.change(&mut self.records.friends, move |all| all.forget(&id));
                msg!(Dropped)
            }
            GalleryAction::BackUp => {
                let name = format!("nim-backup-{}.json", self.now.date());
                let note = msg!(BackedUp { name: &name });
                out.push(Command::Download { name, text: self.records.backup().write() });
                self.backup_note.insert(note).clone()
            }
            GalleryAction::Restore(text) => {
                let backup = text.and_then(|text| Backup::read(&text));
                let note = backup.map(|backup| self.records.restore(backup, services));
                self.backup_note.insert(note.unwrap_or_else(BackupFault::message)).clone()
            }
        };
        out.cues.say(said);
        self.leave_forgotten_game(services);
    }

    fn notify(&mut self, event: &PageEvent, services: &mut Services, _: &mut Out) {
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
            records: Records::default(),
            now: Now::default(),
            invitation: friend_link::invitation(link::read("").setup),
            backup_note: None,
        }
    }

    fn is_shown(&self) -> bool {
        self.location.route.view == View::Games
    }

    /// A line on today's puzzles.
    pub fn puzzles(&self) -> Message {
        self.records.daily.get().summary(self.now)
    }

    pub fn games_by_link(&self, site: &Site) -> Vec<ListedGame<GalleryAction>> {
        let line = |game: &StoredLinkGame| {
            let (name, state) = game.description();
            let open = Opener::Address(format!("{}{}", site.play(), game.address()));
            ListedGame {
                name,
                state,
                time: game.time,
                open,
                drop: GalleryAction::Drop(game.id.clone()),
            }
        };
        self.records.friends.get().pending().map(line).collect()
    }

    pub fn notice(&self) -> Message {
        self.records.friends.notice() + self.records.friends.get().question().unwrap_or_default()
    }

    fn reload(&mut self, services: &Services) {
        self.records.reload(&*services.storage);
        self.now = services.now();
        let (query, games) = (&self.location.query, saved_game::read_all(&*services.tab));
        let drawn = games.iter().find(|it| it.address == *query).map(|it| it.drawn_setup());
        self.invitation = friend_link::invitation(drawn.unwrap_or_else(|| link::read(query).setup));
    }

    /// Or else the way back to Play would open a game by link that has just been dropped.
    fn leave_forgotten_game(&mut self, services: &Services) {
        let is_forgotten = |query: &str| {
            friend_link::read(query)
                .id
                .is_some_and(|id| self.records.friends.get().find(&id).is_none())
        };
        let mut games = saved_game::read_all(&*services.tab);
        games.retain(|game| !is_forgotten(&game.address));
        saved_game::write_all(&games, &*services.tab).ok();
        if is_forgotten(&self.location.query) {
            self.location.query.clear();
        }
    }
}
